use core::cmp::Ordering::{Equal, Greater, Less};

use serde::{Deserialize, Serialize};

use super::expedition::RUN_LENGTHS;
use super::{Quarry, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Clue {
    /// From a square to the nearest Snark at large.
    Bearing { row: u8, col: u8, direction: Direction },
    /// From a lookout to the nearest Snark at large, going along rows and columns.
    Distance { row: u8, col: u8, steps: u8 },
    /// A Snark ran from this square in a straight line.
    Tracks { row: u8, col: u8, tracks: Direction },
    /// The axis and the index are `None` if there was nothing left to point at.
    Hint { hint: Quarry, axis: Option<Axis>, index: Option<u8> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    Row,
    Col,
}

/// Clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// By the signs of the differences alone, so north means the same column.
    pub fn between(from: Square, to: Square) -> Option<Self> {
        Some(match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Less, Equal) => Self::North,
            (Less, Greater) => Self::NorthEast,
            (Equal, Greater) => Self::East,
            (Greater, Greater) => Self::SouthEast,
            (Greater, Equal) => Self::South,
            (Greater, Less) => Self::SouthWest,
            (Equal, Less) => Self::West,
            (Less, Less) => Self::NorthWest,
            (Equal, Equal) => return None,
        })
    }
}

impl Axis {
    pub fn of(self, square: Square) -> u8 {
        if self == Self::Row { square.row } else { square.col }
    }
}

impl Clue {
    /// Whether the square is in the area that the clue indicates.
    pub fn covers(self, square: Square) -> bool {
        match self {
            Self::Bearing { row, col, direction } => {
                Direction::between(Square { row, col }, square) == Some(direction)
            }
            Self::Distance { row, col, steps } => square.steps_to(Square { row, col }) == steps,
            Self::Tracks { row, col, tracks } => {
                let (rows, cols) = (square.row.abs_diff(row), square.col.abs_diff(col));
                Direction::between(Square { row, col }, square) == Some(tracks)
                    && (rows == cols || rows.min(cols) == 0)
                    && RUN_LENGTHS.contains(&rows.max(cols))
            }
            Self::Hint { axis, index, .. } => {
                axis.is_some_and(|axis| Some(axis.of(square)) == index)
            }
        }
    }

    pub fn quarry(self) -> Quarry {
        if let Self::Hint { hint, .. } = self { hint } else { Quarry::Snark }
    }
}
