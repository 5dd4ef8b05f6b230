//! Bodies of the requests about rooms.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Reaction;

pub const CLOCK_SECONDS: RangeInclusive<u32> = 5..=600;
/// The wins that a set can be played to.
pub const FIRST_TO: RangeInclusive<u8> = 1..=5;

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
    /// The most players, from 2, which is the default, to the game's `max_seats`.
    pub seats: Option<i64>,
    /// The wins that take a set, from 1, which is the default, to 5.
    pub first_to: Option<i64>,
}

/// Starts a circle's first match, or its next. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Start {
    /// The match that has just ended. With it, asking twice starts only one.
    #[serde(rename = "match")]
    pub match_id: Option<String>,
    pub game: Option<String>,
    #[serde(default)]
    pub options: Value,
}

/// Frees a seat in a circle, for its next match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Unseat {
    /// The id of a bot or a person.
    pub player: String,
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

/// Gives a free seat to one of the site's bots.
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
