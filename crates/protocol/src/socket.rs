use recess_rules::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ApiError, OfMatch, PlayMove, React, Reaction, Rematch, Room};

/// Any of these may also carry an `id`, which comes back as the `ack` of a room or the `id` of an error.
/// A reaction has no `ack`.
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
        /// The `id` of the accepted message that this answers.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ack: Option<Value>,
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
    /// A reaction from someone who is watching: a latecomer to a circle, or a member of its party.
    Cheer {
        reaction: Reaction,
    },
}
