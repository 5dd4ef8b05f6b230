use recess_rules::{DropOut, Outcome, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::defaults::is_default;
use crate::{Opponent, PlayerLabel, RoomCode, Standing};

/// A room as one caller may see it. Every list of seats is in seat order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Room {
    /// Tells this room from an earlier one with the same code.
    pub id: String,
    pub code: RoomCode,
    /// Rises with each stored change. Who is online is not stored.
    pub revision: u32,
    pub game: String,
    pub options: Value,
    pub opponent: Opponent,
    /// Whether it is a party's. Its players are then members, and it has no rematch.
    pub party: bool,
    /// Whether the next stranger who asks will be seated here.
    pub searching: bool,
    pub clock_seconds: Option<u32>,
    /// The most players that it takes. With more than two, it is a circle's room.
    pub max_seats: u8,
    /// The wins that take a set. With 1, each match stands alone.
    pub first_to: u8,
    pub players: Vec<PlayerLabel>,
    pub seats: Vec<SeatStatus>,
    /// In a circle's room, the id of the player who starts each match. It passes to another player
    /// while the one who opened the room is away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creator: Option<String>,
    /// Those who have no seat in this match, and will have one in the next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<PlayerLabel>,
    /// In a set, the time until its next match starts by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next_in_ms: Option<u32>,
    /// The seat that has just won a set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set_winner: Option<Seat>,
    /// Whether a party's host has stopped its clocks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Matches in this room that ended level.
    pub draws: u32,
    #[serde(rename = "match")]
    pub current_match: Option<Match>,
}

impl Room {
    /// Whether it takes three or more, however many are seated.
    pub fn is_circle(&self) -> bool {
        self.max_seats > 2
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SeatStatus {
    pub online: bool,
    /// The player has said that they are done with this room.
    pub left: bool,
    /// Matches won in this room.
    pub wins: u32,
    /// Matches won in the present set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set_wins: u32,
    pub rematch: Option<Offer>,
}

/// What a player wants to play next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Offer {
    pub game: String,
    pub options: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Match {
    pub id: String,
    /// The version of the game's rules that this match is played by.
    pub rules_version: u32,
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    pub round: u32,
    pub view: Value,
    pub legal_moves: Vec<Value>,
    pub sealed: Vec<bool>,
    /// The seats that the round is waiting for.
    pub to_move: Vec<bool>,
    /// The caller's own move for this round, once locked in.
    pub sealed_move: Option<Value>,
    pub last: Option<Vec<Option<Value>>>,
    /// In a circle, the seats that have been knocked out or have dropped out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<Seat>,
    /// In a circle, those who resigned, were late or went away, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drop_outs: Vec<DropOut>,
    pub remaining_ms: Option<u32>,
    /// While the opponent is away, the time until the caller may claim the win.
    pub claim_in_ms: Option<u32>,
    pub outcome: Option<Outcome>,
    pub standing: Option<Standing>,
}

/// The resolved rounds of a room's current match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct History {
    #[serde(rename = "match")]
    pub match_id: Option<String>,
    pub rounds: Vec<Vec<Option<Value>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RoomList {
    pub rooms: Vec<Room>,
}
