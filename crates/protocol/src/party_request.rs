//! Bodies of the requests about parties.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::RoundPlan;

pub const MOST_PARTY_ROUNDS: usize = 20;
pub const ROUND_SECONDS: RangeInclusive<u32> = 20..=900;
pub const TEAMS: RangeInclusive<u8> = 2..=6;
/// The lengths of the ready mixes for friends.
pub const MIX_MINUTES: [u32; 2] = [10, 20];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewParty {
    pub name: Option<String>,
    /// Such as `Asia/Singapore`.
    pub time_zone: Option<String>,
    /// 10 or 20 makes a party for friends: the host plays too, and a ready mix of games runs by itself.
    pub mix_minutes: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct JoinParty {
    pub nickname: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LineUp {
    pub line_up: Vec<RoundPlan>,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChangeSettings {
    pub name: Option<String>,
    pub locked: Option<bool>,
    pub generated_names: Option<bool>,
    pub top_five: Option<bool>,
    pub hold: Option<bool>,
    /// Such as `Asia/Singapore`.
    pub time_zone: Option<String>,
}

/// Names the round that is meant, so that asking twice does it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OfRound {
    /// From 1.
    pub round_number: u32,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChangeMember {
    pub nickname: Option<String>,
    pub removed: Option<bool>,
    /// From 0.
    pub team: Option<u8>,
    /// Their register number. An empty one takes it away.
    pub number: Option<String>,
    /// Whether they are given the next level down, in live rounds and in assignments.
    pub easier: Option<bool>,
}

/// Shares the players out afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MakeTeams {
    /// From 2 to 6, or 0 for no teams.
    pub count: u8,
    /// Whether to even the teams out by past results. Otherwise they are drawn by lot.
    #[serde(default)]
    pub balanced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Pause {
    /// From 1.
    pub round_number: u32,
    /// `false` lets play go on.
    pub paused: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewHostLink {
    /// Whether the party's earlier host links stop working.
    #[serde(default)]
    pub replace: bool,
}

/// Names the party that an admin gives to a new host.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HandOver {
    pub code: String,
}
