use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Seat;

/// One line of a match's log. A setup and its entries, in order, are the whole match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entry<Move = Value> {
    Move(Seat, Move),
    Resign(Seat),
    /// This seat let the round clock run out.
    Timeout(Seat),
    /// This seat went away, and another player claimed the match from it.
    Desert(Seat),
    /// Nobody played on.
    Abandon,
}

impl<Move> Entry<Move> {
    /// The same entry with its move converted to another type, or `None` if the conversion fails.
    pub(crate) fn convert<To>(&self, convert: impl Fn(&Move) -> Option<To>) -> Option<Entry<To>> {
        Some(match *self {
            Self::Move(seat, ref played) => Entry::Move(seat, convert(played)?),
            Self::Resign(seat) => Entry::Resign(seat),
            Self::Timeout(seat) => Entry::Timeout(seat),
            Self::Desert(seat) => Entry::Desert(seat),
            Self::Abandon => Entry::Abandon,
        })
    }
}

/// A player who resigned, was late or went away, with the round that was then being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DropOut {
    pub seat: Seat,
    pub round: u32,
}
