use alloc::vec::Vec;

use recess_words::{Key, keys};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{BySeat, MOST_SEATS, Seat};

/// How a match ended, as the table reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// The seat that is first alone, or the player of a game for one who won it.
    pub winner: Option<Seat>,
    pub reason: Reason,
    /// Each seat's place, from 1. Equal places are shared. A game for one has none.
    #[serde(default, skip_serializing_if = "Places::is_empty")]
    #[schemars(with = "Vec<u8>")]
    pub places: Places,
}

impl Outcome {
    /// `None` in a game for one, and for a seat that the table did not have.
    pub fn place_of(&self, seat: Seat) -> Option<u8> {
        self.places.as_slice().get(seat.index()).copied()
    }
}

/// The places of a match in seat order, such as `[2,1,2,4]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Places(BySeat<u8>);

impl Places {
    pub(crate) fn from_fn(seats: usize, place_of: impl Fn(Seat) -> u8) -> Self {
        Self(BySeat::from_fn(seats, place_of))
    }

    pub fn as_slice(&self) -> &[u8] {
        self.0.as_slice()
    }

    pub fn is_empty(&self) -> bool {
        self.0.seats() == 0
    }
}

impl From<Places> for Vec<u8> {
    fn from(places: Places) -> Self {
        places.as_slice().into()
    }
}

impl TryFrom<Vec<u8>> for Places {
    type Error = Key;

    fn try_from(places: Vec<u8>) -> Result<Self, Self::Error> {
        let seats = places.len();
        let is_possible = |&place: &u8| (1..=seats).contains(&place.into());
        if seats > MOST_SEATS || !places.iter().all(is_possible) {
            return Err(keys::refusal_detail_place);
        }
        Ok(Self::from_fn(seats, |seat| places[seat.index()]))
    }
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

/// How a game says that its match is over. The table adds the places, to make an [`Outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<Seat>,
    pub reason: Reason,
}

impl Ending {
    pub const fn won_by(winner: Seat) -> Self {
        Self { winner: Some(winner), reason: Reason::Rules }
    }

    pub const fn without_winner(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}
