//! Work that a teacher sets.

use recess_rules::quiz::Tally;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::RoomCode;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NewAssignment {
    /// A game for one.
    pub game: String,
    pub preset: Option<String>,
    pub due_at_ms: i64,
    /// Without it, there is no limit.
    pub attempts: Option<u32>,
    /// The score that counts as done. Without it, any finished attempt does.
    pub goal: Option<u32>,
    /// The id of a question set.
    pub questions: Option<String>,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChangeAssignment {
    pub due_at_ms: Option<i64>,
    /// 0 lifts the limit.
    pub attempts: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Assignment {
    pub id: String,
    pub game: String,
    /// Whether an attempt is a run. Otherwise it is a room.
    pub real_time: bool,
    pub preset: String,
    pub due_at_ms: i64,
    pub attempts: Option<u32>,
    pub goal: Option<u32>,
    pub questions: Option<String>,
    pub questions_name: Option<String>,
    /// Every pupil's for a host, and only their own for a pupil.
    pub results: Vec<AssignmentResult>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AssignmentResult {
    pub member: String,
    /// How many they have started.
    pub attempts: u32,
    pub best: Option<u32>,
    pub done: bool,
    /// Whether it was first done after it was due.
    pub late: bool,
    /// Whether they can carry on with an attempt.
    pub unfinished: bool,
    /// Over all their attempts, if it has questions.
    pub answers: Option<Tally>,
    /// Of their best attempt.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AssignmentList {
    /// The latest due first.
    pub assignments: Vec<Assignment>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StartAttempt {
    /// Gives the pupil's unfinished attempt, if they have one, and then spends no other.
    #[serde(default)]
    pub resume: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AttemptRoom {
    pub room: RoomCode,
}
