use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use recess_words::keys;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{MOST_SEATS, Seat};

/// One value for each seat of a table, written as a list in seat order. It is stored inline, so that a
/// view can be `Copy`.
///
/// A seat that the table lacks reads as the default, so that a seat from a file cannot cause a panic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BySeat<T> {
    values: [T; MOST_SEATS],
    seats: u8,
}

impl<T: Copy + Default> BySeat<T> {
    pub fn from_fn(seats: usize, value: impl FnMut(Seat) -> T) -> Self {
        Seat::all(seats).map(value).collect()
    }

    /// The same values, going round the table from this seat.
    pub(crate) fn led_by(&self, leader: Seat) -> Self {
        core::iter::once(leader).chain(leader.others(self.seats())).map(|seat| self[seat]).collect()
    }
}

impl<T> BySeat<T> {
    pub fn seats(&self) -> usize {
        self.seats.into()
    }

    pub fn as_slice(&self) -> &[T] {
        &self.values[..self.seats()]
    }

    /// Whether the table is a circle, which has three seats or more.
    pub fn is_circle(&self) -> bool {
        self.seats > 2
    }

    /// The next seat round the table whose value passes the test, or else simply the next.
    pub(crate) fn next_after(&self, seat: Seat, test: impl Fn(&T) -> bool) -> Seat {
        let mut others = seat.others(self.seats());
        others.clone().find(|&other| test(&self[other])).or(others.next()).unwrap_or(seat)
    }
}

/// Values beyond the last possible seat are dropped.
impl<T: Copy + Default> FromIterator<T> for BySeat<T> {
    fn from_iter<Values: IntoIterator<Item = T>>(values: Values) -> Self {
        let mut all = Self::default();
        for (slot, value) in all.values.iter_mut().zip(values) {
            *slot = value;
            all.seats += 1;
        }
        all
    }
}

impl<T: Copy + Default, const SEATS: usize> From<[T; SEATS]> for BySeat<T> {
    fn from(values: [T; SEATS]) -> Self {
        values.into_iter().collect()
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Copy + Default> Deserialize<'de> for BySeat<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(deserializer)?;
        if values.len() > MOST_SEATS {
            return Err(D::Error::custom(keys::refusal_detail_seats));
        }
        Ok(values.into_iter().collect())
    }
}
