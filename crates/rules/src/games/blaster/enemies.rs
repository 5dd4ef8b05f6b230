//! The Rust Gang: their shapes, how they move, and when they attack.

use alloc::vec::Vec;

use super::attacks::{Attack, WindUp};
use super::geometry::{Figure, PX, Point, Track, VIEW_WIDTH, hitbox, point};
use super::{Blaster, Event};

/// The height of the attacks that the hero must duck.
pub(crate) const HEAD_HEIGHT: i32 = 112 * PX;
const BUMP_DAMAGE: u32 = 10;
/// In Classic, an enemy waits this long before each shot, including its first.
const CLASSIC_SHOT_TICKS: u32 = 240;
/// In Arcade, enemies run until they reach this line, so that the fight is not at the view's edge.
const HURRY_LINE: i32 = 680 * PX;
const HURRY: i32 = 3 * PX;
const ELBOW_ROOM: i32 = 95 * PX;
const OFF_SCREEN: i32 = 45 * PX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Trooper,
    Sniper,
    Roller,
    Buzzard,
    Lobber,
    Crab,
    Baron,
    Boiler,
}

pub struct Traits {
    pub health: u32,
    pub figure: Figure,
    /// Where its gun turns.
    pub mount: Point,
    speed: i32,
    /// The enemy stops this far from the left of the view. With `None` it walks at the hero.
    post_px: Option<i32>,
    height_px: i32,
}

