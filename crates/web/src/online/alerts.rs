//! Telling a player, by sound and through a hidden tab's title, that the match needs them.

use leptos::prelude::*;
use recess_words::t;

use super::match_screen::LiveMatch;
use crate::browser::attention;
use crate::browser::sound::Sound;
use crate::reactive::{effect, memo};

pub fn watch(live_match: LiveMatch) {
    let Some(own_seat) = live_match.own_seat else { return };
    let opponent = move || live_match.controller.seating.read_untracked().name(own_seat.other());

    let round_to_play = memo(move || {
        let current = live_match.current.read();
        (!current.legal_moves.is_empty()).then_some(current.round)
    });
    let is_circle = live_match.room.read_untracked().is_circle();
    let mut is_first_look = !is_circle;
    effect(move || {
        let round_to_play = round_to_play.get();
        if std::mem::take(&mut is_first_look) && live_match.current.read_untracked().round == 0 {
            attention::notify(&t!(room_alert_arrived, opponent = opponent()));
        } else if round_to_play.is_some() {
            attention::notify(t!(room_alert_turn));
        }
    });

    let was_live = live_match.outcome.get().is_none();
    effect(move || {
        if let Some(outcome) = live_match.outcome.get().filter(|_| was_live) {
            attention::notify(t!(room_alert_over));
            Sound::of_outcome(outcome, Some(own_seat)).play();
        }
    });

    let their_offer =
        memo(move || live_match.room.read().seats.get(own_seat.other().index())?.rematch.clone());
    effect(move || {
        if their_offer.read().is_some() && !is_circle {
            attention::notify(&t!(room_alert_rematch, opponent = opponent()));
            Sound::Pop.play();
        }
    });
}
