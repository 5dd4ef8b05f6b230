//! The standings of a party besides its players' points: teams, a knockout's bracket, and awards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlayerLabel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TeamStanding {
    /// From 0.
    pub team: u8,
    /// How many of its players are at this meeting.
    pub players: u32,
    /// For each round that has ended, the mean points of those who played for it, added up.
    pub points: u32,
    pub rank: u32,
}

/// The last stages of a knockout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Bracket {
    /// Who has reached each stage, down to the champion. Neighbours play each other for the next stage.
    /// `None` is a bye in the first stage of the knockout, and otherwise a tie that is not decided yet.
    pub stages: Vec<Vec<Option<PlayerLabel>>>,
    /// How many stages come before these.
    pub earlier_stages: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Award {
    pub kind: AwardKind,
    pub member: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AwardKind {
    /// For climbing the most places.
    Comeback,
    /// For one very good round.
    BrightSpark,
    /// For a last round that was better than their others.
    StrongFinish,
    /// For playing every round, with no bad one.
    SteadyHand,
}
