//! The hero, the reload bar and the sights.

use js_sys::Math::{cos, sin};
use recess_rules::games::blaster::geometry::{FULL_TURN, PX};
use recess_rules::games::blaster::hero::{ARM_LENGTH, SHOULDER};
use recess_words::t;

use super::painter::{INK, Painter, Place};
use super::rig::{self, Legs, Pose};
use super::{GROUND, Moment, slant};
use crate::games::blaster::effects::{WHITE, YELLOW};
use crate::games::blaster::start_screen::hero_id;

pub(super) fn draw(moment: &Moment) {
    let (hero, painter) = (&moment.game.hero, moment.painter);
    let (x, y) = moment.place(hero.track);
    let aim = f64::from(hero.controls.aim) / f64::from(FULL_TURN) * std::f64::consts::TAU;
    let (up, right) = (sin(aim), cos(aim));
    let (facing, aim_angle) = (right.signum(), slant(right.abs(), up));
    let legs = match hero.controls.walk {
        _ if hero.health == 0 || hero.is_jumping() => Legs::Jumping,
        _ if hero.is_crouching => Legs::Crouching(x),
        0 => Legs::Standing,
        _ => Legs::Walking(x * facing),
    };
    let reload = hero
        .reloaded_at
        .map(|done| 1.0 - (f64::from(done) - moment.ticks()) / f64::from(hero.build.reload_ticks));
    let pose = Pose {
        legs,
        arm_angle: if reload.is_some() && moment.fading(hero.fired_at, 7.0) == 0.0 {
            48.0 + sin(moment.ticks() / 2.5) * 12.0
        } else {
            aim_angle
        },
        recoil: moment.fading(hero.fired_at, 7.0),
        // The flash outlasts the gap between quick shots, so it never blinks more than three times
        // a second.
        flare: moment.fading(hero.fired_at, 20.0),
        flinch: if hero.health == 0 { 1.0 } else { moment.fading(hero.hurt_at, 22.0) },
        muzzle: f64::from(ARM_LENGTH / PX),
    };
    let fall = match hero.health {
        0 if moment.game.lives == 0 && moment.game.ticks_left() == 0 => 1.0,
        0 => (f64::from(moment.game.ticks_in_act()) / 22.0).min(1.0),
        _ => 0.0,
    };
    painter.shadow((x, GROUND), 34.0 - (GROUND - y) / 9.0);
    painter.at((x, y + (GROUND - 18.0 - y) * fall), -84.0 * fall * facing, || {
        painter.scale(facing, 1.0);
        if hero.health > 0 && reload.is_none() && matches!(legs, Legs::Standing | Legs::Walking(_))
        {
            aim_dots(painter, aim_angle);
        }
        // Leaning forward, the hero sits back, which keeps the head over its hitbox.
        let setback = if matches!(legs, Legs::Crouching(_)) { -26.0 } else { 0.0 };
        painter.at((setback, 0.0), 0.0, || {
            rig::draw(painter, hero_id(moment.game.options.hero), &pose)
        });
    });
    if let Some(done) = reload.filter(|_| hero.health > 0) {
        painter.edged_line((x - 30.0, y - 162.0), (x + 30.0, y - 162.0), 7.0, INK);
        painter.line(
            (x - 30.0, y - 162.0),
            (x - 30.0 + 60.0 * done.clamp(0.0, 1.0), y - 162.0),
            7.0,
            YELLOW,
        );
        painter.words(t!(blaster_reloading), (x, y - 174.0), 17.0, WHITE);
    }
}

/// For those who aim with keys or a stick, or whose finger hides the target.
fn aim_dots(painter: &Painter, angle: f64) {
    painter.at((0.0, -f64::from(SHOULDER.y / PX)), angle, || {
        for dot in (1..=9).map(f64::from) {
            painter.fade(0.75 - dot / 15.0);
            painter.line((60.0 + dot * 44.0, 0.0), (63.0 + dot * 44.0, 0.0), 4.0, WHITE);
        }
    });
}

pub(super) fn sights(painter: &Painter, (x, y): Place) {
    painter.ring((x, y), (13.0, 13.0), 3.0, WHITE);
    painter.edged_line((x, y), (x + 0.1, y), 3.0, YELLOW);
}
