//! The kinds of pig: where they arrive, and what they do by themselves.

use alloc::vec::Vec;

use super::{Event, NumWarrior, Tile};
use crate::ticks_in;

pub const TRAMPLE_POINTS: u32 = 50;
const GOLD_TICKS: u32 = ticks_in(7000);
const RUNNER_STEP_TICKS: u32 = ticks_in(1300);
/// A runner stands still while the warrior is further away than this.
const RUNNER_SIGHT: u8 = 3;
const BOAR_WARNING_TICKS: u32 = ticks_in(1300);
const BOAR_DIZZY_TICKS: u32 = ticks_in(3000);
pub(super) const KINGS_LOCKS: u8 = 3;
/// The king leaps at least this many steps.
const KINGS_LEAP: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// Worth more, and leaves after a while.
    Gold,
    /// Steps away from the warrior.
    Runner,
    /// Charges along a row or a column at the warrior.
    Boar,
    /// Has a lock, whose code must be typed before it can be caught.
    Knight,
    /// Has a longer lock, and leaps away until several have been opened.
    King,
}

impl Kind {
    pub(super) fn code_length(self) -> usize {
        match self {
            Self::Knight => 3,
            Self::King => 5,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pig {
    pub kind: Kind,
    pub tile: Tile,
    /// Where a boar is about to charge to.
    pub charges_to: Option<Tile>,
    pub is_dizzy: bool,
    /// How many of the king's locks have been opened.
    pub(super) locks_opened: u8,
    acts_at: u32,
}

impl Pig {
    /// What catching it is worth, before any combo or rush.
    pub fn points(&self) -> u32 {
        match self.kind {
            Kind::Plain => 100,
            Kind::Runner | Kind::Boar => 150,
            Kind::Knight => 200,
            Kind::King if self.locks_opened + 1 == KINGS_LOCKS => 1000,
            Kind::Gold | Kind::King => 300,
        }
    }
}

impl NumWarrior {
    fn is_free(&self, tile: Tile) -> bool {
        tile != self.warrior && self.pig_on(tile).is_none() && !self.level.walls.has(tile)
    }

    fn pick_free_tile(&mut self, is_suitable: impl Fn(Tile) -> bool) -> Option<Tile> {
        let free =
            Vec::from_iter(Tile::all().filter(|&tile| self.is_free(tile) && is_suitable(tile)));
        self.dice.pick(&free)
    }

    /// There is only one king at a time.
    pub(super) fn release(&mut self, kind: Kind) {
        let has_king = self.pigs.iter().any(|pig| pig.kind == Kind::King);
        let kind = if kind == Kind::King && has_king { Kind::Plain } else { kind };
        let acts_at = self.now + if kind == Kind::Gold { GOLD_TICKS } else { RUNNER_STEP_TICKS };
        let Some(tile) = self.pick_free_tile(|_| true) else { return };
        self.pigs.push(Pig {
            kind,
            tile,
            charges_to: None,
            is_dizzy: false,
            locks_opened: 0,
            acts_at,
        });
    }

    pub(super) fn let_the_king_leap(&mut self, king: Pig) {
        let tile = self.pick_free_tile(|tile| tile.steps_to(king.tile) >= KINGS_LEAP);
        self.pigs.extend(tile.map(|tile| Pig {
            tile,
            locks_opened: king.locks_opened + 1,
            ..king
        }));
    }

    /// A pig that the warrior is standing on can do nothing.
    pub(super) fn move_pigs(&mut self, events: &mut Vec<Event>) {
        let (now, warrior) = (self.now, self.warrior);
        let is_due = |pig: &Pig| pig.acts_at <= now && pig.tile != warrior;
        self.pigs.retain(|pig| !(pig.kind == Kind::Gold && is_due(pig)));
        for index in 0..self.pigs.len() {
            let pig = self.pigs[index];
            self.pigs[index] = match pig.kind {
                Kind::Runner if is_due(&pig) => self.flee(pig),
                Kind::Boar if is_due(&pig) => self.charge(pig, events),
                _ => pig,
            };
        }
    }

    fn flee(&mut self, pig: Pig) -> Pig {
        let (warrior, distance) = (self.warrior, pig.tile.steps_to(self.warrior));
        let is_further =
            |tile: Tile| tile.steps_to(pig.tile) == 1 && tile.steps_to(warrior) > distance;
        let tile = (distance <= RUNNER_SIGHT).then(|| self.pick_free_tile(is_further)).flatten();
        Pig { tile: tile.unwrap_or(pig.tile), acts_at: self.now + RUNNER_STEP_TICKS, ..pig }
    }

    fn charge(&mut self, boar: Pig, events: &mut Vec<Event>) -> Pig {
        let (from, warrior) = (boar.tile, self.warrior);
        let lane = move |to: Tile| Tile::all().filter(move |tile| tile.is_between(from, to));
        let Some(to) = boar.charges_to else {
            // The lane runs past the warrior as far as it is clear, so the way out is to the side.
            let is_clear = |&to: &Tile| lane(to).all(|tile| !self.level.walls.has(tile));
            let ends = Tile::all().filter(|&to| warrior.is_between(from, to)).filter(is_clear);
            let charges_to = ends.max_by_key(|to| to.steps_to(from));
            let acts_at = self.now + charges_to.map_or(0, |_| BOAR_WARNING_TICKS);
            events.extend(charges_to.map(|_| Event::BoarSnorted));
            return Pig { charges_to, is_dizzy: false, acts_at, ..boar };
        };
        // A warrior who is opening a lock cannot step aside.
        if warrior.is_between(from, to) && self.lock.is_none() {
            (self.score, self.combo) = (self.score.saturating_sub(TRAMPLE_POINTS), 0);
            events.push(Event::Trampled);
        }
        let tile =
            lane(to).filter(|&tile| self.is_free(tile)).max_by_key(|tile| tile.steps_to(from));
        let acts_at = self.now + BOAR_DIZZY_TICKS;
        Pig { tile: tile.unwrap_or(from), charges_to: None, is_dizzy: true, acts_at, ..boar }
    }
}
