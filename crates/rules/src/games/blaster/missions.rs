//! The stages, `easy` and `endless`. Each is a mission: Arcade's robots in waves of its own, with
//! upgrades, cover, a checkpoint at each boss, and a bomb for a hero who stands still.

use recess_words::{Key, keys};

use super::Kind::{self, Baron, Boiler, Buzzard, Crab, Lobber, Roller, Sniper, Trooper};
use super::{Map, Weapon};
use crate::stages::stages;
use crate::{TICKS_PER_SECOND, ticks_in};

#[derive(Debug, PartialEq, Eq)]
pub struct Mission {
    pub waves: &'static [Wave],
    /// The waves come round again, harder each time.
    pub is_endless: bool,
    /// `None` leaves the choice to the player.
    pub map: Option<Map>,
    pub weapon: Weapon,
    pub lives: u32,
    pub has_cover: bool,
    /// How hard the robots hit, where Arcade is 100.
    pub(super) damage_per_cent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave {
    pub(super) ticks: u32,
    pub(super) ticks_between: u32,
    /// The groups that can arrive. They come once in order, and then at random.
    pub(super) groups: &'static [&'static [Kind]],
    /// With its health, where Arcade's is 100.
    pub(super) boss: Option<(Kind, u32)>,
}

impl Mission {
    /// Each kind that comes, with the bosses first.
    pub fn robots(&self) -> impl Iterator<Item = Kind> {
        let is_in = |wave: &Wave, kind| {
            wave.boss.is_some_and(|(boss, _)| boss == kind)
                || wave.groups.iter().any(|group| group.contains(&kind))
        };
        let kinds = [Boiler, Baron, Crab, Lobber, Sniper, Buzzard, Roller, Trooper];
        kinds.into_iter().filter(move |&kind| self.waves.iter().any(|wave| is_in(wave, kind)))
    }

    /// The wave with that number, from 1.
    pub(super) fn wave(&self, number: u32) -> Wave {
        let count = self.waves.len() as u32;
        let (laps, wave) = ((number - 1) / count, self.waves[((number - 1) % count) as usize]);
        Wave {
            ticks_between: wave.ticks_between * 2 / (2 + laps),
            boss: wave.boss.map(|(boss, health)| (boss, health * (1 + laps))),
            ..wave
        }
    }

    pub(super) fn damage_per_cent(&self, wave: u32) -> u32 {
        self.damage_per_cent + if self.is_endless { 12 * wave } else { 0 }
    }
}

const fn wave(seconds: u32, ms_between: u32, groups: &'static [&'static [Kind]]) -> Wave {
    Wave {
        ticks: seconds * TICKS_PER_SECOND,
        ticks_between: ticks_in(ms_between),
        groups,
        boss: None,
    }
}

impl Wave {
    const fn then(self, boss: Kind, health_per_cent: u32) -> Self {
        Self { boss: Some((boss, health_per_cent)), ..self }
    }
}

const fn mission(map: Map, damage_per_cent: u32, waves: &'static [Wave]) -> Mission {
    let (map, weapon) = (Some(map), Weapon::Blaster);
    Mission { waves, is_endless: false, map, weapon, lives: 3, has_cover: true, damage_per_cent }
}

const TROOPERS: &[&[Kind]] = &[&[Trooper], &[Trooper, Trooper]];
const ROLLERS: &[&[Kind]] = &[&[Roller], &[Trooper], &[Roller, Trooper]];
const FLOCKS: &[&[Kind]] = &[&[Buzzard], &[Buzzard, Buzzard], &[Trooper, Buzzard]];
const RANKS: &[&[Kind]] =
    &[&[Trooper, Trooper, Trooper], &[Roller, Roller], &[Trooper, Trooper, Sniper]];
