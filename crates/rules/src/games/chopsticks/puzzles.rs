//! "Win in N" puzzles. The player moves first, against the best defence, and has one way to win in time.

use alloc::vec::Vec;

use recess_words::{Key, keys};

use super::endgame::Endgame;
use super::{Chopsticks, Options, Overflow, Position, Splits};
use crate::bout::{Character, Opening, Plan, Sight, Terms};
use crate::{Dice, Seat};

/// The id of a bout of one puzzle, which its seed picks. With the day's seed, it is the daily puzzle.
pub const DAILY_PUZZLE: &str = "daily";
const DAILY_LENGTHS: core::ops::RangeInclusive<u32> = 3..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub options: Options,
    /// The player's, and then the opponent's.
    pub hands: [[u8; 2]; 2],
    pub win_in: u32,
}

impl Puzzle {
    /// Every puzzle that these options have.
    pub fn all(options: Options) -> Vec<Self> {
        let endgame = Endgame::solve(options);
        let puzzle = |position: &Position| {
            let hands = Seat::BOTH.map(|seat| position.hands[seat]);
            let win_in = endgame.only_win_in(position).filter(|_| position.is_in(Seat::SECOND))?;
            Some(Self { options, hands, win_in })
        };
        endgame.positions().iter().filter_map(puzzle).collect()
    }

    fn drawn(dice: &mut Dice) -> Option<Self> {
        let options = Options {
            overflow: dice.pick(&[Overflow::Cutoff, Overflow::Rollover])?,
            splits: dice.pick(&[Splits::Even, Splits::Free, Splits::None])?,
            self_tap: dice.below(2) == 0,
        };
        let mut puzzles = Self::all(options);
        puzzles.retain(|puzzle| DAILY_LENGTHS.contains(&puzzle.win_in));
        dice.pick(&puzzles)
    }
}

pub(super) fn perfectly(sight: &Sight<Chopsticks>) -> Vec<u32> {
    let best = Endgame::solve(*sight.options).best_moves(&sight.view);
    sight.only(|played| best.contains(played))
}

/// Each puzzle gets one try.
pub(super) fn plan(idea: Key, puzzles: &[Puzzle]) -> Plan<Chopsticks> {
    let opening = |&Puzzle { options, hands, win_in }: &Puzzle| Opening {
        options,
        view: Position { hands: hands.into(), turn: Seat::FIRST },
        win_in: Some(win_in),
    };
    let count = puzzles.len() as u32;
    let terms = Terms {
        character: Character::Tortoise,
        idea,
        house_rule: None,
        most_wins: count,
        hearts: count,
        most_matches: count,
    };
    Plan {
        terms,
        openings: puzzles.iter().map(opening).collect(),
        habit: perfectly,
        forbids: |_, _| false,
    }
}

pub(super) fn daily_plan(dice: &mut Dice) -> Option<Plan<Chopsticks>> {
    // A few sets of options have no puzzle that is long enough.
    let puzzle = (0..32).find_map(|_| Puzzle::drawn(dice))?;
    Some(plan(keys::chopsticks_stage_daily_idea, &[puzzle]))
}
