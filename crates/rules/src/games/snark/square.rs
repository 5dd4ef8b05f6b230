use serde::{Deserialize, Serialize};

/// Row 0 is north and column 0 west. Squares sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Square {
    pub row: u8,
    pub col: u8,
}

impl Square {
    /// In reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |col| Self { row, col }))
    }

    /// Whether it is within so many rows and so many columns of the centre.
    pub fn is_within(self, radius: u8, centre: Self) -> bool {
        self.row.abs_diff(centre.row).max(self.col.abs_diff(centre.col)) <= radius
    }

    /// Going along rows and columns.
    pub fn steps_to(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    pub fn distance_squared(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)).pow(2)
            + u32::from(self.col.abs_diff(other.col)).pow(2)
    }
}
