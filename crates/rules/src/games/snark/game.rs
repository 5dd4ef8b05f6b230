//! The game, which owns the grid and all that is hidden in it.

use alloc::vec;
use alloc::vec::Vec;

use super::expedition::Trek;
use super::{
    Axis, BonusItem, Clue, Direction, GameObject, Item, ItemFactory, Preferences, Quarry, Route,
    Shot, Square, Terrain,
};
use crate::{Dice, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub shots: u32,
    pub caught: u32,
    /// The radii of the cannons in hand, the next to fire first.
    pub cannons: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Patch {
    pub object: Option<GameObject>,
    pub is_searched: bool,
    pub terrain: Terrain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) size: u8,
    pub(super) grid: Vec<Patch>,
    pub(super) player: Player,
    /// Every clue so far, each with whether a later catch, nest or find has put it in doubt.
    pub(super) clues: Vec<(Clue, bool)>,
    pub(super) last_shot: Option<Shot>,
    pub(super) is_revealed: bool,
    pub(super) dice: Dice,
    /// Set on an expedition.
    pub(super) trek: Option<Trek>,
}

impl Game {
    pub fn new(preferences: Preferences, factory: &ItemFactory, seed: &Seed) -> Self {
        let Preferences { size, snarks, items } = preferences;
        let mut dice = Dice::new(seed);
        let mut objects = vec![GameObject::Snark; snarks.into()];
        objects.extend((2..size).filter(|_| items).filter_map(|_| factory.make(&mut dice)));
        let mut squares: Vec<Square> = Square::all(size).collect();
        dice.shuffle(&mut squares);
        Self::laid_out(preferences, squares.into_iter().zip(objects), dice)
    }

    pub(super) fn on_expedition(route: Route, seed: &Seed) -> Self {
        let mut game = Self::laid_out(Preferences::default(), [], Dice::new(seed));
        (game.player.shots, game.trek) = (0, Some(Trek::new(route)));
        game.arrive();
        game
    }

