//! What is in flight, and the warnings of what is about to be.

use recess_rules::games::blaster::attacks::barrel_length;
use recess_rules::games::blaster::bullets::BLAST;
use recess_rules::games::blaster::geometry::PX;
use recess_rules::games::blaster::{Attack, BulletKind};

use super::{GROUND, Scene, on_screen};
use crate::games::blaster::effects::{PINK, WHITE, YELLOW};

pub(super) fn draw(scene: &Scene) {
    let painter = scene.painter;
    for bullet in &scene.game.bullets {
        let (place, heading) = (
            scene.place(bullet.track),
            f64::from(-bullet.velocity.y).atan2(bullet.velocity.x.into()),
        );
        let (length, width, colour) = match bullet.kind {
            BulletKind::Hero => (24.0, 7.0, YELLOW),
            BulletKind::Enemy { attack: Attack::Beam, .. } => (70.0, 11.0, PINK),
            BulletKind::Enemy { attack: Attack::Bolt, .. } => (18.0, 10.0, PINK),
            BulletKind::Enemy { attack, .. } => {
                let (name, spin) =
                    if attack == Attack::Saw { ("saw", 20.0) } else { ("bomb", 7.0) };
                painter.part(name, place, -scene.ticks() * spin);
                continue;
            }
        };
        painter.at(place, heading.to_degrees(), || {
            painter.edged_line((-length, 0.0), (0.0, 0.0), width, colour);
            painter.line((-length / 2.0, 0.0), (0.0, 0.0), width / 3.0, WHITE);
        });
    }
}

/// The path that each attack will take, and in words what to do about the next.
pub(super) fn warnings(scene: &Scene, left: f64) {
    let (game, painter) = (scene.game, scene.painter);
    let hero_x = scene.place(game.hero.track).0;
    let mut coming = Vec::new();
    for bullet in &game.bullets {
        if let BulletKind::Enemy { attack, target } = bullet.kind {
            let radius = f64::from(BLAST.x / PX);
            if attack == Attack::Bomb {
                let (x, height) = (on_screen(target).0, f64::from(bullet.track.at.y / PX));
                painter.ring((x, GROUND + 2.0), (radius, 12.0), 5.0, PINK);
                painter.shadow((x, GROUND + 2.0), radius - height.min(300.0) / 7.0);
                coming.extend(((x - hero_x).abs() < radius + 20.0).then_some((attack, x)));
            } else {
                coming.push((attack, on_screen(bullet.track.at).0));
            }
        }
    }
    for enemy in &game.enemies {
        let x = scene.place(enemy.track).0;
        coming.extend(enemy.charge.map(|attack| (attack, x)));
        let Some(wind_up) = enemy.wind_up else { continue };
        let (mount, target) =
            (enemy.track.at + enemy.kind.traits().mount, on_screen(wind_up.target));
        let (from, to) = match wind_up.attack {
            Attack::Bolt => (
                on_screen(mount + (wind_up.target - mount).with_length(barrel_length(enemy.kind))),
                target,
            ),
            Attack::Beam | Attack::Swoop => ((x - 40.0, target.1), (left, target.1)),
            Attack::Saw | Attack::Roll => ((x - 40.0, GROUND - 14.0), (left, GROUND - 14.0)),
            Attack::Bomb | Attack::Whistle => continue,
        };
        coming.push((wind_up.attack, x));
        painter.at((0.0, 0.0), 0.0, || {
            let is_faint = wind_up.attack == Attack::Bolt;
            painter.fade(if is_faint { 0.6 } else { 0.8 });
            painter.line(from, to, if is_faint { 2.0 } else { 5.0 }, PINK);
        });
    }
    let advice = coming.into_iter().filter_map(|(attack, x)| {
        let words = match attack {
            Attack::Bomb => return Some((0, "Move!")),
            Attack::Beam | Attack::Swoop => "Duck!",
            Attack::Saw | Attack::Roll => "Jump!",
            Attack::Bolt | Attack::Whistle => return None,
        };
        // A jump is called only once it would be in time.
        (hero_x..hero_x + if words == "Jump!" { 400.0 } else { 960.0 })
            .contains(&x)
            .then_some((x as i32, words))
    });
    if let Some((_, words)) = advice.min().filter(|_| game.hero.health > 0) {
        painter.words(words, (hero_x.max(left + 50.0), GROUND + 42.0), 30.0, YELLOW);
    }
}