impl Kind {
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Crab | Self::Baron | Self::Boiler)
    }

    /// The size, speed and health of this kind of enemy. Its shape is given facing left.
    pub const fn traits(self) -> Traits {
        let (health, head, body, mount, speed_tenths, post_px, height_px) = match self {
            Self::Trooper => {
                (100, hitbox(0, 21, 96, 138), hitbox(0, 19, 0, 96), point(0, 86), 11, None, 0)
            }
            Self::Sniper => (
                100,
                hitbox(0, 24, 125, 178),
                hitbox(0, 18, 0, 125),
                point(0, 112),
                22,
                Some(840),
                0,
            ),
            Self::Roller => {
                (150, hitbox(-22, 12, 10, 38), hitbox(4, 24, 0, 46), point(0, 24), 25, Some(700), 0)
            }
            Self::Buzzard => (
                50,
                hitbox(-24, 15, -14, 20),
                hitbox(10, 26, -18, 20),
                point(0, 0),
                35,
                Some(800),
                310,
            ),
            Self::Lobber => (
                150,
                hitbox(-16, 22, 36, 64),
                hitbox(0, 38, 0, 38),
                point(14, 38),
                18,
                Some(790),
                0,
            ),
            Self::Crab => (
                1600,
                hitbox(-20, 38, 138, 204),
                hitbox(0, 98, 0, 138),
                point(-60, 90),
                22,
                Some(790),
                0,
            ),
            Self::Baron => (
                2200,
                hitbox(-30, 38, 50, 118),
                hitbox(0, 112, -52, 50),
                point(-50, -40),
                26,
                Some(790),
                240,
            ),
            Self::Boiler => (
                3400,
                hitbox(-10, 38, 230, 298),
                hitbox(0, 80, 0, 230),
                point(-20, 170),
                18,
                Some(800),
                0,
            ),
        };
        Traits {
            health,
            figure: Figure { head, body },
            mount,
            speed: speed_tenths * PX / 10,
            post_px,
            height_px,
        }
    }

    /// The only attack of an enemy that is not a boss, and the ticks that it rests before each use.
    fn habit(self) -> (Attack, u32) {
        match self {
            Self::Sniper => (Attack::Beam, 110),
            Self::Roller => (Attack::Roll, 0),
            Self::Buzzard => (Attack::Swoop, 0),
            Self::Lobber => (Attack::Bomb, 130),
            _ => (Attack::Bolt, 110),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Enemy {
    pub kind: Kind,
    pub track: Track,
    pub health: u32,
    pub full_health: u32,
    pub wind_up: Option<WindUp>,
    /// A roll or a swoop that is under way. It never turns back.
    pub charge: Option<Attack>,
    pub last_attack: Option<WindUp>,
    pub hurt_at: Option<u32>,
    pub arrived_at: u32,
    /// How many attacks it has made.
    pub attacks: u32,
    pub(super) rests_until: u32,
}

impl Enemy {
    pub fn figure(&self) -> Figure {
        self.kind.traits().figure.at(self.track.at)
    }

    /// A rolling ball cannot be hurt, so it has to be jumped.
    pub fn is_armoured(&self) -> bool {
        self.charge == Some(Attack::Roll)
    }

    fn step(&self, game: &Blaster) -> Point {
        let (hero_x, view_x, now) = (game.hero.track.at.x, game.view.at.x, game.now);
        let (Traits { speed, post_px, height_px, mount, .. }, at) =
            (self.kind.traits(), self.track.at);
        let is_hurrying =
            game.level.is_arcade && !self.kind.is_boss() && at.x > view_x + HURRY_LINE;
        let speed = if is_hurrying { speed + HURRY } else { speed };
        if let Some(charge) = self.charge {
            return Point { x: -charge.speed(), y: 0 };
        }
        let height = match self.wind_up.map(|wind_up| wind_up.attack) {
            Some(Attack::Swoop | Attack::Beam) if height_px > 0 => HEAD_HEIGHT - mount.y,
            _ => height_px * PX,
        };
        let x = match post_px {
            // At this point `game.enemies` holds only the enemies that arrived before this one.
            None if game.level.is_arcade
                && game.enemies.iter().any(|other| {
                    other.kind == self.kind && (0..ELBOW_ROOM).contains(&(at.x - other.track.at.x))
                }) =>
            {
                0
            }
            None => (hero_x - at.x).clamp(-speed, speed),
            Some(_) if self.wind_up.is_some() => 0,
            Some(post_px) if self.kind.is_boss() => {
                (view_x + (post_px + super::bosses::sway_px(now)) * PX - at.x).clamp(-speed, speed)
            }
            // The offset keeps enemies of the same kind from standing on one spot.
            Some(post_px) => (view_x + (post_px - (self.arrived_at % 7) as i32 * 18) * PX - at.x)
                .clamp(-speed, 0),
        };
        Point { x, y: (height - at.y).clamp(-6 * PX, 6 * PX) }
    }
}

impl Blaster {
    /// Puts an enemy just beyond the right of the view, and `gap` further.
    pub(super) fn spawn(&mut self, kind: Kind, gap: i32) {
        let Traits { health, height_px, figure, .. } = kind.traits();
        let boss = self.mission_wave().and_then(|wave| wave.boss).filter(|&(boss, _)| boss == kind);
        let health = health * boss.map_or(100, |(_, per_cent)| per_cent) / 100;
        let x = self.view.at.x + VIEW_WIDTH + figure.body.half.x.max(OFF_SCREEN) + gap;
        self.enemies.push(Enemy {
            kind,
            track: Track::still(Point { x, y: height_px * PX }),
            health,
            full_health: health,
            wind_up: None,
            charge: None,
            last_attack: None,
            hurt_at: None,
            arrived_at: self.now,
            attacks: 0,
            rests_until: self.now + self.first_rest(kind),
        });
        self.figures.enemies_spawned += 1;
    }

    fn first_rest(&self, kind: Kind) -> u32 {
        match kind {
            _ if !self.level.is_arcade => CLASSIC_SHOT_TICKS - Attack::Bolt.wind_up_ticks(),
            _ if kind.is_boss() => super::bosses::ENTRANCE_TICKS,
            _ => 0,
        }
    }

    /// The attack that an enemy will make next, and its rest after that.
    fn intention(&self, enemy: &Enemy) -> (Attack, u32) {
        match enemy.kind {
            _ if !self.level.is_arcade => (Attack::Bolt, self.first_rest(Kind::Trooper)),
            kind if kind.is_boss() => super::bosses::intention(enemy),
            kind => kind.habit(),
        }
    }

    pub(super) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        for mut enemy in core::mem::take(&mut self.enemies) {
            enemy.track.step(enemy.step(self));
            let (attack, rest_ticks) = self.intention(&enemy);
            if let Some(wind_up) = enemy.wind_up.take_if(|wind_up| wind_up.strikes_at <= self.now) {
                self.strike(&mut enemy, wind_up, events);
                enemy.rests_until = self.now + rest_ticks;
            } else if enemy.wind_up.is_none()
                && enemy.charge.is_none()
                && enemy.rests_until <= self.now
            {
                enemy.wind_up = self.wind_up(&enemy, attack);
                events.extend(enemy.wind_up.map(|_| Event::WoundUp(attack)));
            }
            if enemy.is_armoured() && self.stop_at_cover(enemy.track).is_some() {
                let at = enemy.figure().body.centre;
                events.push(Event::Destroyed { kind: enemy.kind, at, points: 0 });
            } else if enemy.figure().touches(self.hero.figure()) {
                let at = enemy.figure().body.centre;
                self.hurt_hero(enemy.charge.map_or(BUMP_DAMAGE, Attack::damage), at, events);
                events.push(Event::Destroyed { kind: enemy.kind, at, points: 0 });
            } else if enemy.track.at.x > self.view.at.x - OFF_SCREEN {
                self.enemies.push(enemy);
            }
        }
    }
}
