//! Every number of the Classic preset. The tests reach into the game to set each scene.

use std::collections::BTreeSet;

use recess_rules::TickGame;
use recess_rules::games::blaster::geometry::{PX, Point, Track, point};
use recess_rules::games::blaster::{
    Act, Attack, Blaster, Bullet, BulletKind, Event, HeroName, Input, Options,
};

use crate::players::blaster::aim_at;
use crate::support::seed;

fn start(number: u32) -> Blaster {
    Blaster::start(Blaster::level("classic").unwrap(), Options::default(), &seed(number))
}

fn alone() -> Blaster {
    let mut game = start(0);
    game.enemies.clear();
    game
}

/// Its one trooper is this many pixels to the right of the hero.
fn facing(distance_px: i32) -> Blaster {
    let mut game = start(0);
    game.enemies[0].track = Track::still(game.hero.track.at + point(distance_px, 0));
    game
}

fn play(game: &mut Blaster, inputs: &[Input], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    inputs.iter().for_each(|&input| game.input(input, &mut events));
    (0..ticks).for_each(|_| game.tick(&mut events));
    events
}

fn tap(game: &mut Blaster, aim: u16, ticks: u32) -> Vec<Event> {
    play(game, &[Input::Aim(aim), Input::Fire(true), Input::Fire(false)], ticks)
}

fn shoot_at_height(game: &mut Blaster, height_px: i32) {
    let aim = aim_at(game, game.enemies[0].track.at + point(-25, height_px));
    tap(game, aim, 15);
}

/// Has a trooper's bullet arrive at that height in 20 ticks. Returns the damage.
fn come_under_fire(game: &mut Blaster, height_px: i32, dodge: &[Input]) -> u32 {
    let (before, kind) =
        (game.hero.health, BulletKind::Enemy { attack: Attack::Bolt, target: Point::default() });
    game.bullets.push(Bullet {
        kind,
        track: Track::still(point(360, height_px)),
        velocity: point(-8, 0),
    });
    play(game, dodge, 50);
    before - game.hero.health
}

#[test]
fn three_announced_waves_of_a_minute_bring_a_trooper_every_10_7_and_4_seconds() {
    let (mut game, mut arrivals, mut announced) = (alone(), vec![0], Vec::new());
    while !game.is_over() {
        let events = play(&mut game, &[], 1);
        announced
            .extend(events.contains(&Event::Began(Act::Wave)).then_some((game.now, game.wave)));
        arrivals.extend(game.enemies.drain(..).map(|trooper| trooper.arrived_at));
    }
    let seconds = (0..60).step_by(10).chain((60..120).step_by(7)).chain((120..180).step_by(4));
    assert_eq!(arrivals, Vec::from_iter(seconds.map(|second| second * 60)));
    assert_eq!((announced, game.now), (vec![(3600, 2), (7200, 3)], 10_800));
    let figures = game.figures();
    assert_eq!((figures.survived, figures.waves_completed, figures.enemies_spawned), (true, 3, 30));
}

#[test]
fn a_trooper_walks_at_the_hero_and_fires_every_four_seconds_within_a_range() {
    let mut heights = BTreeSet::new();
    for number in 0..40 {
        let (mut game, mut shots) = (start(number), Vec::new());
        let start_x = game.enemies[0].track.at.x;
        while game.now < 590 {
            if play(&mut game, &[], 1).contains(&Event::Struck(Attack::Bolt)) {
                let Bullet { track, velocity, .. } = *game.bullets.last().unwrap();
                heights.insert(
                    (track.at.y + velocity.y * (game.hero.track.at.x - track.at.x) / velocity.x)
                        / PX,
                );
                shots.push(game.now);
            }
        }
        assert_eq!(shots, [240, 480]);
        assert!(game.enemies[0].track.at.x < start_x - 500 * PX);
    }
    assert!(heights.len() > 30 && heights.iter().all(|height| (28..=131).contains(height)));
}

#[test]
fn a_trooper_takes_two_head_hits_or_ten_body_hits_which_score_20_or_10_and_50_more() {
    for (height_px, hits, damage, points) in [(117, 2, 50, 20), (50, 10, 10, 10)] {
        let mut game = facing(300);
        for hit in 1..=hits {
            assert_eq!(game.enemies[0].health, 100 - (hit - 1) * damage);
            shoot_at_height(&mut game, height_px);
            assert_eq!(
                (game.score(), game.combo),
                (hit * points + if hit == hits { 50 } else { 0 }, hit)
            );
        }
        assert!(game.enemies.is_empty());
    }
}

#[test]
fn the_hero_has_100_health_and_loses_20_to_the_head_and_10_to_the_body() {
    for hero in [HeroName::Smuggler, HeroName::Copilot] {
        let options = Options { hero, ..Options::default() };
        assert_eq!(
            Blaster::start(Blaster::level("classic").unwrap(), options, &seed(0)).hero.build,
            alone().hero.build
        );
    }
    let mut game = alone();
    assert_eq!(
        (
            game.hero.health,
            come_under_fire(&mut game, 115, &[]),
            come_under_fire(&mut game, 50, &[])
        ),
        (100, 20, 10)
    );
    game.hero.health = 10;
    come_under_fire(&mut game, 50, &[]);
    play(&mut game, &[], 70);
    assert!(game.is_over() && !game.figures().survived);
}

#[test]
fn touching_a_trooper_kills_it_scores_nothing_and_costs_ten() {
    let mut game = facing(50);
    play(&mut game, &[], 30);
    assert_eq!((game.enemies.len(), game.score(), game.hero.health), (0, 0, 90));
}

