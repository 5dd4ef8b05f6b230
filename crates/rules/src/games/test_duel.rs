//! A game for two, which exists to test rules versions. There are five counters. Starting with seat
//! 0, the players take turns to take one or two, as `{"take":2}`. In version 2, which is current,
//! whoever takes the last counter wins. In version 1, whoever takes it loses.
//!
//! The view is the whole position: `{"left":5,"turn":0}`.

use alloc::vec::Vec;

use recess_words::keys;
use serde::{Deserialize, Serialize};

use crate::any_game::Game;
use crate::{DuelGame, Ending, GameInfo, Listed, NoOptions, Round, Seat, Seed, TurnGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    take: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel<const VERSION: u32> {
    left: u8,
    turn: Seat,
}

impl Listed for Duel<2> {
    const RULES: Game = Game::duel::<Self>().with_earlier(&[Game::duel::<Duel<1>>()]);
}

impl<const VERSION: u32> TurnGame for Duel<VERSION> {
    const INFO: GameInfo = GameInfo {
        id: "test-duel",
        name: keys::game_test_duel,
        blurb: keys::game_test_duel_blurb,
        seats: 2,
        max_seats: 2,
        typical_minutes: 1,
        rules_version: VERSION,
        presets: &[],
        stages: &[],
    };
    const ROUND_LIMIT: u32 = 5;

    type Options = NoOptions;
    type Move = Move;
    type View = Self;

    fn start(_: NoOptions, _: u8, _: &Seed) -> Self {
        Self { left: 5, turn: Seat::FIRST }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let most = if seat == self.turn { self.left.min(2) } else { 0 };
        (1..=most).map(|take| Move { take }).collect()
    }

    fn resolve(&mut self, round: &Round<Move>) -> Option<Ending> {
        let taker = self.turn;
        self.left -= round[taker]?.take;
        self.turn = taker.other();
        let winner = if VERSION == 1 { taker.other() } else { taker };
        (self.left == 0).then_some(Ending::won_by(winner))
    }

    fn view(&self, _: Option<Seat>) -> Self {
        *self
    }
}

impl<const VERSION: u32> DuelGame for Duel<VERSION> {
    fn at(_: NoOptions, view: Self) -> Self {
        view
    }

    fn leader(view: &Self) -> Seat {
        view.turn
    }

    fn relabel(view: &Self) -> Self {
        Self { turn: Seat::FIRST, ..*view }
    }
}
