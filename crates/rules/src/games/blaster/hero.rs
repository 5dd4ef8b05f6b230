//! Walking, dodging, shooting and getting hurt.

use alloc::vec::Vec;

use super::bullets::{Bullet, BulletKind};
use super::geometry::{FULL_TURN, Figure, PX, Point, Track, VIEW_WIDTH, hitbox, point};
use super::{Act, Blaster, Controls, Event, HeroName, Input, Weapon};

pub const SHOULDER: Point = point(0, 86);
pub const ARM_LENGTH: i32 = 56 * PX;
const STANDING: Figure = Figure { head: hitbox(0, 17, 96, 132), body: hitbox(0, 16, 0, 96) };
const CROUCHING: Figure = Figure { head: hitbox(0, 17, 56, 86), body: hitbox(0, 16, 0, 56) };
const JUMP_SPEED: i32 = 11 * PX;
const GRAVITY: i32 = PX / 2;
/// A jump or a shot that is pressed up to this many ticks too early still happens.
const WISH_TICKS: u32 = 6;
const LEFT_EDGE: i32 = 34 * PX;
/// Walking beyond this scrolls the view.
const SCROLL_LINE: i32 = 380 * PX;
/// The view stands still for a boss, and this keeps the hero out of its reach.
const BOSS_LINE: i32 = 520 * PX;
const BULLET_SPEED: i32 = 22 * PX;
/// The aim between two of the scatter gun's bullets.
const SCATTER: u16 = 9;

/// What a hero can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    pub health: u32,
    pub speed: i32,
    pub magazine: u32,
    pub reload_ticks: u32,
    pub weapon: Weapon,
    pub(super) ticks_per_shot: u32,
    /// Nothing hurts for this long after a hit.
    safe_ticks: u32,
}