const SNIPERS: &[&[Kind]] = &[&[Sniper], &[Sniper, Trooper], &[Sniper, Buzzard]];
const LOBBERS: &[&[Kind]] = &[&[Lobber], &[Lobber, Trooper], &[Lobber, Buzzard], &[Roller, Lobber]];
const THE_GANG: &[&[Kind]] = &[
    &[Trooper, Trooper, Buzzard],
    &[Roller, Sniper],
    &[Buzzard, Lobber],
    &[Sniper, Buzzard, Trooper],
    &[Roller, Lobber],
];

stages! { Mission:
    "stage-1" blaster_stage_1 [3100, 3700, 4200] blaster_stage_1_idea
    => Mission { has_cover: false, ..mission(Map::Desert, 60, &[wave(22, 4000, TROOPERS), wave(22, 3000, TROOPERS)]) };

    "stage-2" blaster_stage_2 [2700, 3200, 3900] blaster_stage_2_idea
    => mission(Map::Desert, 60, &[wave(25, 4000, ROLLERS), wave(25, 3000, ROLLERS)]);

    "stage-3" blaster_stage_3 [3400, 4400, 4800] blaster_stage_3_idea
    => Mission { weapon: Weapon::Scatter, ..mission(Map::Forest, 70, &[wave(25, 3500, FLOCKS), wave(25, 2500, FLOCKS)]) };

    "stage-4" blaster_stage_4 [4900, 6600, 7400] blaster_stage_4_idea
    => mission(Map::Desert, 80, &[wave(22, 3500, ROLLERS), wave(15, 3000, SNIPERS).then(Crab, 80)]);

    "stage-5" blaster_stage_5 [4200, 5700, 6800] blaster_stage_5_idea
    => Mission { weapon: Weapon::Lance, ..mission(Map::Forest, 100, &[wave(25, 4000, RANKS), wave(25, 3000, RANKS)]) };

    "stage-6" blaster_stage_6 [5900, 8000, 9100] blaster_stage_6_idea
    => mission(Map::Forest, 100, &[wave(25, 3500, LOBBERS), wave(20, 3000, LOBBERS).then(Baron, 90)]);

    "stage-7" blaster_stage_7 [4400, 6000, 7400] blaster_stage_7_idea
    => Mission {
        lives: 1,
        has_cover: false,
        ..mission(Map::Desert, 110, &[wave(20, 3000, SNIPERS), wave(20, 2500, RANKS), wave(25, 3000, THE_GANG)])
    };

    "stage-8" blaster_stage_8 [10000, 13500, 15000] blaster_stage_8_idea
    => mission(Map::Forest, 120, &[
        wave(5, 5000, TROOPERS).then(Crab, 100),
        wave(5, 5000, FLOCKS).then(Baron, 100),
        wave(5, 5000, ROLLERS).then(Boiler, 90),
    ]);

    "stage-9" blaster_stage_9 [12000, 16500, 21500] blaster_stage_9_idea
    => mission(Map::Desert, 140, &[
        wave(20, 2500, RANKS),
        wave(20, 2500, LOBBERS).then(Baron, 70),
        wave(20, 2200, THE_GANG),
        wave(20, 2000, THE_GANG).then(Boiler, 140),
    ]);
}

pub(super) static EASY: Mission = Mission {
    map: None,
    lives: 5,
    ..mission(
        Map::Desert,
        60,
        &[wave(25, 5000, TROOPERS), wave(25, 4500, ROLLERS), wave(25, 4500, FLOCKS).then(Crab, 50)],
    )
};
pub(super) const EASY_IDEA: Key = keys::blaster_stage_easy_idea;

pub(super) static ENDLESS: Mission = Mission {
    map: None,
    is_endless: true,
    ..mission(
        Map::Desert,
        70,
        &[
            wave(20, 3500, ROLLERS),
            wave(20, 3000, FLOCKS).then(Crab, 70),
            wave(20, 3000, SNIPERS),
            wave(20, 3000, LOBBERS).then(Baron, 80),
            wave(20, 3000, RANKS),
            wave(20, 2500, THE_GANG).then(Boiler, 90),
        ],
    )
};
pub(super) const ENDLESS_IDEA: Key = keys::blaster_stage_endless_idea;
