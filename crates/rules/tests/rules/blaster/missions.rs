use recess_rules::games::blaster::{Act, Blaster, Event, Input, Options, Upgrade, Weapon};
use recess_rules::{Run, TickGame};

use crate::players::blaster::{ROOTED, SHARP, play};
use crate::support::{press, start, wait};

/// A sharp player's run, wound back to the first tick at which the test holds.
fn run_until(preset: &str, is_there: impl Fn(&Blaster) -> bool) -> Run<Blaster> {
    let (whole, mut run) =
        (play(preset, Options::default(), 1, Some(SHARP)).0, start::<Blaster>(preset, 1));
    let mut inputs = whole.inputs().iter().peekable();
    while !is_there(run.game()) {
        assert!(!run.game().is_over());
        while let Some(&(_, input)) = inputs.next_if(|(tick, _)| *tick == run.tick()) {
            press(&mut run, input);
        }
        wait(&mut run, 1);
    }
    run
}

#[test]
fn a_hero_who_never_takes_a_step_loses_every_mission_with_no_star() {
    for preset in Blaster::INFO
        .all_presets()
        .filter(|preset| Blaster::level(preset.id).unwrap().mission.is_some())
    {
        for number in 0..3 {
            let (run, _) = play(preset.id, Options::default(), number, Some(ROOTED));
            assert!(!run.game().figures().survived, "{}", preset.id);
            assert_eq!(Blaster::INFO.stars(preset.id, run.game().score()), 0, "{}", preset.id);
        }
    }
}

#[test]
fn an_upgrade_is_picked_once_between_waves_or_else_given() {
    let choosing = run_until("stage-1", |game| game.act == Act::Choosing);
    let Upgrade::Gun(gun) = choosing.game().offers[2] else { panic!("the last offer is a gun") };
    let mut picked = choosing.clone();
    press(&mut picked, Input::Pick(2));
    let build = picked.game().hero.build;
    press(&mut picked, Input::Pick(0));
    wait(&mut picked, 1);
    assert_eq!(
        (picked.game().act, build.weapon, picked.game().hero.build),
        (Act::Wave, gun, build)
    );

    let mut idle = choosing.clone();
    wait(&mut idle, 15 * 60);
    assert_eq!((idle.game().act, idle.game().hero.build.weapon), (Act::Wave, Weapon::Blaster));
    assert_ne!(idle.game().hero.build, choosing.game().hero.build);
}

#[test]
fn a_life_lost_to_a_boss_goes_back_only_to_the_boss() {
    let mut run = run_until("stage-4", |game| game.act == Act::Boss);
    let (lives, score) = (run.game().lives, run.game().score() + run.game().combo);
    press(&mut run, Input::Fire(false));
    while run.game().lives == lives || run.game().act == Act::Fallen {
        wait(&mut run, 1);
    }
    let boss = run.game().boss().unwrap();
    assert_eq!((run.game().score(), boss.health, run.game().wave), (score, boss.full_health, 2));
}

#[test]
fn a_crate_stops_a_roller() {
    let mut run = start::<Blaster>("stage-2", 1);
    while run.game().cover.is_none_or(|cover| cover.strength == 4) {
        wait(&mut run, 1);
    }
    assert!(run.tick() < 340 && run.game().hero.hurt_at.is_none());
}

#[test]
fn the_lance_hits_a_whole_rank_and_the_scatter_gun_fires_three() {
    let (mut run, mut events) = (start::<Blaster>("stage-5", 1), Vec::new());
    wait(&mut run, 150);
    press(&mut run, Input::Fire(true));
    run.step(&mut events);
    assert_eq!(
        events.iter().filter(|event| matches!(event, Event::Hit { damage: 50, .. })).count(),
        3
    );

    let mut run = start::<Blaster>("stage-3", 1);
    press(&mut run, Input::Fire(true));
    wait(&mut run, 1);
    assert_eq!(run.game().bullets.len(), 3);
}
