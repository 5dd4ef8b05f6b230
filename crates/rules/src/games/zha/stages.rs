//! The six characters as they play Zha.

use recess_words::{Key, keys};

use super::Sign::{self, Bomb, Human, Plane};
use super::{Move, View, Zha};
use crate::bout::Character::{Hornbill, Macaque, Mousedeer, Mynah, Pangolin, Tortoise};
use crate::bout::{BoutGame, CHARACTER, Character, Habit, PLAYER, Plan, Rung, Sight};
use crate::stages::stages;
use crate::{Dice, NoOptions};

/// The odds of a character who shows only this sign.
fn showing(sight: &Sight<Zha>, sign: Sign) -> alloc::vec::Vec<u32> {
    sight.mostly(|played| played.signs.iter().all(|&shown| shown == sign))
}

/// Of two different signs, the first in the alphabet.
fn sign_of(played: Option<&Move>) -> Sign {
    played.and_then(|played| played.signs.first().copied()).unwrap_or(Plane)
}

fn is_attacking(sight: &Sight<Zha>) -> bool {
    sight.view.attacker == Some(CHARACTER)
}

/// The character attacks first, and each side has this many lives.
fn opening<const PLAYERS: u8, const CHARACTERS: u8>() -> View {
    View { lives: [PLAYERS, CHARACTERS].into(), attacker: Some(CHARACTER) }
}

const fn rung(
    character: Character,
    house_rule: Key,
    opening: fn() -> View,
    habit: Habit<Zha>,
) -> Rung<Zha> {
    Rung { character, habit, house_rule, options: NoOptions {}, opening, forbids: |_, _| false }
}

stages! { Rung<Zha>:
    "stage-1" opponent_pip [5, 7, 9] zha_stage_1_idea
    => rung(Pangolin, keys::zha_rule_1, opening::<1, 1>, |sight| {
        showing(sight, if is_attacking(sight) { Plane } else { Human })
    });

    "stage-2" opponent_mina [5, 7, 9] zha_stage_2_idea
    => rung(Mynah, keys::zha_rule_2, opening::<2, 2>, |sight| {
        sight.mostly(|played| match sight.players_last {
            Some(last) if last.signs.len() == played.signs.len() => played == last,
            last => played.signs.iter().all(|&sign| sign == sign_of(last)),
        })
    });

    "stage-3" opponent_mack [5, 7, 9] zha_stage_3_idea
    => Rung {
        forbids: |played, last| Some(played) == last,
        ..rung(Macaque, keys::zha_rule_3, opening::<2, 2>, |sight| {
            showing(sight, sign_of(sight.own_last).prey())
        })
    };

    "stage-4" opponent_kancil [5, 7, 9] zha_stage_4_idea
    => rung(Mousedeer, keys::zha_rule_4, opening::<1, 2>, |sight| {
        showing(sight, sign_of(sight.players_last).prey().prey())
    });

    "stage-5" opponent_hornbill [5, 7, 9] zha_stage_5_idea
    => Rung {
        forbids: |played, _| matches!(played.signs[..], [first, second] if first == second),
        ..rung(Hornbill, keys::zha_rule_5, opening::<2, 2>, |sight| {
            showing(sight, match (is_attacking(sight), sight.view.lives[CHARACTER]) {
                (true, 1) => Plane,
                (true, _) => Bomb,
                (false, 1) => Bomb,
                (false, _) => Human,
            })
        })
    };

    "stage-6" opponent_tortoise [4, 5, 6] zha_stage_6_idea
    => rung(
        Tortoise,
        keys::zha_rule_6,
        || View { attacker: Some(PLAYER), ..opening::<2, 2>() },
        |sight| sight.only(|played| match played.signs[..] {
            [first, second] => (first != second) == is_attacking(sight),
            _ => true,
        }),
    );
}

impl BoutGame for Zha {
    fn plan(preset: &str, _: &mut Dice) -> Option<Plan<Self>> {
        stage(preset).and_then(|stage| Plan::of_rung(preset, stage.idea, &stage.level))
    }
}
