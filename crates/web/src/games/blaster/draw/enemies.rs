//! The Rust Gang. Each is drawn facing right from its own place, and then mirrored.

use js_sys::Math::sin;
use recess_rules::games::blaster::attacks::barrel_length;
use recess_rules::games::blaster::geometry::PX;
use recess_rules::games::blaster::{Attack, Enemy, Kind};

use super::painter::INK;
use super::rig::{self, Legs, Pose};
use super::{GROUND, Moment, bosses, on_screen, part_prefix};
use crate::browser::prefers_reduced_motion;

/// Makes the rig's shoulder as high as a sniper's beam.
const SNIPER_SIZE: f64 = 1.3;

/// How an enemy is just now. Each number but the angle runs from 0 to 1.
pub(super) struct EnemyPose {
    pub wind_up: Option<f64>,
    pub gun_angle: f64,
    pub recoil: f64,
    pub flinch: f64,
    /// How far it has come, in pixels, if it is on the move.
    pub walked: Option<f64>,
}

fn bearing(moment: &Moment, enemy: &Enemy) -> EnemyPose {
    let (x, mount) = (moment.place(enemy.track).0, enemy.track.at + enemy.kind.traits().mount);
    let since_attack = enemy.last_attack.map(|last| last.strikes_at);
    let aimed =
        enemy.wind_up.or(enemy.last_attack.filter(|_| moment.fading(since_attack, 20.0) > 0.0));
    let angle_to = |right: i32, up: i32| super::slant(right.into(), up.into());
    EnemyPose {
        wind_up: enemy.wind_up.map(|wind_up| {
            1.0 - (f64::from(wind_up.strikes_at) - moment.ticks())
                / f64::from(wind_up.attack.wind_up_ticks())
        }),
        gun_angle: aimed.map_or(18.0, |aimed| match aimed.attack {
            Attack::Bolt => angle_to(mount.x - aimed.target.x, aimed.target.y - mount.y),
            Attack::Beam => angle_to(barrel_length(enemy.kind), aimed.target.y - mount.y),
            Attack::Bomb | Attack::Whistle => -63.0,
            _ => 42.0,
        }),
        recoil: moment.fading(since_attack, 9.0),
        flinch: moment.fading(enemy.hurt_at, 9.0),
        walked: (enemy.track.at.x != enemy.track.was.x).then_some(-x),
    }
}

pub(super) fn draw(moment: &Moment, enemy: &Enemy) {
    let ((x, y), painter, bearing) =
        (moment.place(enemy.track), moment.painter, bearing(moment, enemy));
    let traits = enemy.kind.traits();
    painter.shadow((x, GROUND), f64::from(traits.figure.body.half.x / PX) + 12.0);
    let tremble = bearing
        .wind_up
        .filter(|_| !prefers_reduced_motion())
        .map_or(0.0, |done| sin(moment.ticks() * 1.7) * done * 2.0);
    painter.at((x + bearing.flinch * 5.0 + tremble, y), 0.0, || {
        painter.scale(-1.0, 1.0);
        if enemy.kind.is_boss() {
            bosses::draw(moment, enemy.kind, &bearing)
        } else {
            lesser(moment, enemy, &bearing)
        }
    });
    let head = traits.figure.head;
    let above =
        (x + on_screen(head.centre).0, y - f64::from((head.centre.y + head.half.y) / PX) - 20.0);
    if !enemy.kind.is_boss() && enemy.health < traits.health && enemy.charge.is_none() {
        let (left, full) = (above.0 - 20.0, f64::from(enemy.health) / f64::from(traits.health));
        painter.edged_line((left, above.1), (left + 40.0, above.1), 5.0, INK);
        painter.line((left, above.1), (left + 40.0 * full, above.1), 5.0, "#ff7a59");
    }
    if let Some(done) = bearing.wind_up {
        // Above a boss it would be under the display.
        let place = if enemy.kind.is_boss() {
            (above.0 - 78.0, above.1 + 46.0)
        } else {
            (above.0, above.1 - 22.0)
        };
        painter.at(place, 0.0, || {
            let size = (done * 6.0).clamp(0.1, 1.0);
            painter.scale(size, size);
            painter.part("warning", (0.0, 0.0), 0.0);
        });
    }
}

fn lesser(moment: &Moment, enemy: &Enemy, bearing: &EnemyPose) {
    let (painter, ticks) = (moment.painter, moment.ticks());
    let hop = bearing.walked.map_or(0.0, |walked| sin(walked / 9.0).abs());
    match enemy.kind {
        Kind::Roller if enemy.charge.is_some() || bearing.wind_up.is_some() => {
            painter.part(
                "roller-ball",
                (0.0, -24.0),
                ticks * 22.0 * bearing.wind_up.map_or(1.0, |_| 0.6),
            );
        }
        Kind::Roller => {
            painter.part("roller-walk", (0.0, -24.0 - hop * 4.0), hop * 5.0 - bearing.flinch * 12.0)
        }
        Kind::Buzzard => {
            let flap = if enemy.charge.is_some() { -42.0 } else { sin(ticks / 3.0) * 32.0 - 10.0 };
            painter.part("buzzard-wing", (4.0, -7.0), flap + 22.0);
            painter.part("buzzard-body", (0.0, 0.0), -bearing.flinch * 20.0);
            painter.part("buzzard-wing", (-4.0, -5.0), flap);
        }
        Kind::Lobber => painter.at((0.0, -hop * 12.0), 0.0, || {
            let squat = bearing.wind_up.unwrap_or(0.0) * 0.18 - bearing.recoil * 0.15;
            painter.scale(1.0 + squat, 1.0 - squat);
            painter.part(
                "lobber-barrel",
                (-14.0, -38.0),
                if bearing.wind_up.is_some() || bearing.recoil > 0.0 { -63.0 } else { -100.0 },
            );
            painter.part("lobber-body", (0.0, 0.0), -bearing.flinch * 8.0);
        }),
        kind => {
            let size = if kind == Kind::Sniper { SNIPER_SIZE } else { 1.0 };
            painter.scale(size, size);
            let pose = Pose {
                legs: bearing.walked.map_or(Legs::Standing, |walked| Legs::Walking(walked * 1.5)),
                arm_angle: bearing.gun_angle,
                recoil: bearing.recoil,
                flare: bearing.recoil,
                flinch: bearing.flinch,
                muzzle: f64::from(barrel_length(kind) / PX) / size,
            };
            rig::draw(painter, part_prefix(kind), &pose);
        }
    }
}
