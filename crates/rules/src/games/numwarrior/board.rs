//! The tiles, their digits and the walls.

use alloc::vec::Vec;

use crate::Dice;

const SIDE: u8 = 8;

/// Numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub u8);

impl Tile {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub(super) const fn at(row: u8, column: u8) -> Self {
        Self(row * SIDE + column)
    }

    pub const fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub const fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub const fn steps_to(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// Whether it is on the straight line from one tile to the other, ends included.
    pub fn is_between(self, from: Self, to: Self) -> bool {
        (from.row() == to.row() || from.column() == to.column())
            && from.steps_to(self) + self.steps_to(to) == from.steps_to(to)
    }
}

/// A byte for each row, with a bit for each tile that is a wall. The highest bit is the leftmost tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walls(pub [u8; SIDE as usize]);

impl Walls {
    pub fn has(self, tile: Tile) -> bool {
        self.0.get(usize::from(tile.row())).is_some_and(|row| row << tile.column() >= 0x80)
    }
}

/// The digits that no other tile within two steps carries. So a digit names one neighbour.
fn free_digits(digits: &[u8], tile: Tile) -> Vec<u8> {
    let is_near = |digit: &u8| {
        let mut laid = Tile::all().zip(digits);
        laid.any(|(other, used)| used == digit && (1..=2).contains(&tile.steps_to(other)))
    };
    (0..10).filter(|digit| !is_near(digit)).collect()
}

/// Only six tiles come within two steps and earlier in reading order, so there is always a digit free.
pub(super) fn lay_digits(dice: &mut Dice) -> Vec<u8> {
    let mut digits = Vec::new();
    for tile in Tile::all() {
        digits.extend(dice.pick(&free_digits(&digits, tile)));
    }
    digits
}

/// Draws the digits again, except beside the warrior, whose player may be about to type one of those.
pub(super) fn shift_digits(digits: &mut [u8], warrior: Tile, dice: &mut Dice) {
    for tile in Tile::all().filter(|tile| tile.steps_to(warrior) > 1) {
        let index = usize::from(tile.0);
        digits[index] = dice.pick(&free_digits(digits, tile)).unwrap_or(digits[index]);
    }
}

/// An addition or a subtraction whose numbers are all single digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum {
    Plus(u8, u8),
    Minus(u8, u8),
}

impl Sum {
    /// A sum with that answer. The tile decides which, so that it needs no dice.
    pub fn giving(digit: u8, tile: Tile) -> Self {
        let variety = tile.0 / 2 + tile.row();
        if digit >= 9 || digit >= 2 && (tile.0 + tile.row()).is_multiple_of(2) {
            let first = 1 + variety % (digit - 1);
            Self::Plus(first, digit - first)
        } else {
            let second = 1 + variety % (9 - digit);
            Self::Minus(digit + second, second)
        }
    }
}
