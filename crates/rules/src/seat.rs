use alloc::borrow::Cow;

use recess_words::{Key, keys};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// The most players that any table takes.
pub const MOST_SEATS: usize = 8;

/// A player's position at the table, numbered from 0 and always below [`MOST_SEATS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    /// The seats of a table of two.
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    /// The seats of a table of this size, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count.min(MOST_SEATS) as u8).map(Self)
    }

    /// The other seats of a table of this size, going round the circle from this one.
    pub fn others(self, count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let count = count.min(MOST_SEATS) as u8;
        (1..count).map(move |step| Self((self.0 + step) % count))
    }

    /// The opponent at a table of two.
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

// A derived schema would allow any number up to 255.
impl JsonSchema for Seat {
    fn schema_name() -> Cow<'static, str> {
        "Seat".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "integer", "minimum": 0, "maximum": MOST_SEATS - 1})
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl TryFrom<u8> for Seat {
    type Error = Key;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (usize::from(number) < MOST_SEATS).then_some(Self(number)).ok_or(keys::refusal_detail_seat)
    }
}
