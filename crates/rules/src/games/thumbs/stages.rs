//! The six characters as they play Thumbs.

use alloc::vec::Vec;

use recess_words::{Key, keys};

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
    house_rule: Key,
    opening: fn() -> View,
    habit: Habit<Thumbs>,
) -> Rung<Thumbs> {
    Rung { character, habit, house_rule, options: NoOptions {}, opening, forbids: |_, _| false }
}

stages! { Rung<Thumbs>:
    "stage-1" opponent_pip [4, 6, 8] thumbs_stage_1_idea
    => rung(Pangolin, keys::thumbs_rule_1, opening::<1, 1>, |sight| raising(sight, 0, 0));

    "stage-2" opponent_mina [4, 6, 8] thumbs_stage_2_idea
    => rung(Mynah, keys::thumbs_rule_2, opening::<2, 2>, |sight| {
        raising(sight, raised(sight.players_last), raised(sight.players_last))
    });

    "stage-3" opponent_mack [4, 6, 8] thumbs_stage_3_idea
    => Rung {
        forbids: |played, last| last.is_some_and(|last| last.raise == played.raise),
        ..rung(Macaque, keys::thumbs_rule_3, opening::<2, 2>, |sight| {
            raising(sight, (raised(sight.own_last) + 1) % (sight.view.thumbs[CHARACTER] + 1), 2)
        })
    };

    "stage-4" opponent_kancil [4, 6, 8] thumbs_stage_4_idea
    => rung(Mousedeer, keys::thumbs_rule_4, opening::<2, 1>, |sight| {
        raising(sight, if sight.view.caller == CHARACTER { 0 } else { 2 }, 1)
    });

    "stage-5" opponent_hornbill [4, 6, 8] thumbs_stage_5_idea
    => Rung {
        forbids: |played, _| played.call.is_some_and(|call| call == 0 || call == 2),
        ..rung(Hornbill, keys::thumbs_rule_5, opening::<2, 2>, |sight| {
            let own = sight.view.thumbs[CHARACTER].saturating_sub(raised(sight.players_last));
            raising(sight, own, raised(sight.own_last))
        })
    };

    "stage-6" opponent_tortoise [4, 5, 6] thumbs_stage_6_idea
    => rung(
        Tortoise,
        keys::thumbs_rule_6,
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
