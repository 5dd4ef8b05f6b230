//! Everything in flight, and what a hit does. Once fired, a bullet knows nothing of its shooter.

use alloc::vec::Vec;

use super::attacks::Attack;
use super::geometry::{Hitbox, PX, Part, Point, Track, VIEW_TOP, VIEW_WIDTH, point};
use super::{Blaster, Event};

pub(crate) const SAW_RADIUS: i32 = 20 * PX;
pub const BLAST: Point = point(62, 80);
pub(super) const BOMB_GRAVITY: i32 = PX * 2 / 5;
const LANCE_RADIUS: i32 = 3 * PX;
const SAW_DROP: i32 = 15 * PX;
const HEAD_POINTS: u32 = 20;
const BODY_POINTS: u32 = 10;
/// In a mission, a hit's points grow with the combo until they are double.
const COMBO_THAT_DOUBLES: u32 = 40;
const KILL_POINTS: u32 = 50;
const BOSS_POINTS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulletKind {
    Hero,
    Enemy { attack: Attack, target: Point },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    pub kind: BulletKind,
    pub track: Track,
    pub velocity: Point,
}

impl Blaster {
    pub(super) fn move_bullets(&mut self) {
        for bullet in &mut self.bullets {
            bullet.track.step(bullet.velocity);
            match bullet.kind {
                BulletKind::Enemy { attack: Attack::Bomb, .. } => bullet.velocity.y -= BOMB_GRAVITY,
                // A saw drops from the muzzle to the ground, and then rolls.
                BulletKind::Enemy { attack: Attack::Saw, .. } => {
                    bullet.track.at.y = SAW_RADIUS.max(bullet.track.at.y - SAW_DROP)
                }
                _ => {}
            }
        }
    }

    /// Finds what the bullets hit. Each is tested along its whole path in this tick, so that a fast
    /// one cannot pass through its target.
    pub(super) fn land_bullets(&mut self, events: &mut Vec<Event>) {
        let mut bullets = core::mem::take(&mut self.bullets);
        bullets.retain(|bullet| match bullet.kind {
            BulletKind::Enemy { attack: Attack::Bomb, target } => {
                let has_landed = bullet.track.at.y <= 0;
                if has_landed {
                    self.explode(target, events);
                }
                !has_landed
            }
            BulletKind::Enemy { attack, .. } => {
                let stopped_at = self.stop_at_cover(bullet.track);
                events.extend(stopped_at.map(|at| Event::Deflected { at }));
                stopped_at.is_none()
                    && self.hit_hero(bullet.track, attack, events).is_none()
                    && self.is_in_view(bullet.track.at)
            }
            BulletKind::Hero => {
                self.hit_enemy(bullet.track, events).is_none() && self.is_in_view(bullet.track.at)
            }
        });
        self.bullets = bullets;
    }

    fn is_in_view(&self, at: Point) -> bool {
        (0..=VIEW_WIDTH).contains(&(at.x - self.view.at.x)) && (0..=VIEW_TOP).contains(&at.y)
    }

    fn explode(&mut self, at: Point, events: &mut Vec<Event>) {
        events.push(Event::Exploded { at });
        let body = self.hero.figure().body;
        if (Hitbox { centre: at, half: BLAST }).overlaps(body) {
            self.hurt_hero(Attack::Bomb.damage(), body.centre, events);
        }
    }

    fn hit_hero(&mut self, path: Track, attack: Attack, events: &mut Vec<Event>) -> Option<()> {
        // Only the middle of a saw hurts, so that grazing its teeth is not a hit.
        let radius = if attack == Attack::Saw { SAW_RADIUS * 3 / 4 } else { 0 };
        let (part, at) = self.hero.figure().hit_by(path, radius)?;
        let factor = if (attack, part) == (Attack::Bolt, Part::Head) { 2 } else { 1 };
        self.hurt_hero(attack.damage() * factor, at, events);
        Some(())
    }

    fn hit_enemy(&mut self, path: Track, events: &mut Vec<Event>) -> Option<()> {
        let hits = self
            .enemies
            .iter()
            .enumerate()
            .filter_map(|(index, enemy)| Some((index, enemy.figure().hit_by(path, 0)?)));
        let (index, (part, at)) = hits
            .filter(|(_, (_, at))| self.is_in_view(*at))
            .min_by_key(|(_, (_, at))| (*at - path.was).length())?;
        if self.enemies[index].is_armoured() {
            events.push(Event::Deflected { at });
        } else {
            self.wound(index, part, at, events);
        }
        Some(())
    }

    /// Hits every enemy on the path. It goes from the last, since a kill takes one off the list.
    pub(super) fn pierce(&mut self, path: Track, events: &mut Vec<Event>) {
        for index in (0..self.enemies.len()).rev() {
            let hit = self.enemies[index].figure().hit_by(path, LANCE_RADIUS);
            if let Some((part, at)) = hit.filter(|&(_, at)| self.is_in_view(at)) {
                self.wound(index, part, at, events);
            }
        }
    }

    /// A hit's points follow its damage, so that no gun scores more than another.
    fn wound(&mut self, index: usize, part: Part, at: Point, events: &mut Vec<Event>) {
        let (enemy, (power, _)) =
            (&mut self.enemies[index], self.hero.build.weapon.damage_and_wait());
        let (damage, points) = match part {
            Part::Head => (50, HEAD_POINTS),
            Part::Body => (if self.level.is_arcade { 25 } else { 10 }, BODY_POINTS),
        };
        let combo = self.level.mission.map_or(0, |_| self.combo.min(COMBO_THAT_DOUBLES));
        let (damage, points) = (damage * power / 100, points * power / 100);
        let points = points + points * combo / COMBO_THAT_DOUBLES;
        (enemy.health, enemy.hurt_at) = (enemy.health.saturating_sub(damage), Some(self.now));
        self.score += points;
        self.combo += 1;
        self.figures.highest_combo = self.figures.highest_combo.max(self.combo);
        events.push(Event::Hit { at, part, damage });
        if enemy.health == 0 {
            let enemy = self.enemies.remove(index);
            let points = if enemy.kind.is_boss() { BOSS_POINTS } else { KILL_POINTS };
            self.score += points;
            events.push(Event::Destroyed {
                kind: enemy.kind,
                at: enemy.figure().body.centre,
                points,
            });
        }
    }
}
