use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    Rules,
    Repetition,
    RoundLimit,
    Resigned,
    Timeout,
    Abandoned,
}

impl Outcome {
    pub const fn won_by(winner: Seat) -> Self {
        Self { winner: Some(winner), reason: Reason::Rules }
    }

    pub const fn without_winner(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}
