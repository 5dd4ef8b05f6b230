//! NumWarrior's levels and stages, and the course of its endless game.

use recess_words::{Key, keys};

use super::Kind::{self, Boar, Gold, King, Knight, Plain, Runner};
use super::Walls;
use crate::stages::stages;
use crate::ticks_in;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub seconds: u32,
    /// The pigs that arrive together.
    pub herd: &'static [Kind],
    pub walls: Walls,
    pub has_combos: bool,
    /// For so many seconds at the end, points are doubled.
    pub rush_seconds: u32,
    /// The digits change every few seconds.
    pub is_shifting: bool,
    /// The screen shows only the digits near the warrior.
    pub is_dark: bool,
    /// The screen shows a sum in place of each digit.
    pub has_sums: bool,
    pub is_endless: bool,
}

impl Level {
    pub const STANDARD: Self = Self {
        seconds: 60,
        herd: &[Plain; 4],
        walls: Walls([0; 8]),
        has_combos: false,
        rush_seconds: 0,
        is_shifting: false,
        is_dark: false,
        has_sums: false,
        is_endless: false,
    };
    pub(super) const SUMS: Self = Self { has_sums: true, ..Self::STANDARD };
    pub(super) const ENDLESS: Self =
        Self { seconds: 600, has_combos: true, is_endless: true, ..Self::STANDARD };
}

const fn hunt(herd: &'static [Kind]) -> Level {
    Level { seconds: 45, herd, has_combos: true, ..Level::STANDARD }
}

const fn with_rush(herd: &'static [Kind]) -> Level {
    Level { rush_seconds: 10, ..hunt(herd) }
}

// The four tiles in the middle are never walls, since the warrior starts on one.
const PENS: Walls = Walls([
    0b0000_0000,
    0b0110_0110,
    0b0100_0010,
    0b0000_0000,
    0b0000_0000,
    0b0100_0010,
    0b0110_0110,
    0b0000_0000,
]);
const MAZE: Walls = Walls([
    0b0000_1000,
    0b0110_1010,
    0b0010_0010,
    0b1010_0110,
    0b0000_0000,
    0b0111_0110,
    0b0001_0100,
    0b0100_0001,
]);
const PILLARS: Walls = Walls([
    0b0000_0000,
    0b0100_0100,
    0b0001_0000,
    0b0000_0010,
    0b0100_0000,
    0b0000_1000,
    0b0010_0010,
    0b0000_0000,
]);
const CASTLE: Walls = Walls([
    0b1000_0001,
    0b0000_0000,
    0b0011_0100,
    0b0000_0100,
    0b0010_0000,
    0b0010_1100,
    0b0000_0000,
    0b1000_0001,
]);

stages! { Level:
    "stage-1" numwarrior_stage_1 [500, 1200, 1900] numwarrior_stage_1_idea
    => Level { has_combos: false, ..hunt(&[Plain; 10]) };

    "stage-2" numwarrior_stage_2 [500, 1500, 2800] numwarrior_stage_2_idea
    => Level { has_combos: false, ..hunt(&[Gold, Gold, Plain, Plain, Plain, Plain]) };

    "stage-3" numwarrior_stage_3 [600, 1800, 3000] numwarrior_stage_3_idea
    => hunt(&[Plain; 6]);

    "stage-4" numwarrior_stage_4 [700, 2100, 3250] numwarrior_stage_4_idea
    => Level { walls: PENS, ..hunt(&[Plain, Plain, Plain, Plain, Plain, Gold]) };

    "stage-5" numwarrior_stage_5 [300, 1700, 3000] numwarrior_stage_5_idea
    => hunt(&[Runner, Runner, Runner, Plain, Plain, Plain]);

    "stage-6" numwarrior_stage_6 [800, 2700, 4500] numwarrior_stage_6_idea
    => with_rush(&[Plain, Plain, Plain, Runner, Gold]);

    "stage-7" numwarrior_stage_7 [700, 1800, 3250] numwarrior_stage_7_idea
    => hunt(&[Boar, Boar, Plain, Plain, Plain]);

    "stage-8" numwarrior_stage_8 [1000, 1900, 3250] numwarrior_stage_8_idea
    => hunt(&[Knight, Knight, Knight, Plain, Plain]);

    "stage-9" numwarrior_stage_9 [1500, 3000, 5250] numwarrior_stage_9_idea
    => Level { is_shifting: true, ..with_rush(&[Plain, Plain, Plain, Gold]) };

    "stage-10" numwarrior_stage_10 [2100, 4250, 7000] numwarrior_stage_10_idea
    => Level { seconds: 60, ..hunt(&[King, Plain, Plain]) };

    "stage-11" numwarrior_stage_11 [1200, 3000, 6000] numwarrior_stage_11_idea
    => Level { walls: MAZE, ..with_rush(&[Runner, Runner, Runner, Gold, Plain]) };

    "stage-12" numwarrior_stage_12 [1200, 2100, 4250] numwarrior_stage_12_idea
    => Level { is_dark: true, walls: PILLARS, ..hunt(&[Plain, Plain, Knight, Gold]) };

    "stage-13" numwarrior_stage_13 [1100, 1900, 3750] numwarrior_stage_13_idea
    => Level { has_sums: true, ..with_rush(&[Plain, Plain, Plain, Knight, Knight]) };

    "stage-14" numwarrior_stage_14 [1700, 3000, 6000] numwarrior_stage_14_idea
    => Level { walls: PILLARS, is_shifting: true, ..with_rush(&[Boar; 5]) };

    "stage-15" numwarrior_stage_15 [3250, 5250, 10000] numwarrior_stage_15_idea
    => Level {
        seconds: 60,
        walls: CASTLE,
        is_shifting: true,
        ..with_rush(&[King, Knight, Boar, Runner, Gold])
    };
}

pub(super) const SUMS_IDEA: Key = keys::numwarrior_stage_sums_idea;
pub(super) const ENDLESS_IDEA: Key = keys::numwarrior_stage_endless_idea;
pub(super) const ENDLESS_OPENING_TICKS: u32 = ticks_in(30_000);

/// The herd that arrives in the endless game after that many captures.
pub(super) fn endless_herd(captures: u32) -> &'static [Kind] {
    const HERDS: [&[Kind]; 7] = [
        &[Plain; 6],
        &[Plain, Plain, Plain, Gold, Gold],
        &[Plain, Plain, Plain, Runner, Runner],
        &[Plain, Plain, Plain, Boar, Boar],
        &[Plain, Plain, Gold, Knight, Knight],
        &[King, Plain, Plain, Runner],
        &[King, Knight, Boar, Runner, Gold],
    ];
    HERDS[(captures as usize / 8).min(HERDS.len() - 1)]
}

/// The time that a capture earns in the endless game, after that many others.
pub(super) fn endless_bonus_ticks(captures: u32) -> u32 {
    ticks_in(3000 * 40 / (40 + captures))
}
