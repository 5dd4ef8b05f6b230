//! The daily challenge: one seed for everybody, each of the site's days.

use recess_rules::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Daily {
    pub day_started_at_ms: i64,
    pub ends_in_ms: i64,
    /// Days in a row, up to today or yesterday, on which the caller finished an attempt that counted.
    pub streak: u32,
    pub games: Vec<DailyGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DailyGame {
    pub game: String,
    pub preset: String,
    /// The caller's run that counts today, once they have started it.
    pub attempt: Option<String>,
    /// Whether it can still be finished.
    pub open: bool,
    /// Once they have finished it.
    pub score: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StartDaily {
    #[serde(default)]
    pub options: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DailyRun {
    /// The run to finish, if this is an account's first attempt today. Otherwise it is practice.
    pub id: Option<String>,
    pub day_started_at_ms: i64,
    /// Practice has another seed than the attempt that counts.
    pub seed: Seed,
    pub preset: String,
    pub options: Value,
    pub rules_version: u32,
    /// How long there is to finish `id`.
    pub expires_in_ms: Option<i64>,
}
