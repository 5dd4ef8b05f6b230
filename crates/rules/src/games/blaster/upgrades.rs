//! A mission's weapons, and what the hero can pick between its waves.

use alloc::vec::Vec;

use super::Blaster;
use super::geometry::PX;

pub const OFFERS: u8 = 3;
const MOST_SPEED: i32 = 7 * PX;
const LEAST_TICKS_PER_SHOT: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Blaster,
    /// Fires three weaker bullets in a fan.
    Scatter,
    /// Hits at once everything in its line, even through armour.
    Lance,
}

impl Weapon {
    /// The damage of each hit, and the wait between shots, where the blaster's are 100.
    pub(super) fn damage_and_wait(self) -> (u32, u32) {
        match self {
            Self::Blaster => (100, 100),
            Self::Scatter => (80, 180),
            Self::Lance => (200, 250),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    Gun(Weapon),
    Armour,
    Magazine,
    Boots,
    Trigger,
}

impl Blaster {
    /// One is always another gun, and it comes last so that a player who picks nothing keeps theirs.
    pub(super) fn offer_upgrades(&mut self) {
        let build = self.hero.build;
        let is_of_use = |upgrade: &Upgrade| match upgrade {
            Upgrade::Boots => build.speed < MOST_SPEED,
            Upgrade::Trigger => build.ticks_per_shot > LEAST_TICKS_PER_SHOT,
            _ => true,
        };
        let perks = [Upgrade::Armour, Upgrade::Magazine, Upgrade::Boots, Upgrade::Trigger];
        self.offers = perks.into_iter().filter(is_of_use).collect();
        self.dice.shuffle(&mut self.offers);
        self.offers.truncate(usize::from(OFFERS) - 1);
        let guns = [Weapon::Blaster, Weapon::Scatter, Weapon::Lance];
        let others = Vec::from_iter(guns.into_iter().filter(|&gun| gun != build.weapon));
        self.offers.extend(self.dice.pick(&others).map(Upgrade::Gun));
    }

    /// Does nothing unless there is an offer in that place.
    pub(super) fn take_upgrade(&mut self, place: u8) {
        let Some(&upgrade) = self.offers.get(usize::from(place)) else { return };
        let build = &mut self.hero.build;
        match upgrade {
            Upgrade::Gun(weapon) => build.weapon = weapon,
            Upgrade::Armour => build.health += 30,
            Upgrade::Magazine => build.magazine += 8,
            Upgrade::Boots => build.speed += PX,
            Upgrade::Trigger => build.ticks_per_shot -= 2,
        }
        (self.hero.health, self.hero.bullets) = (build.health, build.magazine);
        self.offers.clear();
    }
}
