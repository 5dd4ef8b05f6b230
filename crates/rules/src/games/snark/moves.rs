use recess_words::{Key, keys};
use serde::{Deserialize, Serialize};

use super::{Kit, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub enum Move {
    Shoot(Square),
    /// Between two swamps of an expedition.
    Take(Kit),
}

/// A move as JSON: `{"row":0,"col":3}` or `{"kit":"cannon"}`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kit: Option<Kit>,
}

impl From<Move> for Written {
    fn from(played: Move) -> Self {
        match played {
            Move::Shoot(Square { row, col }) => Self { row: Some(row), col: Some(col), kit: None },
            Move::Take(kit) => Self { row: None, col: None, kit: Some(kit) },
        }
    }
}

impl TryFrom<Written> for Move {
    type Error = Key;

    fn try_from(Written { row, col, kit }: Written) -> Result<Self, Self::Error> {
        match (row, col, kit) {
            (Some(row), Some(col), None) => Ok(Self::Shoot(Square { row, col })),
            (None, None, Some(kit)) => Ok(Self::Take(kit)),
            _ => Err(keys::refusal_detail_snark_move),
        }
    }
}
