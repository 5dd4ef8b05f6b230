//! What a square can hide.

use alloc::string::{String, ToString};
use core::fmt;

use recess_words::{Message, message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameObject {
    Snark,
    Item(Item),
}

/// An entry of the item list, written as its line: `AMMO,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Item {
    /// Releases this many more Snarks.
    Nest(u8),
    Bonus(BonusItem),
    /// Names the row or the column of something still hidden.
    Hint(Quarry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BonusItem {
    /// Gives this many more shots.
    Ammo(u8),
    /// Makes a shot search every square within so many rows and columns.
    Cannon(u8),
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quarry {
    Snark,
    Item,
}

impl Item {
    /// The most shots that ammo can give.
    pub const MOST_SHOTS: u8 = 99;
    /// The largest radius of a cannon, and the most Snarks in a nest.
    pub const MOST_RADIUS_OR_SNARKS: u8 = 9;
}

impl GameObject {
    pub fn quarry(self) -> Quarry {
        if self == Self::Snark { Quarry::Snark } else { Quarry::Item }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nest(snarks) => write!(out, "SNARK_NEST,{snarks}"),
            Self::Bonus(BonusItem::Ammo(shots)) => write!(out, "AMMO,{shots}"),
            Self::Bonus(BonusItem::Cannon(radius)) => write!(out, "CANNON,{radius}"),
            Self::Hint(Quarry::Snark) => out.write_str("HINT,SNARK_HINT"),
            Self::Hint(Quarry::Item) => out.write_str("HINT,ITEM_HINT"),
        }
    }
}

impl From<Item> for String {
    fn from(item: Item) -> Self {
        item.to_string()
    }
}

impl TryFrom<String> for Item {
    type Error = Message;

    fn try_from(line: String) -> Result<Self, Message> {
        let (kind, value) = line.split_once(',').unwrap_or((&line, ""));
        Ok(match (kind, value, value.parse()) {
            ("AMMO", _, Ok(shots @ 1..=Self::MOST_SHOTS)) => Self::Bonus(BonusItem::Ammo(shots)),
            ("CANNON", _, Ok(radius @ 1..=Self::MOST_RADIUS_OR_SNARKS)) => {
                Self::Bonus(BonusItem::Cannon(radius))
            }
            ("SNARK_NEST", _, Ok(snarks @ 1..=Self::MOST_RADIUS_OR_SNARKS)) => Self::Nest(snarks),
            ("HINT", "SNARK_HINT", _) => Self::Hint(Quarry::Snark),
            ("HINT", "ITEM_HINT", _) => Self::Hint(Quarry::Item),
            _ => return Err(message!(refusal_detail_item, line)),
        })
    }
}