impl Build {
    pub(super) fn of(is_arcade: bool, hero: HeroName) -> Self {
        let arcade = Self {
            health: 100,
            speed: 4 * PX,
            magazine: 12,
            reload_ticks: 66,
            weapon: Weapon::Blaster,
            ticks_per_shot: 12,
            safe_ticks: 30,
        };
        match hero {
            _ if !is_arcade => Self { magazine: 30, reload_ticks: 300, safe_ticks: 0, ..arcade },
            HeroName::Smuggler => Self { speed: 5 * PX, reload_ticks: 36, ..arcade },
            HeroName::Copilot => Self { health: 120, ..arcade },
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hero {
    pub build: Build,
    pub track: Track,
    pub controls: Controls,
    pub health: u32,
    pub bullets: u32,
    pub is_crouching: bool,
    /// The tick at which the current reload will finish.
    pub reloaded_at: Option<u32>,
    pub fired_at: Option<u32>,
    /// The line of the lance's latest shot.
    pub lanced: Track,
    pub hurt_at: Option<u32>,
    rising_speed: i32,
    jumps_until: u32,
    fires_until: u32,
}

impl Hero {
    pub(super) fn new(build: Build, x: i32, controls: Controls) -> Self {
        Self {
            build,
            track: Track::still(Point { x, y: 0 }),
            controls,
            health: build.health,
            bullets: build.magazine,
            is_crouching: false,
            reloaded_at: None,
            fired_at: None,
            lanced: Track::default(),
            hurt_at: None,
            rising_speed: 0,
            jumps_until: 0,
            fires_until: 0,
        }
    }

    pub fn figure(&self) -> Figure {
        if self.is_crouching { CROUCHING } else { STANDING }.at(self.track.at)
    }

    pub fn is_jumping(&self) -> bool {
        self.track.at.y > 0
    }

    fn reload(&mut self, now: u32, events: &mut Vec<Event>) {
        if self.reloaded_at.is_none() && self.bullets < self.build.magazine {
            self.reloaded_at = Some(now + self.build.reload_ticks);
            events.push(Event::Reloading);
        }
    }

    pub(super) fn obey(&mut self, input: Input, now: u32, events: &mut Vec<Event>) {
        match input {
            Input::Walk(way) => self.controls.walk = way,
            Input::Aim(aim) => self.controls.aim = aim,
            Input::Crouch(is_held) => self.controls.crouch = is_held,
            Input::Jump => self.jumps_until = now + WISH_TICKS,
            Input::Reload => self.reload(now, events),
            Input::Pick(_) => {}
            Input::Fire(false) => self.controls.fire = false,
            Input::Fire(true) => {
                (self.controls.fire, self.fires_until) = (true, now + WISH_TICKS);
                events.extend(
                    (self.bullets == 0 && self.reloaded_at.is_none()).then_some(Event::Empty),
                );
            }
        }
    }
}

impl Blaster {
    pub(super) fn move_hero(&mut self, events: &mut Vec<Event>) {
        let hero = &mut self.hero;
        hero.is_crouching = hero.controls.crouch && !hero.is_jumping();
        if self.now <= hero.jumps_until && !hero.is_jumping() && !hero.is_crouching {
            (hero.rising_speed, hero.jumps_until) = (JUMP_SPEED, 0);
            events.push(Event::Jumped);
        }
        let pace = if hero.is_crouching { hero.build.speed / 3 } else { hero.build.speed };
        hero.track.step(Point { x: i32::from(hero.controls.walk) * pace, y: hero.rising_speed });
        hero.track.at.y = hero.track.at.y.max(0);
        hero.rising_speed = if hero.is_jumping() { hero.rising_speed - GRAVITY } else { 0 };

        let (left, x) = (self.view.at.x, &mut hero.track.at.x);
        *x = (*x).clamp(left + LEFT_EDGE, left + BOSS_LINE);
        // After a boss the hero may be beyond the line, and the view catches up gently.
        let scroll = (*x - left - SCROLL_LINE).clamp(0, 2 * hero.build.speed);
        self.view.step(Point { x: if self.act == Act::Boss { 0 } else { scroll }, y: 0 });
    }

    pub(super) fn work_the_gun(&mut self, events: &mut Vec<Event>) {
        let (hero, now) = (&mut self.hero, self.now);
        if hero.reloaded_at.take_if(|done| *done <= now).is_some() {
            hero.bullets = hero.build.magazine;
            events.push(Event::Reloaded);
        }
        let has_one_in_flight = self.bullets.iter().any(|bullet| bullet.kind == BulletKind::Hero);
        let wait_ticks = hero.build.ticks_per_shot * hero.build.weapon.damage_and_wait().1 / 100;
        let is_ready = hero.bullets > 0
            && hero.reloaded_at.is_none()
            && hero.fired_at.is_none_or(|last| now - last >= wait_ticks)
            && (self.level.is_arcade || !has_one_in_flight);
        let is_dodging = hero.is_crouching || hero.is_jumping();
        if !(hero.controls.fire || now <= hero.fires_until) || !is_ready || is_dodging {
            return;
        }
        (hero.bullets, hero.fired_at, hero.fires_until) = (hero.bullets - 1, Some(now), 0);
        events.push(Event::Fired);
        match hero.bullets {
            0 if self.level.is_arcade => hero.reload(now, events),
            0 => events.push(Event::Empty),
            _ => {}
        }
        self.fire(events);
    }

    /// A shot starts at the shoulder, so that it can hit an enemy who is nearer than the muzzle.
    fn fire(&mut self, events: &mut Vec<Event>) {
        let (shoulder, aim) = (self.hero.track.at + SHOULDER, self.hero.controls.aim);
        let reaching =
            |aim, length| Track { was: shoulder, at: shoulder + Point::along(aim, length) };
        let bullet = |aim: u16| Bullet {
            kind: BulletKind::Hero,
            track: reaching(aim, ARM_LENGTH),
            velocity: Point::along(aim, BULLET_SPEED),
        };
        match self.hero.build.weapon {
            Weapon::Blaster => self.bullets.push(bullet(aim)),
            Weapon::Scatter => {
                self.bullets.extend([aim, aim + SCATTER, aim + FULL_TURN - SCATTER].map(bullet))
            }
            Weapon::Lance => {
                self.hero.lanced = reaching(aim, VIEW_WIDTH);
                self.pierce(self.hero.lanced, events);
            }
        }
    }

    pub(super) fn hurt_hero(&mut self, damage: u32, at: Point, events: &mut Vec<Event>) {
        let hero = &mut self.hero;
        let is_safe = hero.hurt_at.is_some_and(|last| self.now - last < hero.build.safe_ticks);
        if is_safe || self.level.is_harmless {
            return;
        }
        let damage = damage
            * self.level.mission.map_or(100, |mission| mission.damage_per_cent(self.wave))
            / 100;
        (hero.health, hero.hurt_at) = (hero.health.saturating_sub(damage), Some(self.now));
        self.bank_combo();
        events.push(Event::Hurt { at, damage });
    }
}
