//! A game for three to eight, which exists to test seats and places. Each round, everyone who is
//! still in secretly picks 0, 1 or 2, as `{"pick":2}`. Those who picked the lowest number shown are
//! knocked out and share a place, unless everyone picked the same, when nobody is. The last player in
//! wins. After ten rounds, all who are still in share first place.
//!
//! The view says who is still in, by seat: `{"in":[true,false,true]}`.

use alloc::vec;
use alloc::vec::Vec;

use recess_words::keys;
use serde::{Deserialize, Serialize};

use crate::any_game::Game;
use crate::{Ending, GameInfo, Listed, NoOptions, Round, Seat, Seed, TurnGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pick: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    #[serde(rename = "in")]
    still_in: Vec<bool>,
}

impl Listed for Circle {
    const RULES: Game = Game::turn::<Self>();
}

impl TurnGame for Circle {
    const INFO: GameInfo = GameInfo {
        id: "test-circle",
        name: keys::game_test_circle,
        blurb: keys::game_test_circle_blurb,
        seats: 3,
        max_seats: 8,
        typical_minutes: 1,
        rules_version: 1,
        presets: &[],
        stages: &[],
    };
    const ROUND_LIMIT: u32 = 10;

    type Options = NoOptions;
    type Move = Move;
    type View = Self;

    fn start(_: NoOptions, seats: u8, _: &Seed) -> Self {
        Self { still_in: vec![true; seats.into()] }
    }

    fn legal_moves(&self, _: Seat) -> Vec<Move> {
        (0..3).map(|pick| Move { pick }).collect()
    }

    fn resolve(&mut self, round: &Round<Move>) -> Option<Ending> {
        let picks = round.0.iter().flatten().map(|played| played.pick);
        let (lowest, highest) = (picks.clone().min()?, picks.max()?);
        for (is_in, played) in self.still_in.iter_mut().zip(&round.0) {
            *is_in = played.is_some_and(|played| played.pick > lowest || lowest == highest);
        }
        // The table ends the match itself when only one player is left in.
        None
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.still_in[seat.index()]
    }

    fn drop_out(&mut self, seat: Seat) -> Option<Seat> {
        self.still_in[seat.index()] = false;
        None
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }
}
