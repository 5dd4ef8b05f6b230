//! The course of a run: waves, bosses, lost lives and the end.

use alloc::vec::Vec;

use super::bosses::BOSSES;
use super::enemies::Kind::{self, Buzzard, Lobber, Roller, Sniper, Trooper};
use super::geometry::PX;
use super::hero::Hero;
use super::missions::Wave;
use super::{Attack, Blaster, Event, Level};
use crate::TICKS_PER_SECOND;

pub const WAVES: u32 = 3;
pub(crate) const ARCADE_LIVES: u32 = 3;
pub(super) const START_X: i32 = 200 * PX;
/// A boss that lasts this long costs a life.
const BOSS_TICKS: u32 = 120 * TICKS_PER_SECOND;
const INTERLUDE_TICKS: u32 = 100;
const CHOOSING_TICKS: u32 = 15 * TICKS_PER_SECOND;
const LONGEST_ENDLESS_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// No attack reaches the hero this early in a wave, while the player is still finding the keys.
const GRACE_TICKS: u32 = 200;
const POINTS_PER_SPARE_SECOND: u32 = 20;
const POINTS_PER_LIFE: u32 = 1000;
const MISSION_POINTS: u32 = 1500;
const MISSION_POINTS_PER_LIFE: u32 = 200;
const MOST_ENEMIES: usize = 7;
/// Arcade's enemies come in pairs, from a longer list in each wave.
const PAIRS: [&[Kind]; 10] = [
    &[Trooper, Trooper],
    &[Roller, Trooper],
    &[Trooper, Buzzard],
    &[Sniper, Trooper],
    &[Lobber, Trooper],
    &[Buzzard, Buzzard],
    &[Roller, Sniper],
    &[Buzzard, Lobber],
    &[Sniper, Buzzard],
    &[Roller, Lobber],
];
const PAIRS_BY_WAVE: [usize; WAVES as usize] = [4, 7, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Wave,
    Boss,
    /// The pause after a boss, or after a mission's wave.
    Cleared,
    /// The hero is picking an upgrade.
    Choosing,
    /// The pause after a life is lost.
    Fallen,
    Over,
}

pub(super) fn longest_ticks(level: &Level) -> u32 {
    if let Some(mission) = level.mission {
        let lengths = mission.waves.iter().map(|wave| {
            wave.ticks + wave.boss.map_or(0, |_| BOSS_TICKS) + INTERLUDE_TICKS + CHOOSING_TICKS
        });
        let with_retries =
            lengths.clone().sum::<u32>() + (mission.lives - 1) * lengths.max().unwrap_or(0);
        return if mission.is_endless { LONGEST_ENDLESS_TICKS } else { with_retries };
    }
    let wave_ticks = level.timing.wave_seconds * TICKS_PER_SECOND;
    match level.is_arcade {
        true => (WAVES + ARCADE_LIVES - 1) * (wave_ticks + BOSS_TICKS + INTERLUDE_TICKS),
        false => WAVES * wave_ticks + INTERLUDE_TICKS,
    }
}

impl Blaster {
    /// `None` in the endless game.
    pub fn wave_count(&self) -> Option<u32> {
        match self.level.mission {
            Some(mission) => (!mission.is_endless).then_some(mission.waves.len() as u32),
            None => Some(WAVES),
        }
    }

    pub(super) fn mission_wave(&self) -> Option<Wave> {
        Some(self.level.mission?.wave(self.wave))
    }

    fn boss_of_wave(&self) -> Option<Kind> {
        match self.mission_wave() {
            Some(wave) => Some(wave.boss?.0),
            None => self.level.is_arcade.then(|| BOSSES[self.wave as usize - 1]),
        }
    }

    pub fn ticks_in_act(&self) -> u32 {
        self.now - self.act_since
    }

    /// The ticks left in the current wave, boss fight or pause.
    pub fn ticks_left(&self) -> u32 {
        let length = match self.act {
            Act::Wave => self
                .mission_wave()
                .map_or(self.level.timing.wave_seconds * TICKS_PER_SECOND, |wave| wave.ticks),
            Act::Choosing => CHOOSING_TICKS,
            Act::Boss => BOSS_TICKS,
            Act::Cleared | Act::Fallen => INTERLUDE_TICKS,
            Act::Over => 0,
        };
        length.saturating_sub(self.ticks_in_act())
    }

