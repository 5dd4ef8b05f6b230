//! Scripted players. They see only what is drawn, and act at every other tick.

use recess_rules::games::blaster::geometry::{PX, Point};
use recess_rules::games::blaster::hero::SHOULDER;
use recess_rules::games::blaster::{Attack, Blaster, BulletKind, Controls, Enemy, Input, Options};
use recess_rules::{Dice, Run, TickGame};

use super::{Player, press_after};
use crate::support::{seed, start, wait};

#[derive(Clone, Copy)]
pub struct Skill {
    /// The most that the aim is off, in half degrees.
    wobble: u32,
    /// How many attacks in a hundred go unnoticed.
    lapses: u32,
    /// The most that a jump is early or late, in ticks.
    mistiming: u32,
    /// How many seconds in a hundred pass with no shooting.
    dithering: u32,
    stands_still: bool,
}

pub const SHARP: Skill =
    Skill { wobble: 5, lapses: 10, mistiming: 6, dithering: 5, stands_still: false };
const STEADY: Skill = Skill { wobble: 10, lapses: 25, mistiming: 10, dithering: 15, ..SHARP };
/// Shoots, jumps and ducks as well as anyone, but never takes a step.
pub const ROOTED: Skill = Skill { stands_still: true, ..SHARP };
const CLUMSY: Skill = Skill { wobble: 18, lapses: 55, mistiming: 18, dithering: 35, ..SHARP };
pub const SLOPPY: Skill = Skill { wobble: 14, lapses: 40, mistiming: 16, dithering: 25, ..SHARP };

pub fn aim_at(game: &Blaster, target: Point) -> u16 {
    let way = target - game.hero.track.at - SHOULDER;
    (f64::from(way.y).atan2(way.x.into()).to_degrees() * 2.0).round().rem_euclid(720.0) as u16
}

pub fn nearest(game: &Blaster, is_wanted: impl Fn(&Enemy) -> bool) -> Option<&Enemy> {
    let is_target = |enemy: &&Enemy| {
        !enemy.is_armoured()
            && (game.hero.track.at.x..game.view.at.x + 960 * PX).contains(&enemy.track.at.x)
    };
    game.enemies
        .iter()
        .filter(is_target)
        .filter(|enemy| is_wanted(enemy))
        .min_by_key(|enemy| (enemy.kind.is_boss(), enemy.track.at.x))
}

/// Each thing that is coming level or nearly: its ticks until it arrives, and its height then.
fn threats(game: &Blaster) -> impl Iterator<Item = (i32, i32)> {
    let is_level =
        |kind| matches!(kind, BulletKind::Enemy { attack, .. } if attack != Attack::Bomb);
    let bullets = game
        .bullets
        .iter()
        .filter(move |bullet| is_level(bullet.kind))
        .map(|bullet| (bullet.track.at, bullet.velocity));
    let charging = game
        .enemies
        .iter()
        .filter(|enemy| enemy.charge.is_some())
        .map(|enemy| (enemy.track.at, enemy.track.at - enemy.track.was));
    bullets.chain(charging).filter(|(_, velocity)| velocity.x < 0).map(|(at, velocity)| {
        let ticks = (game.hero.track.at.x - at.x) / velocity.x;
        (ticks, (at.y + velocity.y * ticks) / PX)
    })
}

struct Mood {
    aim_error: i32,
    jump_lead: i32,
    is_watching: bool,
    is_shooting: bool,
}

fn decide(game: &Blaster, mood: &Mood) -> (Controls, bool) {
    let (hero, mut controls) =
        (&game.hero, Controls { aim: game.hero.controls.aim, ..Controls::default() });
    if let Some(enemy) = nearest(game, |_| true) {
        controls.aim = (i32::from(aim_at(game, enemy.figure().head.centre)) + mood.aim_error)
            .rem_euclid(720) as u16;
        controls.fire = mood.is_shooting;
    }
    let (x, home) = (hero.track.at.x, game.view.at.x + 240 * PX);
    let goal = game.pack.filter(|_| hero.health < hero.build.health).map_or(home, |pack| pack.at.x);
    let next = threats(game).filter(|(ticks, _)| *ticks > -7).min();
    controls.walk =
        if next.is_none() && (goal - x).abs() > 12 * PX { (goal - x).signum() as i8 } else { 0 };
    if !mood.is_watching {
        return (controls, false);
    }
    let bombs = game.bullets.iter().filter_map(|bullet| match bullet.kind {
        BulletKind::Enemy { attack: Attack::Bomb, target } => Some(target.x),
        _ => None,
    });
    if let Some(bomb) = bombs.into_iter().find(|bomb| (bomb - x).abs() < 130 * PX) {
        let way = if bomb - game.view.at.x < 210 * PX { 1 } else { -1 };
        controls.walk = if (x - bomb).abs() < 100 * PX { way } else { 0 };
    }
    controls.crouch = next.is_some_and(|(ticks, height)| ticks < 16 && height > 90);
    (
        controls,
        next.is_some_and(|(ticks, height)| (0..mood.jump_lead).contains(&ticks) && height <= 90)
            && !hero.is_jumping(),
    )
}

/// With no skill, the player does nothing at all.
pub fn play(
    preset: &str,
    options: Options,
    number: u32,
    skill: Option<Skill>,
) -> (Run<Blaster>, bool) {
    let mut run = Run::<Blaster>::new(Blaster::level(preset).unwrap(), options, &seed(number));
    let (mut dice, mut has_met_a_boss) = (Dice::new(&seed(!number)), false);
    while !run.game().is_over() {
        let mood = skill.map(|skill| Mood {
            aim_error: dice.between(0, 2 * skill.wobble) as i32 - skill.wobble as i32,
            jump_lead: 22 + dice.between(0, 2 * skill.mistiming) as i32 - skill.mistiming as i32,
            is_watching: dice.below(100) >= skill.lapses,
            is_shooting: dice.below(100) >= skill.dithering,
        });
        for _ in 0..20 {
            if let Some(mood) = &mood {
                let (hero, (mut controls, jumps)) =
                    (run.game().hero.clone(), decide(run.game(), mood));
                controls.walk *= i8::from(skill.is_some_and(|skill| !skill.stands_still));
                let picks = !run.game().offers.is_empty() && run.game().ticks_in_act() > 90;
                let reloads = hero.bullets == 0 && hero.reloaded_at.is_none();
                let presses = jumps
                    .then_some(Input::Jump)
                    .into_iter()
                    .chain(reloads.then_some(Input::Reload))
                    .chain(picks.then(|| Input::Pick(dice.below(3) as u8)));
                for input in presses.chain(hero.controls.changes_to(controls)) {
                    let _ = run.input(input, &mut Vec::new());
                }
            }
            wait(&mut run, 2);
            has_met_a_boss |= run.game().boss().is_some();
        }
    }
    (run, has_met_a_boss)
}

pub fn play_as(preset: &str, number: u32, player: Player, dice: &mut Dice) -> Run<Blaster> {
    if player != Player::Masher {
        return play(
            preset,
            Options::default(),
            number,
            Some(player.pick([CLUMSY, STEADY, SHARP])),
        )
        .0;
    }
    let mut run = start::<Blaster>(preset, number);
    while !run.game().is_over() {
        let (is_down, walk, aim) =
            (dice.below(2) == 0, dice.below(3) as i8 - 1, dice.below(720) as u16);
        let inputs = [
            Input::Walk(walk),
            Input::Aim(aim),
            Input::Fire(true),
            Input::Crouch(is_down),
            Input::Jump,
        ];
        press_after(&mut run, 5, dice.pick(&inputs).unwrap());
    }
    run
}
