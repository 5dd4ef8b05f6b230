//! Bodies of the requests about rooms.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Reaction;

pub const CLOCK_SECONDS: RangeInclusive<u32> = 5..=600;

/// Loosely typed, so that a bad value can be told apart from a malformed request.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NewRoom {
    pub game: String,
    #[serde(default)]
    pub options: Value,
    /// `friend`, which is the default, `anyone`, `easy`, `medium` or `perfect`.
    pub opponent: Option<String>,
    pub code: Option<String>,
    pub clock_seconds: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Join {
    /// The game that the caller expects to find.
    pub game: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Leave {
    /// `false` refuses to leave a live match, which may have started unseen.
    pub resign: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlayMove {
    #[serde(rename = "match")]
    pub match_id: String,
    pub round: u32,
    #[serde(rename = "move")]
    pub played: Value,
}

/// Gives the free seat to one of the site's bots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SeatBot {
    /// `easy`, `medium` or `perfect`.
    pub opponent: String,
}

/// The body for resigning a match or claiming it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OfMatch {
    #[serde(rename = "match")]
    pub match_id: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rematch {
    /// The match that has just ended.
    #[serde(rename = "match")]
    pub match_id: String,
    pub game: Option<String>,
    #[serde(default)]
    pub options: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct React {
    pub reaction: Reaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Empty {}
