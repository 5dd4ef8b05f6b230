use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Move, Options, Overflow};
use crate::{BySeat, Seat};

const DEAD: [u8; 2] = [0, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    /// A player who has dropped out has two dead hands.
    pub hands: BySeat<[u8; 2]>,
    pub turn: Seat,
}

impl Position {
    pub(super) fn start(seats: usize) -> Self {
        Self { hands: BySeat::from_fn(seats, |_| [1, 1]), turn: Seat::FIRST }
    }

    pub(super) fn moves(&self, options: Options) -> Vec<Move> {
        let (own, mut moves) = (self.hands[self.turn], Vec::new());
        for from in live(own) {
            for other in self.turn.others(self.hands.seats()) {
                let named = self.hands.is_circle().then_some(other);
                moves.extend(live(self.hands[other]).map(|to| Move::Tap(from, to, named)));
            }
        }
        if options.self_tap && !own.contains(&0) {
            moves.extend(live(own).map(Move::SelfTap));
        }
        let total = own[0] + own[1];
        let pairs = (1..=total / 2).map(|fewer| [fewer, total - fewer]);
        let allowed = pairs.filter(|&pair| options.splits.allow(own, pair));
        moves.extend(allowed.map(|[fewer, more]| Move::Split(fewer, more)));
        moves
    }

    /// The move must be one of [`Self::moves`].
    pub(super) fn after(mut self, played: Move, overflow: Overflow) -> Self {
        let (mover, own) = (self.turn, self.hands[self.turn]);
        let mut tap = |from: u8, seat: Seat, to: u8| {
            let tapped = &mut self.hands[seat][usize::from(to)];
            *tapped = overflow.add(*tapped, own[usize::from(from)]);
        };
        match played {
            Move::Tap(from, to, seat) => tap(from, seat.unwrap_or(mover.other()), to),
            Move::SelfTap(from) => tap(from, mover, 1 - from),
            Move::Split(fewer, more) => self.hands[mover] = [fewer, more],
        }
        self.pass_the_turn();
        self
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.hands[seat] != DEAD
    }

    pub(super) fn take_out(&mut self, seat: Seat) {
        self.hands[seat] = DEAD;
        if self.turn == seat {
            self.pass_the_turn();
        }
    }

    fn pass_the_turn(&mut self) {
        self.turn = self.hands.next_after(self.turn, |&hands| hands != DEAD);
    }

    /// A rough measure of how well a seat stands. Its own live hands count for it, less so if anyone
    /// can kill them with one tap, and everyone else's count against it.
    pub(super) fn worth_to(&self, seat: Seat, overflow: Overflow) -> i32 {
        let live_fingers = |seat: Seat| self.hands[seat].into_iter().filter(|&up| up > 0);
        let theirs = seat.others(self.hands.seats()).flat_map(live_fingers);
        let worth = |own: u8| {
            if theirs.clone().any(|tapping| overflow.add(own, tapping) == 0) { 3 } else { 6 }
        };
        live_fingers(seat).map(worth).sum::<i32>() - 4 * theirs.count() as i32
    }

    /// The position with left and right not told apart.
    pub fn sorted(self) -> Self {
        let sort = |&[left, right]: &[u8; 2]| [left.min(right), left.max(right)];
        Self { hands: self.hands.as_slice().iter().map(sort).collect(), ..self }
    }
}

fn live(hands: [u8; 2]) -> impl Iterator<Item = u8> {
    (0..2).filter(move |&hand| hands[usize::from(hand)] > 0)
}
