//! The strip along the top of a match: the way back, the rules, the sound and resigning.

use leptos::prelude::*;

use super::InParty;
use super::match_screen::LiveMatch;
use crate::components::{Question, game_bar, icon_button, rules_button, sound_toggle};
use crate::reactive::{bound, live, memo};
use crate::turn_ui::house_rules;

const RESIGN: Question = Question {
    title: "Give up this match?",
    warning: "If you resign, the other player wins this match.",
    no: "Keep playing",
    yes: "Resign",
};

pub fn bar(live_match: LiveMatch) -> AnyView {
    let screen = live_match.controller.screen;
    let is_resigning = RwSignal::new(false);
    let can_resign = memo(move || {
        let is_in =
            live_match.own_seat.is_some_and(|own| !live_match.current.read().out.contains(&own));
        is_in && !live_match.controller.turn.read().is_over()
    });
    let question = match live_match.controller.seating.read_untracked().is_circle() {
        true => Question { warning: "If you resign, the others play on and you watch.", ..RESIGN },
        false => RESIGN,
    };
    let resign = move || {
        view! {
            {icon_button("Resign", "flag", move || is_resigning.set(true))}
            {question
                .ask(
                    is_resigning,
                    move || live_match.live_room.connection.send("resign", live_match.of_match()),
                )}
        }
    };
    let room = live_match.room.read_untracked();
    let (in_party, title) = (use_context::<InParty>(), format!("Room {}", room.code));
    let subtitle = move || in_party.map_or_else(|| title.clone(), |party| party.subtitle.get());
    let buttons = vec![
        rules_button(screen.rules, house_rules(screen, &room.options).join(" ")),
        sound_toggle(),
        (in_party.and_then(|party| party.pause_all))
            .map(|pause| icon_button("Pause for everyone", "pause", move || pause.run(())))
            .into_any(),
        live(move || can_resign.get().then(resign)),
    ];
    game_bar(("Lobby", "./".into()), screen.info.name, bound(subtitle), buttons)
}
