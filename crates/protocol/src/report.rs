//! How a class is getting on.

use recess_rules::quiz::Tally;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The Monday of each week in the class's time zone, such as `2027-01-04`. The last is this week's.
    pub weeks: Vec<String>,
    /// Every pupil for a host, and only their own for a pupil.
    pub pupils: Vec<PupilReport>,
    /// Those that are missed the most often, the worst first.
    pub questions: Vec<Miss>,
    pub keys: Vec<Miss>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PupilReport {
    pub member: String,
    pub name: String,
    pub number: Option<String>,
    /// One for each of the report's weeks.
    pub weeks: Vec<WeekFigures>,
    /// Their scores of the last two weeks against the eight weeks before, as a change in per cent.
    pub trend: Option<i32>,
    /// The assignments that are past due and not done.
    pub overdue: Vec<OverdueWork>,
    /// Why they may need help.
    pub concerns: Vec<Concern>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WeekFigures {
    /// Results in live rounds and in assignments.
    pub games: u32,
    pub answers: Tally,
    /// The mean keystrokes per hour of the typing games.
    pub kph: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OverdueWork {
    pub assignment: String,
    pub game: String,
    pub due_at_ms: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    /// Under 60% right, of ten or more questions in the last two weeks.
    LowAccuracy,
    /// A trend of −20% or worse.
    FallingScores,
    /// A goal not reached in three attempts, or in all that were allowed, with one in the last two weeks.
    GoalOutOfReach,
}

/// A question or a key, and how often it has been missed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Miss {
    pub subject: String,
    /// Empty for a key.
    pub answer: String,
    pub asked: u32,
    pub missed: u32,
}