    pub fn boss(&self) -> Option<&super::Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind.is_boss())
    }

    pub(super) fn send_enemies(&mut self) {
        let timing = self.level.timing;
        let seconds =
            timing.seconds_between.saturating_sub(timing.decrease_seconds * (self.wave - 1)).max(1);
        let (ticks, planned) = (self.ticks_in_act(), self.mission_wave());
        let interval = planned.map_or(seconds * TICKS_PER_SECOND, |wave| wave.ticks_between);
        if self.act != Act::Wave || !ticks.is_multiple_of(interval) {
            return;
        }
        if !self.level.is_arcade {
            return self.spawn(Trooper, 0);
        }
        if ticks == 0 {
            self.latest_attack = (Attack::Whistle, self.now + GRACE_TICKS);
        }
        let groups = planned
            .map_or_else(|| &PAIRS[..PAIRS_BY_WAVE[self.wave as usize - 1]], |wave| wave.groups);
        // A wave with new enemies opens by showing them one kind at a time.
        let (arrival, known) = (ticks / interval, groups.len() as u32);
        let is_in_order = (self.wave == 1 || planned.is_some()) && arrival < known;
        let group = groups[if is_in_order { arrival } else { self.dice.below(known) } as usize];
        let room = MOST_ENEMIES.saturating_sub(self.enemies.len());
        for (place, &kind) in (0..).zip(group).take(room) {
            self.spawn(kind, place * 110 * PX);
        }
    }

    pub(super) fn move_on(&mut self, events: &mut Vec<Event>) {
        let (is_time, has_mission) = (self.ticks_left() == 0, self.level.mission.is_some());
        let next = match self.act {
            _ if self.wave_count().is_none() && self.now >= LONGEST_ENDLESS_TICKS => self.survive(),
            Act::Boss if self.boss().is_none() => {
                self.score += self.ticks_left() / TICKS_PER_SECOND * POINTS_PER_SPARE_SECOND;
                Act::Cleared
            }
            Act::Wave | Act::Boss if self.hero.health == 0 => Act::Fallen,
            Act::Choosing if is_time || self.offers.is_empty() => {
                self.take_upgrade(0);
                Act::Wave
            }
            _ if !is_time => return,
            Act::Wave if self.boss_of_wave().is_some() => Act::Boss,
            Act::Wave if has_mission => Act::Cleared,
            Act::Wave | Act::Cleared | Act::Choosing => self.complete_wave(),
            Act::Boss => Act::Fallen,
            Act::Fallen if self.lives > 0 => self.return_to_checkpoint(),
            Act::Fallen | Act::Over => Act::Over,
        };
        (self.act, self.act_since) = (next, self.now);
        events.push(Event::Began(next));
        match next {
            Act::Boss => {
                if has_mission {
                    self.checkpoint = (Act::Boss, self.score + self.combo);
                }
                self.clear_the_field(events);
                self.drop_pack();
                self.boss_of_wave().into_iter().for_each(|boss| self.spawn(boss, 0));
            }
            Act::Cleared => self.clear_the_field(events),
            Act::Choosing => self.offer_upgrades(),
            Act::Fallen => self.lives -= 1,
            Act::Over => self.bank_combo(),
            Act::Wave => self.send_enemies(),
        }
    }

    fn clear_the_field(&mut self, events: &mut Vec<Event>) {
        self.bullets.clear();
        let wreck = |enemy: super::Enemy| Event::Destroyed {
            kind: enemy.kind,
            at: enemy.figure().body.centre,
            points: 0,
        };
        events.extend(self.enemies.drain(..).map(wreck));
    }

    fn complete_wave(&mut self) -> Act {
        self.figures.waves_completed = self.wave;
        if Some(self.wave) == self.wave_count() {
            return self.survive();
        }
        if self.level.is_arcade {
            self.hero.health = self.hero.build.health;
        }
        (self.wave, self.checkpoint) = (self.wave + 1, (Act::Wave, self.score + self.combo));
        if self.level.mission.is_some() { Act::Choosing } else { Act::Wave }
    }

    fn survive(&mut self) -> Act {
        self.figures.survived = true;
        self.score += match self.level.mission {
            Some(_) => MISSION_POINTS + self.lives * MISSION_POINTS_PER_LIFE,
            None if self.level.is_arcade => self.lives * POINTS_PER_LIFE,
            None => 0,
        };
        Act::Over
    }

    /// Losing a life also takes back the points since the checkpoint, or dying would be a way to earn
    /// them twice.
    fn return_to_checkpoint(&mut self) -> Act {
        let (act, score) = self.checkpoint;
        self.hero = Hero::new(self.hero.build, self.view.at.x + START_X, self.hero.controls);
        (self.score, self.combo, self.stand) = (score, 0, Default::default());
        self.enemies.clear();
        self.bullets.clear();
        act
    }
}
