//! An expedition: several swamps in a row. Spare shots are carried over, and the hunter picks a piece of
//! kit between one swamp and the next.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::game::Patch;
use super::{Clue, Direction, GameObject, Quarry, Snark, Square, Terrain};
use crate::Stage;

pub const KIT_SHOTS: u32 = 2;
pub(super) const RUN_LENGTHS: core::ops::RangeInclusive<u8> = 2..=4;
/// Skittish Snarks tire, so that a chase always ends.
const RUNS_PER_SNARK: u32 = 2;

/// The swamps of an expedition, in order.
pub type Route = &'static [SwampPlan];

#[derive(Debug, PartialEq, Eq)]
pub struct SwampPlan {
    /// A row of [`Terrain`] for each line. It is turned and flipped at random.
    pub(super) map: &'static [&'static str],
    pub snarks: u8,
    /// The hunter gets these on arriving.
    pub shots: u32,
    /// A Snark runs when a shot misses right beside it.
    pub is_skittish: bool,
}

impl SwampPlan {
    pub fn size(&self) -> u8 {
        self.map.len() as u8
    }

    pub fn has(&self, terrain: Terrain) -> bool {
        self.map.iter().any(|row| row.bytes().map(Terrain::drawn_as).any(|at| at == terrain))
    }
}

/// A preset that is an expedition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expedition {
    pub id: &'static str,
    pub stage: &'static Stage<Route>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kit {
    Ammo,
    /// The next shot searches 3 × 3 squares.
    Cannon,
    /// Names the row or the column of a Snark.
    Spyglass,
    /// Shows where the Boojum is.
    Lantern,
}

/// How far an expedition has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Trek {
    pub route: Route,
    /// From 0.
    pub swamp: usize,
    pub boojum: Option<Square>,
    pub has_lantern: bool,
    runs_left: u32,
}

impl Trek {
    pub fn new(route: Route) -> Self {
        Self { route, swamp: 0, boojum: None, has_lantern: false, runs_left: 0 }
    }

    fn next_swamp(&self) -> Option<&'static SwampPlan> {
        self.route.get(self.swamp + 1)
    }
}

impl Snark {
    /// Lays out the swamp that the trek has reached.
    pub(super) fn arrive(&mut self) -> Option<()> {
        let plan = self.trek.as_ref().and_then(|trek| trek.route.get(trek.swamp))?;
        let (size, [is_turned, flips_rows, flips_columns]) =
            (plan.size(), [(); 3].map(|()| self.dice.below(2) == 1));
        let patch = |Square { row, col }| {
            let flipped = |line: u8, flips| usize::from(if flips { size - 1 - line } else { line });
            let (row, col) = if is_turned { (col, row) } else { (row, col) };
            let drawn =
                plan.map[flipped(row, flips_rows)].as_bytes().get(flipped(col, flips_columns));
            Patch {
                terrain: drawn.copied().map(Terrain::drawn_as).unwrap_or_default(),
                ..Patch::default()
            }
        };
        (self.size, self.grid) = (size, Square::all(size).map(patch).collect());
        (self.clues, self.last_shot) = Default::default();
        self.player.shots += plan.shots;
        let is_bubbling = |&square: &Square| self.patch(square).terrain == Terrain::Bubbles;
        let bubbles = Vec::from_iter(Square::all(size).filter(is_bubbling));
        let trek = self.trek.as_mut()?;
        trek.boojum = self.dice.pick(&bubbles);
        trek.runs_left = if plan.is_skittish { RUNS_PER_SNARK * u32::from(plan.snarks) } else { 0 };
        (0..plan.snarks).try_for_each(|_| self.release_a_snark())
    }

    /// There is none to pick until the swamp is cleared, nor after the last one.
    pub(super) fn kit_on_offer(&self) -> Vec<Kit> {
        let is_cleared = self.at_large().next().is_none() && !self.has_met_the_boojum();
        let next = self
            .trek
            .as_ref()
            .and_then(Trek::next_swamp)
            .filter(|_| is_cleared && !self.is_revealed);
        let count = next.map_or(0, |next| 3 + usize::from(next.has(Terrain::Bubbles)));
        [Kit::Ammo, Kit::Cannon, Kit::Spyglass, Kit::Lantern][..count].into()
    }

    pub(super) fn move_on_with(&mut self, kit: Kit) -> Option<()> {
        let trek = self.trek.as_mut()?;
        (trek.swamp, trek.has_lantern) = (trek.swamp + 1, kit == Kit::Lantern);
        self.arrive();
        match kit {
            Kit::Ammo => self.player.shots += KIT_SHOTS,
            Kit::Cannon => self.player.cannons.push(1),
            Kit::Spyglass => self.give_hint(Quarry::Snark),
            Kit::Lantern => {}
        }
        Some(())
    }

    pub(super) fn boojum(&self) -> Option<Square> {
        self.trek.as_ref()?.boojum
    }

    pub(super) fn has_met_the_boojum(&self) -> bool {
        self.boojum().is_some_and(|lair| self.patch(lair).is_searched)
    }

    /// Lets a skittish Snark beside the miss run off in a straight line, and returns its tracks.
    pub(super) fn startle(&mut self, miss: Square) -> Option<Clue> {
        self.trek.as_ref().filter(|trek| trek.runs_left > 0)?;
        let from = self.at_large().find(|snark| snark.is_within(1, miss))?;
        let tracks_to = |to| {
            Some(Clue::Tracks {
                row: from.row,
                col: from.col,
                tracks: Direction::between(from, to)?,
            })
        };
        let is_a_run = |&to: &Square| tracks_to(to).is_some_and(|tracks| tracks.covers(to));
        let ends = Vec::from_iter(self.hiding(None).filter(is_a_run));
        let to = self.dice.pick(&ends)?;
        self.trek.as_mut()?.runs_left -= 1;
        self.patch_mut(from).object = None;
        self.patch_mut(to).object = Some(GameObject::Snark);
        tracks_to(to)
    }
}
