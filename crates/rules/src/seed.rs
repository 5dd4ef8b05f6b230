use alloc::string::String;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// All the chance in a match or a run, written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Seed(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    pub [u8; 32],
);

impl Seed {
    /// A seed that anyone can work out, such as that of a day's puzzle.
    pub fn numbered(number: u32) -> Self {
        let mut seed = Self::default();
        seed.0[..4].copy_from_slice(&number.to_le_bytes());
        seed
    }
}
