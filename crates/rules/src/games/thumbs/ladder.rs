//! The six characters as they play Thumbs.

use alloc::vec::Vec;

use super::{Move, Thumbs, View};
use crate::bout::Character::{Hornbill, Macaque, Mousedeer, Mynah, Pangolin, Tortoise};
use crate::bout::{BoutGame, CHARACTER, Character, Habit, PLAYER, Plan, Rung, Sight};
use crate::stages::stages;
use crate::{Dice, NoOptions};

/// The odds of a character who raises so many thumbs, and expects the player to raise so many. Either
/// number is cut down to the thumbs that there are.
fn raising(sight: &Sight<Thumbs>, own: u8, expected: u8) -> Vec<u32> {
    let thumbs = sight.view.thumbs;
    let (own, expected) = (own.min(thumbs[CHARACTER]), expected.min(thumbs[PLAYER]));
    sight.mostly(|played| {
        played.raise == own && played.call.is_none_or(|call| call == own + expected)
    })
}

fn raised(played: Option<&Move>) -> u8 {
    played.map_or(0, |played| played.raise)
}

/// The character calls first, and each side has this many thumbs.
fn opening<const PLAYERS: u8, const CHARACTERS: u8>() -> View {
    View { thumbs: [PLAYERS, CHARACTERS].into(), caller: CHARACTER }
}

const fn rung(
    character: Character,
    house_rule: &'static str,
    opening: fn() -> View,
    habit: Habit<Thumbs>,
) -> Rung<Thumbs> {
    Rung { character, habit, house_rule, options: NoOptions {}, opening, forbids: |_, _| false }
}

stages! { Rung<Thumbs>:
    "stage-1" "Pip" [4, 6, 8]
    "Pip is too shy to raise a thumb, and thinks that you are too."
    => rung(Pangolin, "You each have one thumb, and Pip calls first.", opening::<1, 1>, |sight| raising(sight, 0, 0));

    "stage-2" "Mina" [4, 6, 8]
    "Mina copies what you raised last time, and expects you to do it again."
    => rung(Mynah, "Mina calls first in every match.", opening::<2, 2>, |sight| {
        raising(sight, raised(sight.players_last), raised(sight.players_last))
    });

    "stage-3" "Mack" [4, 6, 8]
    "Mack counts on his thumbs, round and round. He expects you to raise them all."
    => Rung {
        forbids: |played, last| last.is_some_and(|last| last.raise == played.raise),
        ..rung(Macaque, "You may not raise the same number twice running.", opening::<2, 2>, |sight| {
            raising(sight, (raised(sight.own_last) + 1) % (sight.view.thumbs[CHARACTER] + 1), 2)
        })
    };

    "stage-4" "Kancil" [4, 6, 8]
    "Kancil does one thing when she calls, and the opposite when you do."
    => rung(Mousedeer, "Kancil needs only one right call.", opening::<2, 1>, |sight| {
        raising(sight, if sight.view.caller == CHARACTER { 0 } else { 2 }, 1)
    });

    "stage-5" "Captain Hornbill" [4, 6, 8]
    "The captain always does the opposite of what you did, and expects you to copy him."
    => Rung {
        forbids: |played, _| played.call.is_some_and(|call| call == 0 || call == 2),
        ..rung(Hornbill, "You may not call 0 or 2.", opening::<2, 2>, |sight| {
            let own = sight.view.thumbs[CHARACTER].saturating_sub(raised(sight.players_last));
            raising(sight, own, raised(sight.own_last))
        })
    };

    "stage-6" "Grandma Tortoise" [4, 5, 6]
    "She has no habit at all. Call only totals that can happen, and hope."
    => rung(
        Tortoise,
        "You call first in every match.",
        || View { caller: PLAYER, ..opening::<2, 2>() },
        |sight| sight.only(|&Move { raise, call }| {
            call.is_none_or(|call| (raise..=raise + sight.view.thumbs[PLAYER]).contains(&call))
        }),
    );
}

impl BoutGame for Thumbs {
    fn plan(preset: &str, _: &mut Dice) -> Option<Plan<Self>> {
        stage(preset).and_then(|stage| Plan::of_rung(preset, stage.idea, &stage.level))
    }
}
