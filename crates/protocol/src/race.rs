//! How a party's round stands while it is being played.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{PlayerLabel, RoomCode};

/// A round as one caller may see it. The host is told all of it, and a player only what is near them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Race {
    /// The id of the round.
    pub round: String,
    /// In a game for one, how many are playing it.
    pub racers: u32,
    /// In a game for one, the best first.
    pub lanes: Vec<Lane>,
    /// In a hand game.
    pub tables: Vec<RaceTable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Lane {
    pub member: String,
    pub name: String,
    /// Equal scores share a place.
    pub place: u32,
    pub score: u32,
    pub finished: bool,
}

/// It holds only what anyone who watches that room can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RaceTable {
    pub room: RoomCode,
    /// Whether its match or set is over.
    pub finished: bool,
    pub seats: Vec<RaceSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RaceSeat {
    pub player: PlayerLabel,
    /// Their lives, thumbs or live hands.
    pub tokens: u8,
    pub set_wins: u32,
    pub state: SeatState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SeatState {
    Choosing,
    Ready,
    Out,
    Won,
}
