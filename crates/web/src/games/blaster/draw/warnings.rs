//! Where each attack will go, and in a word what to do about the next.

use recess_rules::games::blaster::attacks::barrel_length;
use recess_rules::games::blaster::bullets::BLAST;
use recess_rules::games::blaster::geometry::{PX, Point};
use recess_rules::games::blaster::{Attack, Blaster, BulletKind, Enemy};
use recess_words::t;

use super::{GROUND, Moment, on_screen};
use crate::games::blaster::effects::{PINK, YELLOW};

/// With this much warning, a jump clears the attack if it starts at once or a third of a second
/// late.
const JUMP_CALL_TICKS: i32 = 36;
const DUCK_CALL_TICKS: i32 = 60;
const HIGHEST_JUMPED: i32 = 90 * PX;

pub(super) fn draw(moment: &Moment, left: f64) {
    let (game, painter, radius) = (moment.game, moment.painter, on_screen(BLAST).0);
    for (target, height) in bombs(game) {
        let centre = (on_screen(target).0, GROUND + 2.0);
        painter.ring(centre, (radius, 12.0), 5.0, PINK);
        painter.shadow(centre, radius - f64::from(height / PX).min(300.0) / 7.0 * super::squeeze());
    }
    game.enemies.iter().for_each(|enemy| path(moment, enemy, left));
    if let Some(call) = call(game).filter(|_| game.hero.health > 0) {
        painter.words(
            call,
            (moment.place(game.hero.track).0.max(left + 55.0), GROUND + 42.0),
            30.0,
            YELLOW,
        );
    }
}

fn bombs(game: &Blaster) -> impl Iterator<Item = (Point, i32)> {
    game.bullets.iter().filter_map(|bullet| match bullet.kind {
        BulletKind::Enemy { attack: Attack::Bomb, target } => Some((target, bullet.track.at.y)),
        _ => None,
    })
}

fn path(moment: &Moment, enemy: &Enemy, left: f64) {
    let Some(wind_up) = enemy.wind_up else { return };
    let (mount, target) = (enemy.track.at + enemy.kind.traits().mount, on_screen(wind_up.target));
    let x = moment.place(enemy.track).0 - 40.0;
    let (from, to, width) = match wind_up.attack {
        Attack::Bolt => (
            on_screen(mount + (wind_up.target - mount).with_length(barrel_length(enemy.kind))),
            target,
            2.0,
        ),
        Attack::Beam | Attack::Swoop => ((x, target.1), (left, target.1), 5.0),
        Attack::Saw | Attack::Roll => ((x, GROUND - 14.0), (left, GROUND - 14.0), 5.0),
        Attack::Bomb | Attack::Whistle => return,
    };
    moment.painter.at((0.0, 0.0), 0.0, || {
        moment.painter.fade(0.7);
        moment.painter.edged_line(from, to, width, PINK);
    });
}

fn call(game: &Blaster) -> Option<&'static str> {
    let hero_x = game.hero.track.at.x;
    if bombs(game).any(|(target, _)| (target.x - hero_x).abs() < BLAST.x + 20 * PX) {
        return Some(t!(blaster_call_move));
    }
    // The ticks until each attack arrives, and its height then.
    let in_flight = game.bullets.iter().filter_map(|bullet| {
        let ticks = (hero_x - bullet.track.at.x).checked_div(bullet.velocity.x)?;
        let height = match bullet.kind {
            BulletKind::Hero | BulletKind::Enemy { attack: Attack::Bomb, .. } => return None,
            BulletKind::Enemy { attack: Attack::Saw, .. } => 0,
            BulletKind::Enemy { .. } => {
                bullet.track.at.y.saturating_add(bullet.velocity.y.saturating_mul(ticks))
            }
        };
        Some((ticks, height))
    });
    let flight = |enemy: &Enemy, attack: Attack| (enemy.track.at.x - hero_x) / attack.speed();
    let charging = game
        .enemies
        .iter()
        .filter_map(|enemy| Some((flight(enemy, enemy.charge?), enemy.track.at.y)));
    // A beam is too quick to be called only once it has been fired.
    let winding_up = game.enemies.iter().filter_map(|enemy| {
        let beam = enemy.wind_up.filter(|wind_up| wind_up.attack == Attack::Beam)?;
        Some((
            beam.strikes_at.saturating_sub(game.now) as i32 + flight(enemy, beam.attack),
            beam.target.y,
        ))
    });
    match in_flight
        .chain(charging)
        .chain(winding_up)
        .filter(|&(ticks, height)| ticks >= 0 && (0..140 * PX).contains(&height))
        .min()?
    {
        (..=JUMP_CALL_TICKS, ..=HIGHEST_JUMPED) => Some(t!(blaster_call_jump)),
        (..=DUCK_CALL_TICKS, height) if height > HIGHEST_JUMPED => Some(t!(blaster_call_duck)),
        _ => None,
    }
}
