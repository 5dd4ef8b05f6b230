//! The ground of an expedition's swamp, which the hunter can see from the start.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    #[default]
    Reeds,
    /// It hides nothing, and cannot be searched.
    Rock,
    /// A miss here gives no clue.
    Mist,
    /// A miss here also says how many steps away the nearest Snark is.
    Lookout,
    /// A miss here costs two shots.
    Thicket,
    /// The Boojum is under one of these. A Snark can be under any other.
    Bubbles,
}

impl Terrain {
    /// From its character in a swamp's map.
    pub(super) fn drawn_as(character: u8) -> Self {
        match character {
            b'#' => Self::Rock,
            b'~' => Self::Mist,
            b'^' => Self::Lookout,
            b'x' => Self::Thicket,
            b'o' => Self::Bubbles,
            _ => Self::Reeds,
        }
    }

    /// The shots that a miss here costs.
    pub fn cost(self) -> u32 {
        1 + u32::from(self == Self::Thicket)
    }
}
