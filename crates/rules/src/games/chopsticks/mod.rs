//! Chopsticks. Each hand starts with one finger up, and players take turns to tap (add one of their
//! live hands to one of the opponent's), self-tap (add one of their hands to the other) or split
//! (share their fingers out again, which can revive a hand). A hand that reaches five overflows. A
//! hand with no fingers is dead, and two dead hands lose. The third occurrence of a position, left
//! and right not told apart, is a draw.
//!
//! In a circle the turn passes round, a tap can go to anyone's live hand, and the last player in wins.

mod endgame;
mod moves;
mod options;
mod position;
mod puzzles;
mod stages;

use alloc::vec;
use alloc::vec::Vec;

pub use moves::Move;
pub use options::{Options, Overflow, Splits};
pub use position::Position;
pub use puzzles::{DAILY_PUZZLE, Puzzle};

use recess_words::keys;

use crate::any_game::Game;
use crate::{DuelGame, Ending, GameInfo, Listed, Reason, Round, Seat, Seed, TurnGame};

const OCCURRENCES_THAT_DRAW: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chopsticks {
    options: Options,
    position: Position,
    /// Every position so far, with hands sorted.
    seen: Vec<Position>,
}

impl Listed for Chopsticks {
    const RULES: Game = Game::duel::<Self>();
}

impl TurnGame for Chopsticks {
    const INFO: GameInfo = GameInfo {
        id: "chopsticks",
        name: keys::game_chopsticks,
        blurb: keys::game_chopsticks_blurb,
        seats: 2,
        max_seats: 4,
        typical_minutes: 3,
        rules_version: 1,
        presets: &[],
        stages: stages::STAGES,
    };
    const ROUND_LIMIT: u32 = 200;

    type Options = Options;
    type Move = Move;
    /// Nothing in a position is secret.
    type View = Position;

    fn start(options: Options, seats: u8, _: &Seed) -> Self {
        Self::at(options, Position::start(seats.into()))
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if seat == self.position.turn { self.position.moves(self.options) } else { Vec::new() }
    }

    fn resolve(&mut self, round: &Round<Move>) -> Option<Ending> {
        self.position = self.position.after(round[self.position.turn]?, self.options.overflow);
        let sorted = self.position.sorted();
        self.seen.push(sorted);
        let occurrences = self.seen.iter().filter(|&&seen| seen == sorted).count();
        (occurrences >= OCCURRENCES_THAT_DRAW).then_some(Ending::without_winner(Reason::Repetition))
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.position.is_in(seat)
    }

    fn drop_out(&mut self, seat: Seat) -> Option<Seat> {
        self.position.take_out(seat);
        None
    }

    fn target(played: &Move) -> Option<Seat> {
        match *played {
            Move::Tap(_, _, seat) => seat,
            Move::SelfTap(_) | Move::Split(..) => None,
        }
    }

    fn hunch(&self, seat: Seat, played: &Move) -> i32 {
        let overflow = self.options.overflow;
        self.position.after(*played, overflow).worth_to(seat, overflow)
            - self.position.worth_to(seat, overflow)
    }

    fn tokens_left(&self, seat: Seat) -> u8 {
        self.position.hands[seat].into_iter().map(|fingers| u8::from(fingers > 0)).sum()
    }

    fn view(&self, _: Option<Seat>) -> Position {
        self.position
    }
}

impl DuelGame for Chopsticks {
    fn at(options: Options, position: Position) -> Self {
        Self { options, position, seen: vec![position.sorted()] }
    }

    fn leader(position: &Position) -> Seat {
        position.turn
    }

    fn relabel(position: &Position) -> Position {
        Position { hands: position.hands.led_by(position.turn), turn: Seat::FIRST }.sorted()
    }
}
