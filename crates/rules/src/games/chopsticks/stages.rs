//! The six characters as they play Chopsticks, and the sets of puzzles.

use alloc::vec::Vec;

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
    house_rule: &'static str,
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
    "stage-1" "Pip" [3, 4, 5]
    "Pip taps your bigger hand with his bigger hand, without thinking what comes next."
    => rung(Pangolin, "You cannot tap your own hand.", rules(Cutoff, Splits::Even, false), |sight| {
        greedily(sight, |played| is_biggest_tap(sight, played))
    });

    "stage-2" "Mina" [3, 4, 5]
    "Mina cannot resist a split, even when it does her no good."
    => rung(Mynah, "You can split in any way that you like.", rules(Cutoff, Splits::Free, false), |sight| {
        greedily(sight, |played| matches!(played, Move::Split(..)))
    });

    "stage-3" "Mack" [3, 4, 5]
    "Mack grabs every hand that he can knock out. Offer him one as bait."
    => rung(Macaque, "Only exactly five is out. More than five rolls over.", rules(Rollover, Splits::Even, true), |sight| {
        let overflow = sight.options.overflow;
        let worth = |played: &Move| sight.view.after(*played, overflow).worth_to(CHARACTER, overflow);
        let best = sight.moves.iter().map(worth).max();
        greedily(sight, |played| Some(worth(played)) == best)
    });

    "stage-4" "Kancil" [3, 4, 5]
    "Kancil thinks far ahead, but she only ever taps with her bigger hand."
    => rung(Mousedeer, "You can tap your own hand, but nobody can split.", rules(Cutoff, Splits::None, true), |sight| {
        let [left, right] = sight.view.hands[CHARACTER];
        best_among(sight, |played| fingers(sight, played).is_some_and(|(own, _)| own == left.max(right)))
    });

    "stage-5" "Captain Hornbill" [3, 4, 5]
    "The captain plays well, but he is too proud to split."
    => rung(Hornbill, "More than five rolls over, and you can split in any way.", rules(Rollover, Splits::Free, false), |sight| {
        best_among(sight, |played| !matches!(played, Move::Split(..)))
    });

    "stage-6" "Grandma Tortoise" [3, 4, 5]
    "She plays perfectly. But by these rules the second player can always win, and that is you."
    => rung(Tortoise, "There are only taps: no splits, and no tapping your own hand.", rules(Cutoff, Splits::None, false), perfectly);

    "puzzles-1" "First steps" [3, 4, 5]
    "Each puzzle gets one try. Win within the moves that it gives you."
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, true), [
        ([2, 4], [0, 4], 1), ([3, 3], [1, 2], 2), ([4, 4], [1, 4], 2), ([2, 3], [0, 1], 2), ([0, 3], [1, 2], 2),
    ]);

    "puzzles-2" "Taps only" [3, 4, 5]
    "Before you tap, work out what she can tap back."
    => Challenge::Puzzles(rules(Cutoff, Splits::None, false), [
        ([2, 4], [4, 4], 2), ([1, 1], [2, 4], 2), ([2, 3], [2, 3], 2), ([1, 4], [2, 3], 3), ([1, 2], [2, 2], 3),
    ]);

    "puzzles-3" "Share them out" [3, 4, 5]
    "A split can save a hand, or bring one back."
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, false), [
        ([3, 3], [1, 3], 2), ([4, 4], [1, 3], 2), ([4, 4], [2, 4], 3), ([3, 3], [2, 3], 3), ([3, 3], [3, 4], 3),
    ]);

    "puzzles-4" "Help yourself" [3, 4, 5]
    "Sometimes the best hand to tap is your own."
    => Challenge::Puzzles(rules(Cutoff, Splits::None, true), [
        ([2, 3], [2, 4], 2), ([2, 2], [2, 3], 2), ([1, 4], [1, 1], 3), ([1, 2], [1, 3], 3), ([1, 1], [1, 3], 4),
    ]);

    "puzzles-5" "Three ahead" [3, 4, 5]
    "Every kind of move is allowed, and each puzzle takes three."
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, true), [
        ([2, 2], [1, 4], 3), ([2, 3], [1, 3], 3), ([1, 3], [1, 4], 3), ([4, 4], [3, 4], 3), ([3, 3], [3, 3], 3),
    ]);

    "puzzles-6" "Roll over" [3, 4, 5]
    "Only exactly five is out, so a big tap can make a hand smaller."
    => Challenge::Puzzles(rules(Rollover, Splits::None, true), [
        ([2, 2], [3, 4], 2), ([4, 4], [0, 2], 2), ([3, 4], [1, 3], 3), ([2, 4], [1, 4], 3), ([3, 3], [2, 4], 3),
    ]);

    "puzzles-7" "Any split" [3, 4, 5]
    "You can share your fingers out in any way that you like."
    => Challenge::Puzzles(rules(Cutoff, Splits::Free, true), [
        ([2, 2], [0, 1], 3), ([1, 3], [0, 1], 3), ([2, 3], [1, 2], 3), ([1, 2], [1, 4], 4), ([1, 1], [0, 1], 4),
    ]);

    "puzzles-8" "Four ahead" [3, 4, 5]
    "The quick knockout is often a trap. Look for a quiet move."
    => Challenge::Puzzles(rules(Cutoff, Splits::Even, true), [
        ([2, 2], [1, 3], 3), ([2, 3], [3, 3], 4), ([4, 4], [4, 4], 4), ([2, 3], [3, 4], 4), ([2, 3], [2, 3], 4),
    ]);

    "puzzles-9" "Round and round" [3, 4, 5]
    "There are only taps, and they roll over. Count carefully."
    => Challenge::Puzzles(rules(Rollover, Splits::None, false), [
        ([2, 3], [2, 2], 3), ([4, 4], [1, 2], 4), ([1, 2], [2, 4], 4), ([1, 4], [1, 2], 5), ([1, 1], [1, 4], 5),
    ]);

    "puzzles-10" "The long way" [3, 4, 5]
    "Rolling over and splitting make for long chases."
    => Challenge::Puzzles(rules(Rollover, Splits::Even, true), [
        ([1, 3], [0, 3], 3), ([2, 3], [0, 4], 4), ([1, 1], [1, 4], 4), ([2, 4], [1, 3], 5), ([1, 4], [0, 3], 5),
    ]);

    "puzzles-11" "Anything goes" [3, 4, 5]
    "Every house rule is on at once."
    => Challenge::Puzzles(rules(Rollover, Splits::Free, true), [
        ([2, 3], [0, 4], 4), ([2, 4], [1, 1], 5), ([3, 4], [1, 2], 5), ([4, 4], [0, 3], 6), ([3, 4], [2, 3], 6),
    ]);

    "puzzles-12" "Grandmaster" [3, 4, 5]
    "These are the longest wins that Grandma Tortoise knows."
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
