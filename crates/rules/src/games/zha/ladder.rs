//! The six characters as they play Zha.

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
    house_rule: &'static str,
    opening: fn() -> View,
    habit: Habit<Zha>,
) -> Rung<Zha> {
    Rung { character, habit, house_rule, options: NoOptions {}, opening, forbids: |_, _| false }
}

stages! { Rung<Zha>:
    "stage-1" "Pip" [5, 7, 9]
    "Pip has one favourite sign for attacking, and another for defending."
    => rung(Pangolin, "You each have one life, and Pip attacks first.", opening::<1, 1>, |sight| {
        showing(sight, if is_attacking(sight) { Plane } else { Human })
    });

    "stage-2" "Mina" [5, 7, 9]
    "Mina is a copycat. Remember what you showed last time."
    => rung(Mynah, "Mina attacks first in every match.", opening::<2, 2>, |sight| {
        sight.mostly(|played| match sight.players_last {
            Some(last) if last.signs.len() == played.signs.len() => played == last,
            last => played.signs.iter().all(|&sign| sign == sign_of(last)),
        })
    });

    "stage-3" "Mack" [5, 7, 9]
    "Mack swings round and round, always in the same order."
    => Rung {
        forbids: |played, last| Some(played) == last,
        ..rung(Macaque, "You may not show the same signs twice running.", opening::<2, 2>, |sight| {
            showing(sight, sign_of(sight.own_last).prey())
        })
    };

    "stage-4" "Kancil" [5, 7, 9]
    "Kancil thinks that you will show the same again, and gets ready to beat it."
    => rung(Mousedeer, "You start with only one life.", opening::<1, 2>, |sight| {
        showing(sight, sign_of(sight.players_last).prey().prey())
    });

    "stage-5" "Captain Hornbill" [5, 7, 9]
    "The captain has a plan for attack and one for defence, and new ones once he is hurt."
    => Rung {
        forbids: |played, _| matches!(played.signs[..], [first, second] if first == second),
        ..rung(Hornbill, "Your two signs must be different.", opening::<2, 2>, |sight| {
            showing(sight, match (is_attacking(sight), sight.view.lives[CHARACTER]) {
                (true, 1) => Plane,
                (true, _) => Bomb,
                (false, 1) => Bomb,
                (false, _) => Human,
            })
        })
    };

    "stage-6" "Grandma Tortoise" [4, 5, 6]
    "She has no habit at all. Attack with two different signs, defend with two the same, and hope."
    => rung(
        Tortoise,
        "You attack first in every match.",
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
