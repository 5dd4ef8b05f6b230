use leptos::prelude::*;
use recess_words::t;

use super::TurnController;
use crate::components::{dialog, icon_button};
use crate::reactive::live;

/// Past rounds in plain words, the newest first.
pub fn round_log(controller: TurnController) -> AnyView {
    let lines = move || {
        let lines = controller.story();
        if lines.is_empty() {
            let words = if controller.turn.read().is_over() {
                t!(turn_no_rounds)
            } else {
                t!(turn_rounds_to_come)
            };
            return view! { <p class="hint">{words}</p> }.into_any();
        }
        let item = |(index, line): (usize, String)| {
            view! {
                <li>
                    <b>{index + 1}</b>
                    <span>{line}</span>
                </li>
            }
        };
        view! { <ol>{lines.into_iter().enumerate().rev().map(item).collect_view()}</ol> }.into_any()
    };
    // A phone has room for one round only.
    let shows_all = RwSignal::new(false);
    view! {
        <section class="log" aria-label=t!(turn_past_rounds)>
            <h2>{t!(turn_rounds)}</h2>
            <div class="log-lines" tabindex="0">
                {live(lines)}
            </div>
            {icon_button(t!(turn_see_all_rounds), "eye", move || shows_all.set(true))}
            {dialog(t!(turn_rounds), shows_all, move || live(lines))}
        </section>
    }
    .into_any()
}
