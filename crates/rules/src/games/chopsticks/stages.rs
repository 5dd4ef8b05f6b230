//! The six characters as they play Chopsticks, and the sets of puzzles.

use alloc::vec::Vec;

use recess_words::{Key, keys};

use super::Overflow::{Cutoff, Rollover};
use super::endgame::Endgame;
use super::puzzles::{self, DAILY_PUZZLE, Puzzle, perfectly};
use super::{Chopsticks, Move, Options, Overflow, Position, Splits};
use crate::Dice;
use crate::bout::Character::{Hornbill, Macaque, Mousedeer, Mynah, Pangolin, Tortoise};
use crate::bout::{BoutGame, CHARACTER, Character, Habit, PLAYER, Plan, Rung, Sight};
use crate::stages::stages;

pub(crate) enum Challenge {
    Ladder(Rung<Chopsticks>),
    /// Each is the player's hands, the opponent's, and the number of moves.
    Puzzles(Options, [([u8; 2], [u8; 2], u32); 5]),
}

const fn rules(overflow: Overflow, splits: Splits, self_tap: bool) -> Options {
    Options { overflow, splits, self_tap }
}

const fn rung(
    character: Character,
    house_rule: Key,
    options: Options,
    habit: Habit<Chopsticks>,
) -> Challenge {
    let opening = || Position { turn: CHARACTER, ..Position::start(2) };
    Challenge::Ladder(Rung {
        character,
        habit,
        house_rule,
        options,
        opening,
        forbids: |_, _| false,
    })
}

/// The odds of a character who knocks out a hand whenever it can, and otherwise keeps to its habit.
fn greedily(sight: &Sight<Chopsticks>, is_habit: impl Fn(&Move) -> bool) -> Vec<u32> {
    let knocks_out = |played: &Move| match *played {
        Move::Tap(_, to, _) => {
            sight.view.after(*played, sight.options.overflow).hands[PLAYER][usize::from(to)] == 0
        }
        _ => false,
    };
    if sight.moves.iter().any(knocks_out) { sight.only(knocks_out) } else { sight.mostly(is_habit) }
}

/// The odds of a character who plays its best among the moves that its habit leaves it.
fn best_among(sight: &Sight<Chopsticks>, is_habit: impl Fn(&Move) -> bool) -> Vec<u32> {
    let endgame = Endgame::solve(*sight.options);
    let worth = |played: &Move| (is_habit(played), endgame.merit(&sight.view, *played));
    let best = sight.moves.iter().map(worth).max();
    sight.only(|played| Some(worth(played)) == best)
}

/// The fingers on the character's tapping hand and on the player's tapped one.
fn fingers(sight: &Sight<Chopsticks>, played: &Move) -> Option<(u8, u8)> {
    let Move::Tap(from, to, _) = *played else { return None };
    Some((
        sight.view.hands[CHARACTER][usize::from(from)],
        sight.view.hands[PLAYER][usize::from(to)],
    ))
}

fn is_biggest_tap(sight: &Sight<Chopsticks>, played: &Move) -> bool {
    fingers(sight, played) == sight.moves.iter().filter_map(|other| fingers(sight, other)).max()
}