    /// A swamp with its objects in given places, as for a lesson or a test.
    pub fn laid_out(
        preferences: Preferences,
        objects: impl IntoIterator<Item = (Square, GameObject)>,
        dice: Dice,
    ) -> Self {
        let size = preferences.size;
        let mut game = Self {
            size,
            grid: vec![Patch::default(); usize::from(size).pow(2)],
            player: Player { shots: preferences.starting_shots(), caught: 0, cannons: Vec::new() },
            clues: Vec::new(),
            last_shot: None,
            is_revealed: false,
            dice,
            trek: None,
        };
        for (square, object) in
            objects.into_iter().filter(|(square, _)| square.row.max(square.col) < size)
        {
            game.patch_mut(square).object = Some(object);
        }
        game
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub(super) fn patch(&self, square: Square) -> Patch {
        self.grid[usize::from(square.row) * usize::from(self.size) + usize::from(square.col)]
    }

    pub(super) fn patch_mut(&mut self, square: Square) -> &mut Patch {
        &mut self.grid[usize::from(square.row) * usize::from(self.size) + usize::from(square.col)]
    }

    pub(super) fn unsearched(&self) -> impl Iterator<Item = Square> {
        let is_open = |patch: Patch| !patch.is_searched && patch.terrain != Terrain::Rock;
        Square::all(self.size).filter(move |&square| is_open(self.patch(square)))
    }

    /// The unsearched squares that hide this, or with `None` the empty ones.
    pub(super) fn hiding(&self, quarry: Option<Quarry>) -> impl Iterator<Item = Square> {
        self.unsearched()
            .filter(|&square| Some(square) != self.boojum())
            .filter(move |&square| self.patch(square).object.map(GameObject::quarry) == quarry)
    }

    pub(super) fn at_large(&self) -> impl Iterator<Item = Square> {
        self.hiding(Some(Quarry::Snark))
    }

    pub(super) fn reveal(&mut self) {
        self.is_revealed = true;
    }

    /// The squares are searched, then nests hatch, then come the hints and the clue.
    pub(super) fn shoot(&mut self, target: Square) {
        let radius = if self.player.cannons.is_empty() { 0 } else { self.player.cannons.remove(0) };
        let mut shot = Shot { target, radius, caught: 0, items: Vec::new(), released: 0 };
        let squares: Vec<Square> =
            self.unsearched().filter(|square| square.is_within(radius, target)).collect();
        for square in squares {
            self.search(square, &mut shot);
        }
        let (terrain, is_a_miss) =
            (self.patch(target).terrain, shot.caught == 0 && shot.items.is_empty());
        if is_a_miss {
            self.player.shots = self.player.shots.saturating_sub(terrain.cost());
        }
        let tracks =
            (is_a_miss && !self.has_met_the_boojum()).then(|| self.startle(target)).flatten();
        for item in &shot.items {
            if let Item::Nest(snarks) = *item {
                shot.released += (0..snarks).filter_map(|_| self.release_a_snark()).count() as u32;
            }
        }
        if shot.caught + shot.released > 0 || tracks.is_some() {
            self.overtake(|clue| clue.quarry() == Quarry::Snark);
        }
        for item in &shot.items {
            if let Item::Hint(quarry) = *item {
                self.give_hint(quarry);
            }
        }
        if let Some(tracks) = tracks {
            self.clues.push((tracks, false));
        } else if self.patch(target).object != Some(GameObject::Snark) && terrain != Terrain::Mist {
            self.take_bearing(target);
        }
        self.last_shot = Some(shot);
    }

    fn search(&mut self, square: Square, shot: &mut Shot) {
        self.patch_mut(square).is_searched = true;
        match self.patch(square).object {
            None => {}
            Some(GameObject::Snark) => {
                shot.caught += 1;
                self.player.caught += 1;
            }
            Some(GameObject::Item(item)) => {
                shot.items.push(item);
                self.overtake(|clue| clue.quarry() == Quarry::Item && clue.covers(square));
                match item {
                    Item::Bonus(BonusItem::Ammo(shots)) => self.player.shots += u32::from(shots),
                    Item::Bonus(BonusItem::Cannon(radius)) => self.player.cannons.push(radius),
                    Item::Nest(_) | Item::Hint(_) => {}
                }
            }
        }
    }

    fn overtake(&mut self, is_affected: impl Fn(Clue) -> bool) {
        for (clue, is_overtaken) in &mut self.clues {
            *is_overtaken |= is_affected(*clue);
        }
    }

    fn pick_hiding(&mut self, quarry: Option<Quarry>) -> Option<Square> {
        let squares: Vec<Square> = self.hiding(quarry).collect();
        self.dice.pick(&squares)
    }

    pub(super) fn release_a_snark(&mut self) -> Option<()> {
        let square = self.pick_hiding(None)?;
        self.patch_mut(square).object = Some(GameObject::Snark);
        Some(())
    }

    pub(super) fn give_hint(&mut self, hint: Quarry) {
        let line = self.pick_hiding(Some(hint)).zip(self.dice.pick(&[Axis::Row, Axis::Col]));
        let (axis, index) = line.map(|(square, axis)| (axis, axis.of(square))).unzip();
        self.clues.push((Clue::Hint { hint, axis, index }, false));
    }

    /// Of Snarks that are equally near, `min_by_key` gives the first in reading order.
    fn take_bearing(&mut self, from: Square) -> Option<()> {
        let nearest = self.at_large().min_by_key(|snark| snark.distance_squared(from))?;
        let (Square { row, col }, direction) = (from, Direction::between(from, nearest)?);
        if self.patch(from).terrain == Terrain::Lookout {
            self.clues.push((Clue::Distance { row, col, steps: from.steps_to(nearest) }, false));
        }
        self.clues.push((Clue::Bearing { row, col, direction }, false));
        Some(())
    }
}
