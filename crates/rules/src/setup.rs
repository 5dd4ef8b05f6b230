use alloc::boxed::Box;
use alloc::string::String;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{AnyTable, ReplayError, RunResult, catalog};

/// All the chance in a match or a run, written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Seed(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    pub [u8; 32],
);

/// Everything that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    pub rules_version: u32,
    pub options: Value,
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("There is no such game here.")]
    UnknownGame,
    #[error("This needs version {0} of the rules, which this release does not have.")]
    UnknownVersion(u32),
    #[error("Those options do not fit this game: {0}.")]
    Options(String),
    #[error("This game has no such preset.")]
    UnknownPreset,
    #[error("This game is played as a run, not in a room.")]
    NotInRooms,
    #[error("This game is played in a room, not as a run.")]
    NotInRuns,
}

impl Setup {
    pub fn open_table(&self) -> Result<Box<dyn AnyTable>, SetupError> {
        self.game()?.open_table(&self.options, &self.seed)
    }

    /// Plays a whole run of a tick game.
    pub fn replay_run(&self, preset: &str, inputs: &[Value]) -> Result<RunResult, ReplayError> {
        (self.game()?.tick_rules()?.replay)(preset, &self.options, &self.seed, inputs)
    }

    pub fn game(&self) -> Result<&'static catalog::Game, SetupError> {
        catalog::find_version(&self.game, self.rules_version)
    }
}