stages! { Challenge:
    "stage-1" opponent_pip [3, 4, 5] chopsticks_stage_1_idea
    => rung(Pangolin, keys::chopsticks_rule_1, rules(Cutoff, Splits::Even, false), |sight| {
        greedily(sight, |played| is_biggest_tap(sight, played))
    });

    "stage-2" opponent_mina [3, 4, 5] chopsticks_stage_2_idea
    => rung(Mynah, keys::chopsticks_rule_2, rules(Cutoff, Splits::Free, false), |sight| {
        greedily(sight, |played| matches!(played, Move::Split(..)))
    });

    "stage-3" opponent_mack [3, 4, 5] chopsticks_stage_3_idea
    => rung(Macaque, keys::chopsticks_rule_3, rules(Rollover, Splits::Even, true), |sight| {
        let overflow = sight.options.overflow;
        let worth = |played: &Move| sight.view.after(*played, overflow).worth_to(CHARACTER, overflow);
        let best = sight.moves.iter().map(worth).max();
        greedily(sight, |played| Some(worth(played)) == best)
    });

    "stage-4" opponent_kancil [3, 4, 5] chopsticks_stage_4_idea
    => rung(Mousedeer, keys::chopsticks_rule_4, rules(Cutoff, Splits::None, true), |sight| {
        let [left, right] = sight.view.hands[CHARACTER];
        best_among(sight, |played| fingers(sight, played).is_some_and(|(own, _)| own == left.max(right)))
    });

    "stage-5" opponent_hornbill [3, 4, 5] chopsticks_stage_5_idea
    => rung(Hornbill, keys::chopsticks_rule_5, rules(Rollover, Splits::Free, false), |sight| {
        best_among(sight, |played| !matches!(played, Move::Split(..)))
    });

    "stage-6" opponent_tortoise [3, 4, 5] chopsticks_stage_6_idea
    => rung(Tortoise, keys::chopsticks_rule_6, rules(Cutoff, Splits::None, false), perfectly);

    "puzzles-1" chopsticks_stage_puzzles_1 [3, 4, 5] chopsticks_stage_puzzles_1_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, true), [
        ([2, 4], [0, 4], 1), ([3, 3], [1, 2], 2), ([4, 4], [1, 4], 2), ([2, 3], [0, 1], 2), ([0, 3], [1, 2], 2),
    ]);

    "puzzles-2" chopsticks_stage_puzzles_2 [3, 4, 5] chopsticks_stage_puzzles_2_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::None, false), [
        ([2, 4], [4, 4], 2), ([1, 1], [2, 4], 2), ([2, 3], [2, 3], 2), ([1, 4], [2, 3], 3), ([1, 2], [2, 2], 3),
    ]);

    "puzzles-3" chopsticks_stage_puzzles_3 [3, 4, 5] chopsticks_stage_puzzles_3_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, false), [
        ([3, 3], [1, 3], 2), ([4, 4], [1, 3], 2), ([4, 4], [2, 4], 3), ([3, 3], [2, 3], 3), ([3, 3], [3, 4], 3),
    ]);

    "puzzles-4" chopsticks_stage_puzzles_4 [3, 4, 5] chopsticks_stage_puzzles_4_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::None, true), [
        ([2, 3], [2, 4], 2), ([2, 2], [2, 3], 2), ([1, 4], [1, 1], 3), ([1, 2], [1, 3], 3), ([1, 1], [1, 3], 4),
    ]);

    "puzzles-5" chopsticks_stage_puzzles_5 [3, 4, 5] chopsticks_stage_puzzles_5_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, true), [
        ([2, 2], [1, 4], 3), ([2, 3], [1, 3], 3), ([1, 3], [1, 4], 3), ([4, 4], [3, 4], 3), ([3, 3], [3, 3], 3),
    ]);

    "puzzles-6" chopsticks_stage_puzzles_6 [3, 4, 5] chopsticks_stage_puzzles_6_idea
    => Challenge::Puzzles(rules(Rollover, Splits::None, true), [
        ([2, 2], [3, 4], 2), ([4, 4], [0, 2], 2), ([3, 4], [1, 3], 3), ([2, 4], [1, 4], 3), ([3, 3], [2, 4], 3),
    ]);

    "puzzles-7" chopsticks_stage_puzzles_7 [3, 4, 5] chopsticks_stage_puzzles_7_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::Free, true), [
        ([2, 2], [0, 1], 3), ([1, 3], [0, 1], 3), ([2, 3], [1, 2], 3), ([1, 2], [1, 4], 4), ([1, 1], [0, 1], 4),
    ]);

    "puzzles-8" chopsticks_stage_puzzles_8 [3, 4, 5] chopsticks_stage_puzzles_8_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, true), [
        ([2, 2], [1, 3], 3), ([2, 3], [3, 3], 4), ([4, 4], [4, 4], 4), ([2, 3], [3, 4], 4), ([2, 3], [2, 3], 4),
    ]);

    "puzzles-9" chopsticks_stage_puzzles_9 [3, 4, 5] chopsticks_stage_puzzles_9_idea
    => Challenge::Puzzles(rules(Rollover, Splits::None, false), [
        ([2, 3], [2, 2], 3), ([4, 4], [1, 2], 4), ([1, 2], [2, 4], 4), ([1, 4], [1, 2], 5), ([1, 1], [1, 4], 5),
    ]);

    "puzzles-10" chopsticks_stage_puzzles_10 [3, 4, 5] chopsticks_stage_puzzles_10_idea
    => Challenge::Puzzles(rules(Rollover, Splits::Even, true), [
        ([1, 3], [0, 3], 3), ([2, 3], [0, 4], 4), ([1, 1], [1, 4], 4), ([2, 4], [1, 3], 5), ([1, 4], [0, 3], 5),
    ]);

    "puzzles-11" chopsticks_stage_puzzles_11 [3, 4, 5] chopsticks_stage_puzzles_11_idea
    => Challenge::Puzzles(rules(Rollover, Splits::Free, true), [
        ([2, 3], [0, 4], 4), ([2, 4], [1, 1], 5), ([3, 4], [1, 2], 5), ([4, 4], [0, 3], 6), ([3, 4], [2, 3], 6),
    ]);

    "puzzles-12" chopsticks_stage_puzzles_12 [3, 4, 5] chopsticks_stage_puzzles_12_idea
    => Challenge::Puzzles(rules(Cutoff, Splits::Free, true), [
        ([3, 4], [1, 1], 5), ([3, 3], [1, 1], 6), ([3, 4], [3, 3], 6), ([1, 2], [1, 1], 7), ([1, 1], [0, 2], 8),
    ]);
}

impl BoutGame for Chopsticks {
    fn plan(preset: &str, dice: &mut Dice) -> Option<Plan<Self>> {
        if preset == DAILY_PUZZLE {
            return puzzles::daily_plan(dice);
        }
        let stage = stage(preset)?;
        match stage.level {
            Challenge::Ladder(ref rung) => Plan::of_rung(preset, stage.idea, rung),
            Challenge::Puzzles(options, set) => {
                let set = set.map(|(own, theirs, win_in)| Puzzle {
                    options,
                    hands: [own, theirs],
                    win_in,
                });
                Some(puzzles::plan(stage.idea, &set))
            }
        }
    }

    fn solution(options: &Options, position: &Position) -> Option<Move> {
        Endgame::solve(*options).best_moves(position).first().copied()
    }
}
