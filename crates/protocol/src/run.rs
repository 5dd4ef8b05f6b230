//! Ranked runs of the tick games.

use recess_rules::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NewRun {
    pub game: String,
    pub preset: Option<String>,
    #[serde(default)]
    pub options: Value,
}

/// A run that is waiting to be played. Its seed is good for one finish.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OpenRun {
    pub id: String,
    pub seed: Seed,
    pub preset: String,
    pub options: Value,
    pub rules_version: u32,
    pub expires_in_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FinishRun {
    /// Each is a tick and an input.
    #[schemars(with = "Vec<(u32, Value)>")]
    pub inputs: Vec<Value>,
}

/// A part of a run that is still being played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RunProgress {
    /// How many of the run's inputs come before these.
    pub from: u32,
    /// Each is a tick and an input.
    #[schemars(with = "Vec<(u32, Value)>")]
    pub inputs: Vec<Value>,
    /// How many ticks have been played.
    pub tick: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LiveScore {
    /// How many inputs are stored.
    pub count: u32,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FinishedRun {
    pub score: u32,
    /// Where the player's best then stood on the all-time board. For a daily
    /// challenge it is on that day's board. `None` for a bot, and in a party.
    pub rank: Option<i64>,
    pub figures: Value,
}
