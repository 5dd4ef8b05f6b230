//! The strip along the top of a game in play.

use leptos::prelude::*;
use recess_words::t;

use super::{dialog, group, icon_button, language_switch, link_button};

/// `back` is a label and an address.
pub fn game_bar(
    back: (&'static str, String),
    title: &'static str,
    subtitle: Box<dyn FnMut() -> String + Send>,
    buttons: Vec<AnyView>,
) -> AnyView {
    view! {
        <header class="match-bar">
            {link_button(back.0, back.1, "back")} <div class="match-title">
                <h1>{title}</h1>
                <p>{subtitle}</p>
            </div> {buttons}
        </header>
    }
    .into_any()
}

/// `note` goes above the steps. The language switch is beside the button, or on a phone behind it.
pub fn rules_button(steps: fn() -> AnyView, note: String) -> AnyView {
    let is_open = RwSignal::new(false);
    let rules = move || {
        let note = (!note.is_empty()).then(|| {
            view! {
                <p class="note">
                    <b>{t!(rules_in_this_match)}" "</b>
                    {note.clone()}
                </p>
            }
        });
        view! {
            <div class="cramped">{language_switch()}</div>
            {note}
            <ol class="steps">{steps()}</ol>
        }
        .into_any()
    };
    let button = icon_button(t!(how_to_play), "help", move || is_open.set(true));
    group(
        "contents",
        vec![
            group("contents roomy", vec![language_switch()]),
            button,
            dialog(t!(how_to_play), is_open, rules),
        ],
    )
}
