//! What is in flight.

use recess_rules::games::blaster::hero::ARM_LENGTH;
use recess_rules::games::blaster::{Attack, BulletKind, Weapon};

use super::{Moment, on_screen, slant};
use crate::games::blaster::effects::{PINK, WHITE, YELLOW};

const LANCE_GLOW_TICKS: f64 = 14.0;

pub(super) fn draw(moment: &Moment) {
    let painter = moment.painter;
    let (beam, glow) =
        (moment.game.hero.lanced, moment.fading(moment.game.hero.fired_at, LANCE_GLOW_TICKS));
    if moment.game.hero.build.weapon == Weapon::Lance && glow > 0.0 {
        let muzzle = on_screen(beam.was + (beam.at - beam.was).with_length(ARM_LENGTH * 3 / 2));
        painter.edged_line(muzzle, on_screen(beam.at), 12.0 * glow, "#6fe3ff");
        painter.line(muzzle, on_screen(beam.at), 4.0 * glow, WHITE);
    }
    for bullet in &moment.game.bullets {
        let (place, heading) =
            (moment.place(bullet.track), slant(bullet.velocity.x.into(), bullet.velocity.y.into()));
        let (length, width, colour) = match bullet.kind {
            BulletKind::Hero => (24.0, 7.0, YELLOW),
            BulletKind::Enemy { attack: Attack::Beam, .. } => (70.0, 11.0, PINK),
            BulletKind::Enemy { attack: Attack::Bolt, .. } => (18.0, 10.0, PINK),
            BulletKind::Enemy { attack, .. } => {
                let (name, spin) =
                    if attack == Attack::Saw { ("saw", 20.0) } else { ("bomb", 7.0) };
                painter.part(name, place, -moment.ticks() * spin);
                continue;
            }
        };
        painter.at(place, heading, || {
            painter.edged_line((-length, 0.0), (0.0, 0.0), width, colour);
            painter.line((-length / 2.0, 0.0), (0.0, 0.0), width / 3.0, WHITE);
        });
    }
}
