use alloc::boxed::Box;
use alloc::string::String;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{AnyTable, catalog};

/// All the chance in a match, written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

/// Everything that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    pub rules_version: u32,
    pub options: Value,
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("There is no such game here.")]
    UnknownGame,
    #[error("This needs version {0} of the rules, which this release does not have.")]
    UnknownVersion(u32),
    #[error("Those options do not fit this game: {0}.")]
    Options(String),
}

impl Setup {
    pub fn open_table(&self) -> Result<Box<dyn AnyTable>, SetupError> {
        let game = catalog::find(&self.game)?;
        if game.info.rules_version != self.rules_version {
            return Err(SetupError::UnknownVersion(self.rules_version));
        }
        game.open_table(&self.options, &self.seed)
    }
}
