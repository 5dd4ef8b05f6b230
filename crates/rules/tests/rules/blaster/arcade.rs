use std::collections::BTreeSet;

use recess_rules::TickGame;
use recess_rules::games::blaster::bosses::pattern;
use recess_rules::games::blaster::{
    Act, Attack, Blaster, Controls, Event, HeroName, Input, Kind, Options,
};

use crate::players::blaster::{SHARP, SLOPPY, Skill, aim_at, nearest, play};
use crate::support::seed;

const SEEDS: u32 = 200;
const HEROES: [HeroName; 2] = [HeroName::Smuggler, HeroName::Copilot];

fn start(hero: HeroName, number: u32) -> Blaster {
    Blaster::start(
        Blaster::level("arcade").unwrap(),
        Options { hero, ..Options::default() },
        &seed(number),
    )
}

/// For each hero, the runs in a hundred that reach the first boss and that are won.
fn rates(skill: Option<Skill>) -> [(u32, u32); 2] {
    let rates = HEROES.map(|hero| {
        let runs = (0..SEEDS)
            .map(|number| play("arcade", Options { hero, ..Options::default() }, number, skill));
        let (reached, won) = runs.fold((0, 0), |(reached, won), (run, has_met_a_boss)| {
            assert!(run.tick() <= Blaster::longest_ticks(&run.game().level));
            (reached + u32::from(has_met_a_boss), won + u32::from(run.game().figures().survived))
        });
        (reached * 100 / SEEDS, (won * 100).div_ceil(SEEDS))
    });
    println!("reached the first boss, and won: {rates:?}");
    assert!(rates[0].1.abs_diff(rates[1].1) <= 15, "one hero is too far ahead");
    rates
}

#[test]
fn an_idle_player_always_loses() {
    assert!(rates(None).iter().all(|&(_, won)| won == 0));
}

#[test]
fn a_sloppy_player_usually_reaches_the_first_boss_and_seldom_wins() {
    assert!(rates(Some(SLOPPY)).iter().all(|&(reached, won)| reached >= 75 && won <= 20));
}

#[test]
fn a_sharp_player_usually_wins() {
    assert!(rates(Some(SHARP)).iter().all(|&(_, won)| won >= 75));
}

/// Holds one of five choices for a moment. `None` if that gets the hero hurt.
fn try_a_moment(
    mut game: Blaster,
    choice: u8,
    seen: &mut BTreeSet<(String, Attack)>,
) -> Option<Blaster> {
    let mut events = Vec::new();
    // Every enemy is let attack, and every boss go through its whole pattern.
    let target = nearest(&game, |enemy| {
        enemy.attacks as usize >= if enemy.kind.is_boss() { pattern(enemy.kind).len() } else { 1 }
            || enemy.track.at.x < game.hero.track.at.x + 300 * 256
    });
    let aim = target.map_or(0, |enemy| aim_at(&game, enemy.figure().head.centre));
    let walk = [0, 0, 0, -1, 1][usize::from(choice)];
    let controls = Controls { aim, walk, fire: target.is_some(), crouch: choice == 1 };
    for input in game.hero.controls.changes_to(controls).chain((choice == 2).then_some(Input::Jump))
    {
        game.input(input, &mut events);
    }
    for _ in 0..12 {
        if !game.is_over() {
            game.tick(&mut events);
        }
    }
    seen.extend(
        game.enemies
            .iter()
            .filter_map(|enemy| Some((format!("{:?}", enemy.kind), enemy.last_attack?.attack))),
    );
    (!events.iter().any(|event| matches!(event, Event::Hurt { .. } | Event::Began(Act::Fallen))))
        .then_some(game)
}

/// A search, which backs up when it is hit, for a way through a whole run without a scratch.
#[test]
fn every_attack_can_be_avoided() {
    let mut seen = BTreeSet::new();
    for (number, hero) in (0..10).zip(HEROES.into_iter().cycle()) {
        let (mut path, mut tries) = (vec![(start(hero, number), 0)], 0);
        while let Some((game, choice)) = path.last_mut().filter(|(game, _)| !game.is_over()) {
            tries += 1;
            assert!(tries < 400_000, "seed {number} has no way past tick {}", game.now);
            *choice += 1;
            match *choice {
                6.. => drop(path.pop()),
                next => {
                    let after = try_a_moment(game.clone(), next - 1, &mut seen);
                    path.extend(after.map(|game| (game, 0)));
                }
            }
        }
        assert_eq!(
            path.last().map(|(game, _)| (game.figures().survived, game.lives)),
            Some((true, 3))
        );
    }
    // One for each of the five enemies, and three, four and five for the bosses.
    assert_eq!(seen.len(), 17, "{seen:?}");
}

#[test]
fn what_must_be_jumped_or_ducked_hurts_a_hero_who_does_the_other() {
    for (kind, damage, right, wrong) in [
        (Kind::Roller, 20, Input::Jump, Input::Crouch(true)),
        (Kind::Buzzard, 15, Input::Crouch(true), Input::Crouch(false)),
        (Kind::Sniper, 25, Input::Crouch(true), Input::Crouch(false)),
    ] {
        let mut game = start(HeroName::Copilot, 0);
        while !game.enemies.iter().any(|enemy| enemy.kind == kind) {
            (game.hero.health, game.enemies) = (120, Vec::new());
            game.tick(&mut Vec::new());
        }
        let damage_after = |dodge: Input| {
            let mut game = game.clone();
            for _ in 0..220 {
                game.enemies.retain(|enemy| enemy.kind == kind);
                if dodge != Input::Jump
                    || game.enemies.iter().any(|enemy| {
                        (0..160 * 256).contains(&(enemy.track.at.x - game.hero.track.at.x))
                    })
                {
                    game.input(dodge, &mut Vec::new());
                }
                game.tick(&mut Vec::new());
            }
            120 - game.hero.health
        };
        assert_eq!((damage_after(right), damage_after(wrong)), (0, damage), "{kind:?}");
    }
}

#[test]
fn a_lost_life_restarts_the_wave_and_its_score_and_the_third_ends_the_run() {
    let mut game = start(HeroName::Smuggler, 0);
    game.input(Input::Fire(true), &mut Vec::new());
    for lives in [2, 1, 0] {
        (0..200).for_each(|_| game.tick(&mut Vec::new()));
        assert!(game.score() > 0);
        game.hero.health = 0;
        (0..101).for_each(|_| game.tick(&mut Vec::new()));
        assert_eq!((game.lives, game.is_over()), (lives, lives == 0));
        assert!(
            lives == 0 || (game.score(), game.hero.health, game.ticks_left()) == (0, 100, 35 * 60)
        );
    }
    assert!(game.score() > 0 && !game.figures().survived);
}
