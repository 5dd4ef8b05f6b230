//! The page around a hand game, wherever its moves come from.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_words::t;

use super::log::round_log;
use super::{TurnController, house_rules_in_brief};
use crate::browser::{attention, music};
use crate::components::{avatar_of, focus_on_arrival, name};
use crate::reactive::{bound, live, memo};

pub struct MatchLayout {
    /// Says what kind of match it is, beside `match`.
    pub class: &'static str,
    pub bar: AnyView,
    /// The far player's, and then the near one's. A circle has other uses for the first.
    pub plates: [AnyView; 2],
    pub stage: AnyView,
    pub dock: AnyView,
    /// Anything else, which places itself.
    pub extra: AnyView,
}

impl MatchLayout {
    pub fn around(self, controller: TurnController) -> AnyView {
        let Self { class, bar, plates: [far, near], stage, dock, extra } = self;
        let (screen, outcome) = (controller.screen, controller.outcome());
        attention::set_title(screen.info.name.text());
        music::play_while(&screen.tune, move || outcome.get().is_none() && class != "replay");
        let newest_line = memo(move || {
            let mut story = controller.story();
            story.pop().map(|line| t!(turn_round_announcement, line, round = story.len() + 1))
        });
        view! {
            <div
                class=format!("match {class}")
                data-game=screen.info.id
                data-circle=controller.seating.read_untracked().is_circle().then_some("true")
                class:is-over=bound(move || outcome.get().is_some())
            >
                {bar}
                <main node_ref=focus_on_arrival() tabindex="-1">
                    <p class="tip">
                        {screen.tip.text()} " "
                        <b>
                            {house_rules_in_brief(
                                screen,
                                &controller.turn.read_untracked().options,
                            )}
                        </b>
                    </p>
                    {far}
                    <section class="stage" aria-label=t!(turn_table)>
                        {stage}
                    </section>
                    {extra}
                    {near}
                    <section class="dock" aria-label=t!(turn_controls)>
                        {dock}
                    </section>
                    {round_log(controller)}
                    <p class="visually-hidden" aria-live="polite" data-announcer>
                        {bound(move || newest_line.get())}
                    </p>
                </main>
            </div>
        }
        .into_any()
    }
}

/// Name plates for a match that is not online. `note` goes under a seat's name.
pub fn plain_plate(
    controller: TurnController,
    is_near: bool,
    note: impl Fn(Seat) -> String + Send + 'static,
) -> AnyView {
    live(move || {
        let seating = controller.seating.read();
        let seat = if is_near { seating.near } else { seating.near.other() };
        // The ring names everyone in a circle.
        let player = &Some(seating.player(seat)).filter(|_| !seating.is_circle())?;
        Some(view! {
            <div class=if is_near { "plate near" } else { "plate far" }>
                <div class="who">
                    {avatar_of(player)} <span class="plate-words">
                        <span class="named">{name(player)}</span>
                        <small>{note(seat)}</small>
                    </span>
                </div>
            </div>
        })
    })
}
