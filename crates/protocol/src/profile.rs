use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlayerLabel;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Profile {
    pub player: PlayerLabel,
    pub guest: bool,
    pub games: Vec<GameRecord>,
    /// The newest first.
    pub matches: Vec<PastMatch>,
    /// Against the opponents met most often.
    pub head_to_head: Vec<HeadToHead>,
    /// On the all-time boards of the games for one, and of circles.
    pub bests: Vec<Best>,
    /// The newest first.
    pub runs: Vec<PastRun>,
    /// The ids of the opponents above who have no profile, since they are banned or deleted.
    pub without_profile: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Best {
    pub game: String,
    pub preset: String,
    pub score: i64,
    pub rank: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PastRun {
    pub id: String,
    pub game: String,
    pub preset: String,
    pub score: i64,
    pub ended_at_ms: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GameRecord {
    pub game: String,
    pub record: Record,
    /// Where the rating stood before the recent rated matches and after each, the oldest first.
    pub ratings: Vec<i64>,
    pub provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PastMatch {
    pub id: String,
    pub game: String,
    pub opponent: Option<PlayerLabel>,
    /// Where the player came, if it was a circle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub circle_place: Option<i64>,
    pub result: MatchResult,
    pub ended_at_ms: i64,
    pub rating_change: Option<i64>,
    /// Whether it counts on the boards, and so in the player's record.
    pub counted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchResult {
    Win,
    Loss,
    Draw,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HeadToHead {
    pub opponent: PlayerLabel,
    pub record: Record,
}
