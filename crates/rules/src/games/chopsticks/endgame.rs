//! Who wins each position of a match for two, and how soon. The bots' solver also knows this, but it
//! counts in floats, which the rules may not use. Its tests check this one.

use alloc::vec::Vec;

use super::options::MOST_FINGERS;
use super::{Chopsticks, Move, Options, Position};
use crate::{DuelGame, Seat};

/// The merit of a position that is already won. Each move that a win takes costs one.
const WON: i32 = 1000;

pub(super) struct Endgame {
    options: Options,
    /// Each has the player to move in the first seat, and sorted hands. They are in order.
    positions: Vec<Position>,
    /// For the player to move. It is 0 for a draw, and negative for a loss.
    merits: Vec<i32>,
}

impl Endgame {
    pub fn solve(options: Options) -> Self {
        let pairs = || {
            (0..=MOST_FINGERS)
                .flat_map(|fewer| (fewer..=MOST_FINGERS).map(move |more| [fewer, more]))
        };
        let against = |own| {
            pairs().map(move |theirs| Position { hands: [own, theirs].into(), turn: Seat::FIRST })
        };
        let positions: Vec<Position> = pairs().flat_map(against).collect();
        let mut endgame = Self { options, merits: alloc::vec![0; positions.len()], positions };
        let next_of = |position: &Position| {
            Vec::from_iter(
                position
                    .moves(options)
                    .into_iter()
                    .map(|played| endgame.index_after(position, played)),
            )
        };
        let next = Vec::from_iter(endgame.positions.iter().map(next_of));
        loop {
            let merit =
                |(position, next): (&Position, &Vec<usize>)| match position.is_in(Seat::FIRST) {
                    true => next.iter().map(|&to| endgame.merit_of_reaching(to)).max().unwrap_or(0),
                    false => -WON,
                };
            let merits = Vec::from_iter(endgame.positions.iter().zip(&next).map(merit));
            if merits == endgame.merits {
                return endgame;
            }
            endgame.merits = merits;
        }
    }

    fn index_after(&self, position: &Position, played: Move) -> usize {
        let after = position.after(played, self.options.overflow);
        // A player who is out is passed over, but here the turn must still come to them.
        let after = Chopsticks::relabel(&Position { turn: position.turn.other(), ..after });
        self.positions.binary_search(&after).unwrap_or(0)
    }

    fn merit_of_reaching(&self, index: usize) -> i32 {
        self.merits[index].signum() - self.merits[index]
    }

    /// The higher the better: a quick win, a slow win, a draw, a slow loss and then a quick one.
    pub fn merit(&self, position: &Position, played: Move) -> i32 {
        self.merit_of_reaching(self.index_after(position, played))
    }

    /// The moves of the highest merit.
    pub fn best_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.moves(self.options);
        let best = moves.iter().map(|&played| self.merit(position, played)).max();
        moves.retain(|&played| Some(self.merit(position, played)) == best);
        moves
    }

    /// How many of their own moves the player to move needs to win, if they can, and if at every turn
    /// against the best defence only one move keeps that pace.
    pub fn only_win_in(&self, position: &Position) -> Option<u32> {
        let best = self.best_moves(position);
        let (&played, reached) =
            (best.first()?, |&played: &Move| self.index_after(position, played));
        let merit = self.merit(position, played);
        if merit <= 0 || best.iter().any(|other| reached(other) != reached(&played)) {
            return None;
        }
        let after = position.after(played, self.options.overflow);
        let replies = if merit == WON - 1 { Vec::new() } else { self.best_moves(&after) };
        let is_forced =
            |reply| self.only_win_in(&after.after(reply, self.options.overflow)).is_some();
        replies.into_iter().all(is_forced).then_some((WON - merit).unsigned_abs().div_ceil(2))
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }
}
