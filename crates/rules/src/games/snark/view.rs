//! What the hunter knows.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{BonusItem, Clue, GameObject, Item, Kit, Quarry, Snark, Square, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    Empty,
    Snark,
    Nest,
    Ammo,
    Cannon,
    Hint,
    Boojum,
}

impl From<Option<GameObject>> for Cell {
    fn from(object: Option<GameObject>) -> Self {
        match object {
            None => Self::Empty,
            Some(GameObject::Snark) => Self::Snark,
            Some(GameObject::Item(Item::Nest(_))) => Self::Nest,
            Some(GameObject::Item(Item::Hint(_))) => Self::Hint,
            Some(GameObject::Item(Item::Bonus(BonusItem::Ammo(_)))) => Self::Ammo,
            Some(GameObject::Item(Item::Bonus(BonusItem::Cannon(_)))) => Self::Cannon,
        }
    }
}

/// A shot and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub target: Square,
    /// The radius of the cannon that fired it, or 0 for an ordinary shot.
    pub radius: u8,
    pub caught: u32,
    /// In reading order.
    pub items: Vec<Item>,
    /// How many Snarks came out of nests.
    pub released: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub size: u8,
    pub shots: u32,
    pub caught: u32,
    pub at_large: u32,
    /// By row and then column. `None` until searched.
    pub cells: Vec<Vec<Option<Cell>>>,
    pub cannons: Vec<u8>,
    pub clues: Vec<Clue>,
    /// For each clue, whether a catch, a nest or a find has since put it in doubt.
    pub overtaken: Vec<bool>,
    pub last_shot: Option<Shot>,
    /// Once the hunt is over, the row and column of every Snark, caught or not.
    pub snarks: Option<Vec<[u8; 2]>>,
    /// Once the hunt is over, the items that were never found.
    pub missed_items: Option<Vec<(u8, u8, Cell)>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expedition: Option<ExpeditionView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExpeditionView {
    /// The number of this swamp, from 1.
    pub swamp: u32,
    pub swamps: u32,
    /// How many Snarks the later swamps hold.
    pub snarks_ahead: u32,
    pub is_skittish: bool,
    /// By row and then column.
    pub terrain: Vec<Vec<Terrain>>,
    /// What the hunter must pick from before going on to the next swamp.
    pub kit: Vec<Kit>,
    /// Given once the hunt is over, or to a hunter with a lantern.
    pub boojum: Option<Square>,
}

impl ExpeditionView {
    fn of(game: &Snark) -> Option<Self> {
        let trek = game.trek.as_ref()?;
        let row = |row| (0..game.size).map(|col| game.patch(Square { row, col }).terrain).collect();
        Some(Self {
            swamp: trek.swamp as u32 + 1,
            swamps: trek.route.len() as u32,
            snarks_ahead: trek
                .route
                .iter()
                .skip(trek.swamp + 1)
                .map(|plan| u32::from(plan.snarks))
                .sum(),
            is_skittish: trek.route.get(trek.swamp)?.is_skittish,
            terrain: (0..game.size).map(row).collect(),
            kit: game.kit_on_offer(),
            boojum: trek.boojum.filter(|_| game.is_revealed || trek.has_lantern),
        })
    }
}

impl View {
    pub(super) fn of(game: &Snark) -> Self {
        let (size, player) = (game.size, game.player());
        let cell = |square| {
            Some(game.patch(square)).filter(|patch| patch.is_searched).map(|patch| {
                if game.boojum() == Some(square) { Cell::Boojum } else { patch.object.into() }
            })
        };
        let snarks = Square::all(size)
            .filter(|&square| game.patch(square).object == Some(GameObject::Snark));
        let missed = |square: Square| (square.row, square.col, game.patch(square).object.into());
        let (clues, overtaken) = game.clues.iter().copied().unzip();
        Self {
            size,
            shots: player.shots,
            caught: player.caught,
            at_large: game.at_large().count() as u32,
            cells: (0..size)
                .map(|row| (0..size).map(|col| cell(Square { row, col })).collect())
                .collect(),
            cannons: player.cannons.clone(),
            clues,
            overtaken,
            last_shot: game.last_shot.clone(),
            snarks: game
                .is_revealed
                .then(|| snarks.map(|square| [square.row, square.col]).collect()),
            missed_items: game
                .is_revealed
                .then(|| game.hiding(Some(Quarry::Item)).map(missed).collect()),
            expedition: ExpeditionView::of(game),
        }
    }

    pub fn terrain(&self, square: Square) -> Terrain {
        let row = self.expedition.as_ref().and_then(|way| way.terrain.get(usize::from(square.row)));
        row.and_then(|row| row.get(usize::from(square.col))).copied().unwrap_or_default()
    }

    /// Those at large in this swamp, and all those in the swamps ahead.
    pub fn snarks_left(&self) -> u32 {
        self.at_large + self.expedition.as_ref().map_or(0, |way| way.snarks_ahead)
    }

    pub fn has_met_the_boojum(&self) -> bool {
        self.cells.iter().flatten().any(|&cell| cell == Some(Cell::Boojum))
    }

    pub fn is_won(&self) -> bool {
        self.snarks_left() == 0 && !self.has_met_the_boojum()
    }

    pub fn cell(&self, square: Square) -> Option<Cell> {
        *self.cells.get(usize::from(square.row))?.get(usize::from(square.col))?
    }
}
