//! Telling a player, by sound and through a hidden tab's title, that the match needs them.

use leptos::prelude::*;

use super::match_screen::Sitting;
use crate::browser::attention;
use crate::browser::sound::Sound;

pub fn watch(sitting: Sitting) {
    let Some(own_seat) = sitting.own_seat else { return };
    let opponent = move || sitting.host.cast.read_untracked().name(own_seat.other());

    let round_to_play = Memo::new(move |_| {
        let current = sitting.current.read();
        (!current.legal_moves.is_empty()).then_some(current.round)
    });
    Effect::new(move |has_run: Option<()>| {
        let round_to_play = round_to_play.get();
        if has_run.is_none() && sitting.current.read_untracked().round == 0 {
            attention::call_back(&format!("{} is here!", opponent()));
        } else if round_to_play.is_some() {
            attention::call_back("Your turn!");
        }
    });

    Effect::new(move |has_run: Option<()>| {
        if let Some(outcome) = sitting.outcome.get().filter(|_| has_run.is_some()) {
            attention::call_back("The match is over");
            match outcome.winner {
                Some(winner) if winner == own_seat => Sound::Win,
                Some(_) => Sound::Lose,
                None => Sound::Chime,
            }
            .play();
        }
    });

    let their_offer = Memo::new(move |_| {
        sitting.room.read().seats.get(own_seat.other().index())?.rematch.clone()
    });
    Effect::new(move |_| {
        if their_offer.read().is_some() {
            attention::call_back(&format!("{} wants to play again", opponent()));
            Sound::Pop.play();
        }
    });
}
