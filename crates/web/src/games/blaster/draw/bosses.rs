//! The three bosses, facing right.

use js_sys::Math::sin;
use recess_rules::games::blaster::Kind;
use recess_rules::games::blaster::attacks::barrel_length;
use recess_rules::games::blaster::geometry::{PX, Point};

use super::enemies::EnemyPose;
use super::{Moment, part_prefix};

pub(super) fn draw(moment: &Moment, boss: Kind, bearing: &EnemyPose) {
    let (painter, traits, ticks) = (moment.painter, boss.traits(), moment.ticks());
    let part = |name: &str, place, angle| {
        painter.part(&format!("{}-{name}", part_prefix(boss)), place, angle)
    };
    // The rules' figures face left, with `y` going up.
    let mirrored = |point: Point| (-f64::from(point.x / PX), -f64::from(point.y / PX));
    let step =
        |leg: f64| bearing.walked.map_or(0.0, |_| sin(ticks / 7.0 + leg * std::f64::consts::PI));
    let breath = sin(ticks / 16.0) * 2.0;
    match boss {
        Kind::Crab => {
            part("body", (0.0, breath), 0.0);
            for (leg, x) in [(0.0, -72.0), (1.0, -30.0), (2.0, 30.0), (3.0, 72.0)] {
                painter.at((x, -60.0 - step(leg).max(0.0) * 6.0), step(leg) * 12.0, || {
                    painter.scale(-f64::signum(x), 1.0);
                    part("limb", (0.0, 0.0), 0.0);
                });
            }
        }
        Kind::Baron => {
            part("limb", (-122.0, breath), ticks * 24.0);
            part("body", (0.0, breath), 0.0);
        }
        _ => {
            for (leg, x) in [(0.0, -35.0), (1.0, 35.0)] {
                part("limb", (x, -95.0 - step(leg).max(0.0) * 8.0), step(leg) * 9.0);
            }
            part("body", (0.0, breath), 0.0);
        }
    }
    let (x, y) = mirrored(traits.figure.head.centre);
    part(
        if bearing.wind_up.is_some() { "head-angry" } else { "head" },
        (x, y + 3.0 + breath * 1.5),
        -bearing.flinch * 9.0,
    );
    painter.at(mirrored(traits.mount), bearing.gun_angle, || {
        part("gun", (-14.0 * bearing.recoil, 0.0), 0.0);
        if bearing.recoil > 0.4 {
            painter.part("flash", (f64::from(barrel_length(boss) / PX) - 10.0, 0.0), 0.0);
        }
    });
}
