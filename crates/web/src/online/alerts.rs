//! Telling a player, by sound and through a hidden tab's title, that the match needs them.

use leptos::prelude::*;

use super::match_screen::Sitting;
use crate::browser::attention;
use crate::browser::sound::Sound;
use crate::reactive::{effect, memo};

pub fn watch(sitting: Sitting) {
    let Some(own_seat) = sitting.own_seat else { return };
    let opponent = move || sitting.host.cast.read_untracked().name(own_seat.other());

    let round_to_play = memo(move || {
        let current = sitting.current.read();
        (!current.legal_moves.is_empty()).then_some(current.round)
    });
    let mut is_first_look = true;
    effect(move || {
        let round_to_play = round_to_play.get();
        if std::mem::take(&mut is_first_look) && sitting.current.read_untracked().round == 0 {
            attention::call_back(&format!("{} is here!", opponent()));
        } else if round_to_play.is_some() {
            attention::call_back("Your turn!");
        }
    });

    let was_live = sitting.outcome.get().is_none();
    effect(move || {
        if let Some(outcome) = sitting.outcome.get().filter(|_| was_live) {
            attention::call_back("The match is over");
            Sound::of_outcome(outcome, Some(own_seat)).play();
        }
    });

    let their_offer =
        memo(move || sitting.room.read().seats.get(own_seat.other().index())?.rematch.clone());
    effect(move || {
        if their_offer.read().is_some() {
            attention::call_back(&format!("{} wants to play again", opponent()));
            Sound::Pop.play();
        }
    });
}
