//! What falls from the sky in a mission: a crate to hide behind, and a bomb for a hero who stands still.

use super::geometry::{Hitbox, PX, Point, Track, VIEW_TOP, hitbox, point};
use super::{Act, Attack, Blaster, Bullet, BulletKind};
use crate::ticks_in;

pub const CRATE_STRENGTH: u32 = 4;
const CRATE_EVERY_TICKS: u32 = ticks_in(10_000);
const CRATE_FALLING_SPEED: i32 = 7 * PX;
/// The hero counts as standing still while they stay this close to one spot.
const ELBOW_ROOM: i32 = 45 * PX;
const PATIENCE_TICKS: u32 = ticks_in(4500);
const BOMB_EVERY_TICKS: u32 = ticks_in(1500);
/// From this height, it takes as long to land as a lobber's bomb does.
const BOMB_HEIGHT_PX: i32 = 980;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crate {
    pub track: Track,
    /// How many more attacks it will stop.
    pub strength: u32,
}

impl Crate {
    pub fn hitbox(&self) -> Hitbox {
        hitbox(0, 30, 0, 68).at(self.track.at)
    }
}

impl Blaster {
    pub(super) fn tend_airdrops(&mut self) {
        let Some(mission) = self.level.mission else { return };
        let (x, is_fighting) = (self.hero.track.at.x, matches!(self.act, Act::Wave | Act::Boss));
        self.cover.take_if(|cover| cover.strength == 0 || cover.track.at.x < self.view.at.x);
        let is_due =
            mission.has_cover && is_fighting && self.ticks_in_act() % CRATE_EVERY_TICKS == 1;
        match &mut self.cover {
            Some(Crate { track, .. }) => {
                track.step(Point { x: 0, y: -CRATE_FALLING_SPEED.min(track.at.y) })
            }
            None if is_due => {
                let track = Track::still(Point { x: x + 170 * PX, y: VIEW_TOP });
                self.cover = Some(Crate { track, strength: CRATE_STRENGTH });
            }
            None => {}
        }
        let (spot, bomb_at) = &mut self.stand;
        if !is_fighting || (x - *spot).abs() > ELBOW_ROOM {
            (*spot, *bomb_at) = (x, self.now + PATIENCE_TICKS);
        } else if self.now >= *bomb_at {
            *bomb_at = self.now + BOMB_EVERY_TICKS;
            let target = Point { x, y: 0 };
            self.bullets.push(Bullet {
                kind: BulletKind::Enemy { attack: Attack::Bomb, target },
                track: Track::still(target + point(0, BOMB_HEIGHT_PX)),
                velocity: Point::default(),
            });
        }
    }

    /// Where the crate stops something that is going along that path, if it does.
    pub(super) fn stop_at_cover(&mut self, path: Track) -> Option<Point> {
        let cover = self.cover.as_mut().filter(|cover| cover.strength > 0)?;
        let at = cover.hitbox().entry(path)?;
        cover.strength -= 1;
        Some(at)
    }
}
