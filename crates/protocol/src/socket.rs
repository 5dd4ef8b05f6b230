use recess_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ApiError, OfMatch, PlayMove, React, Rematch, Room};

/// Any of these may also carry an `id`, which an error echoes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    Move(PlayMove),
    Resign(OfMatch),
    Claim(OfMatch),
    Rematch(Rematch),
    Reaction(React),
    /// Asks for the room again. A page cannot see WebSocket pings, so this is how it tests the line.
    Sync,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    Room {
        room: Box<Room>,
    },
    Error {
        error: ApiError,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
    },
    Reaction {
        seat: Seat,
        reaction: Reaction,
    },
}

/// All that players can say to each other: there is no free chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    Hello,
    Nice,
    Wow,
    Oops,
    Thinking,
    GoodGame,
}
