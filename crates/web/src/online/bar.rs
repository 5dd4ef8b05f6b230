//! The strip along the top of a match: the way back, the rules, the sound and resigning.

use leptos::prelude::*;
use recess_words::{keys, t};

use super::InParty;
use super::match_screen::LiveMatch;
use crate::components::{Question, game_bar, icon_button, rules_button, sound_toggle};
use crate::reactive::{bound, live, memo};
use crate::turn_ui::house_rules;

const RESIGN: Question = Question {
    title: keys::room_resign_title,
    warning: keys::room_resign_warning,
    no: keys::room_keep_playing,
    yes: keys::room_resign,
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
        true => Question { warning: keys::room_resign_circle_warning, ..RESIGN },
        false => RESIGN,
    };
    let resign = move || {
        view! {
            {icon_button(t!(room_resign), "flag", move || is_resigning.set(true))}
            {question
                .ask(
                    is_resigning,
                    move || live_match.live_room.connection.send("resign", live_match.of_match()),
                )}
        }
    };
    let room = live_match.room.read_untracked();
    let (in_party, title) =
        (use_context::<InParty>(), t!(room_with_code, code = room.code.to_string()));
    let subtitle = move || in_party.map_or_else(|| title.clone(), |party| party.subtitle.get());
    let buttons = vec![
        rules_button(screen.rules, house_rules(screen, &room.options).join(" ")),
        sound_toggle(),
        (in_party.and_then(|party| party.pause_all))
            .map(|pause| icon_button(t!(room_pause_all), "pause", move || pause.run(())))
            .into_any(),
        live(move || can_resign.get().then(resign)),
    ];
    game_bar((t!(room_lobby), "./".into()), screen.info.name.text(), bound(subtitle), buttons)
}