#[test]
fn the_combo_is_added_when_the_hero_is_hurt_and_when_the_game_ends() {
    let mut game = facing(300);
    (0..3).for_each(|_| shoot_at_height(&mut game, 50));
    come_under_fire(&mut game, 50, &[]);
    assert_eq!((game.score(), game.combo), (33, 0));
    (0..2).for_each(|_| shoot_at_height(&mut game, 50));
    while !game.is_over() {
        game.enemies.clear();
        play(&mut game, &[], 1);
    }
    assert_eq!((game.score(), game.combo, game.figures().highest_combo), (55, 0, 3));
}

#[test]
fn one_bullet_flies_at_a_time_along_its_aim_whatever_the_hero_does() {
    let mut game = alone();
    play(&mut game, &[Input::Aim(30), Input::Fire(true)], 1);
    let first = game.bullets[0];
    assert_eq!(
        (first.track.at, first.velocity),
        (point(200, 86) + Point::along(30, 56 * PX), Point::along(30, 22 * PX))
    );
    play(&mut game, &[Input::Aim(200), Input::Walk(-1)], 30);
    let flown = Point { x: first.velocity.x * 30, y: first.velocity.y * 30 };
    assert_eq!(
        (game.bullets.len(), game.bullets[0].track.at, game.hero.bullets),
        (1, first.track.at + flown, 29)
    );
    play(&mut game, &[], 6);
    assert_eq!((game.bullets.len(), game.hero.bullets), (1, 28), "the first has left the view");
}

#[test]
fn a_trooper_can_be_hit_nearer_than_the_muzzle_and_as_soon_as_it_shows() {
    let mut game = facing(40);
    tap(&mut game, 0, 1);
    assert_eq!(game.enemies[0].health, 90);
    for (edge_px, health) in [(958, 90), (962, 100)] {
        let mut game = start(0);
        tap(&mut game, 0, 1);
        while !game.bullets.is_empty() {
            game.enemies[0].track = Track::still(point(edge_px + 20, 0));
            play(&mut game, &[], 1);
        }
        assert_eq!(game.enemies[0].health, health);
    }
}

#[test]
fn a_magazine_holds_30_and_reloading_takes_5_seconds_on_the_move() {
    let mut game = alone();
    let fired = |events: Vec<Event>| events.iter().filter(|event| **event == Event::Fired).count();
    assert_eq!(fired(play(&mut game, &[Input::Aim(540), Input::Fire(true)], 500)), 30);
    assert_eq!(tap(&mut game, 540, 1), [Event::Empty]);
    game.enemies.clear();
    let x = game.hero.track.at.x;
    assert_eq!(
        fired(play(&mut game, &[Input::Reload, Input::Fire(true), Input::Walk(-1)], 299)),
        0
    );
    assert!(game.hero.track.at.x < x && game.hero.bullets == 0);
    assert_eq!((fired(play(&mut game, &[], 1)), game.hero.bullets), (1, 29));
}

#[test]
fn jumping_and_crouching_dodge_exclude_each_other_and_stop_the_gun() {
    let (jump, crouch) = (Input::Jump, Input::Crouch(true));
    assert_eq!(
        [(50, jump), (115, crouch), (50, crouch)].map(|(height, dodge)| come_under_fire(
            &mut alone(),
            height,
            &[dodge]
        )),
        [0, 0, 10]
    );
    for (first, second) in [(jump, crouch), (crouch, jump)] {
        let mut game = alone();
        play(&mut game, &[first], 2);
        play(&mut game, &[second, Input::Fire(true)], 20);
        assert_eq!(
            (game.hero.is_jumping(), game.hero.is_crouching, game.hero.bullets),
            (first == jump, first == crouch, 30)
        );
    }
}

#[test]
fn the_view_scrolls_with_the_hero_who_stops_at_its_left_edge() {
    let mut game = alone();
    play(&mut game, &[Input::Walk(1)], 145);
    assert_eq!((game.view.at.x, game.hero.track.at.x), (400 * PX, 780 * PX));
    play(&mut game, &[Input::Walk(-1)], 200);
    assert_eq!((game.view.at.x, game.hero.track.at.x), (400 * PX, 434 * PX));
}

#[test]
fn one_pack_lands_near_the_hero_every_30_seconds_waits_and_heals_0_to_100() {
    let in_peace = |game: &mut Blaster, ticks| {
        let tick = |_| {
            game.enemies.clear();
            play(game, &[], 1)
        };
        Vec::from_iter((0..ticks).flat_map(tick))
    };
    let mut amounts = BTreeSet::new();
    for number in 0..600 {
        let mut game = start(number);
        in_peace(&mut game, 1799);
        assert_eq!(game.pack, None);
        in_peace(&mut game, 1);
        let x = game.pack.unwrap().at.x;
        assert!((x - game.hero.track.at.x).abs() <= 140 * PX);
        game.hero.track.at.x = x;
        in_peace(&mut game, 1900);
        assert_eq!(
            game.pack.unwrap().at,
            Point { x, y: 0 },
            "it stays at full health, and no second one comes"
        );
        game.hero.health = 40;
        let [Event::Healed { amount, .. }] = in_peace(&mut game, 1)[..] else {
            panic!("not healed")
        };
        assert_eq!((game.pack, game.hero.health), (None, 100.min(40 + amount)));
        amounts.insert(amount);
        in_peace(&mut game, 5400 - 3701);
        assert!(game.pack.is_some());
    }
    assert_eq!((amounts.first(), amounts.last()), (Some(&0), Some(&100)));
}
