use std::collections::BTreeSet;

use proptest::prelude::*;
use recess_rules::games::keypad::Key;
use recess_rules::games::numwarrior::{Event, Figures, Kind, Level, NumWarrior, Sum, Tile};
use recess_rules::{Run, Seed, TickGame};

use crate::support::{play_run, press, runner, start, wait};

/// Heads straight for the nearest pig.
pub fn hunter(game: &NumWarrior) -> Key {
    let here = game.warrior();
    let pig = game.pigs().iter().map(|pig| pig.tile).min_by_key(|pig| pig.steps_to(here)).unwrap();
    let is_on_the_way =
        |tile: &Tile| tile.steps_to(here) == 1 && tile.steps_to(pig) < here.steps_to(pig);
    Tile::all().find(is_on_the_way).map_or(Key::Enter, |tile| Key::Digit(game.digit(tile)))
}

#[test]
fn no_board_is_ambiguous() {
    let check = |seed| {
        let game = NumWarrior::start(Level::STANDARD, Default::default(), &Seed(seed));
        for (row, column) in (0..64).map(|tile| (tile / 8, tile % 8)) {
            let around = [
                (row, column),
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            ];
            let on_board = around
                .iter()
                .filter(|(row, column)| (0..8).contains(row) && (0..8).contains(column));
            let digits: Vec<u8> = on_board
                .map(|(row, column): &(i32, i32)| game.digit(Tile((row * 8 + column) as u8)))
                .collect();
            prop_assert_eq!(BTreeSet::from_iter(&digits).len(), digits.len());
            prop_assert!(digits.iter().all(|&digit| digit < 10));
        }
        Ok(())
    };
    runner(500).run(&any::<[u8; 32]>(), check).unwrap();
}

#[test]
fn four_pigs_arrive_when_one_is_left_each_on_a_free_tile() {
    for number in 0..10 {
        let mut run = start::<NumWarrior>("standard", number);
        assert_eq!(run.game().pigs().len(), 4);
        assert!(run.game().pig_on(run.game().warrior()).is_none());
        while !run.game().is_over() {
            let (key, before) = (hunter(run.game()), run.game().pigs().len());
            let has_arrivals = press(&mut run, key).contains(&Event::PigsArrived);
            assert_eq!(has_arrivals, key == Key::Enter && before == 2);
            let pieces =
                run.game().pigs().iter().map(|pig| pig.tile.0).chain([run.game().warrior().0]);
            assert!(!has_arrivals || BTreeSet::from_iter(pieces).len() == 6);
            wait(&mut run, 10);
        }
        assert_eq!(run.tick(), 3600);
    }
}

#[test]
fn mistakes_cost_ten_down_to_nothing_and_the_figures_add_up() {
    let mut run = start::<NumWarrior>("standard", 0);
    let mut send = |choose: fn(&NumWarrior) -> Key| {
        let key = choose(run.game());
        press(&mut run, key);
        wait(&mut run, 10);
        run.game().score()
    };
    assert_eq!(send(|_| Key::Enter), 0);
    let mut right = 1;
    while send(hunter) == 0 {
        right += 1;
    }
    assert_eq!(send(|game| Key::Digit(game.digit(game.warrior()))), 90);
    assert_eq!(send(|_| Key::Enter), 80);
    for _ in right..21 {
        send(hunter);
    }
    wait(&mut run, 3600);
    // 24 keys in a minute are 1,440 in an hour, and 21 of 24 are 87.5%.
    let Figures { keystrokes, mistakes, kph, accuracy_per_mille, captures, .. } =
        run.game().figures();
    assert_eq!((keystrokes, mistakes, kph, accuracy_per_mille), (24, 3, 1440, 875));
    assert_eq!(run.game().score(), captures * 100 - 20);
}

#[test]
fn mashing_thirty_keys_a_second_scores_under_a_quarter_of_hunting_at_two() {
    for number in 0..10 {
        let hunted =
            play_run("standard", number, 30, |run, _| Some(hunter(run.game()))).game().score();
        let masher = play_run::<NumWarrior>("standard", number, 2, |run, dice| {
            Some(if run.tick() % 6 == 0 { Key::Enter } else { Key::Digit(dice.below(10) as u8) })
        });
        assert!(masher.game().score() * 4 < hunted);
    }
}

/// Walks to the first pig of that kind, on a stage with no walls.
fn walk_to(run: &mut Run<NumWarrior>, kind: Kind) {
    while run.game().pig_on(run.game().warrior()).is_none_or(|pig| pig.kind != kind) {
        let (game, here) = (run.game(), run.game().warrior());
        let pig = game.pigs().iter().find(|pig| pig.kind == kind).unwrap().tile;
        let step = Tile::all()
            .find(|tile| tile.steps_to(here) == 1 && tile.steps_to(pig) < here.steps_to(pig));
        let key = Key::Digit(game.digit(step.unwrap()));
        press(run, key);
        wait(run, 3);
    }
}

fn open_the_lock(run: &mut Run<NumWarrior>) {
    while let Some(digit) = run.game().lock().unwrap().wanted_digit() {
        assert_eq!(press(run, Key::Digit(digit)), [Event::Unlocked]);
        wait(run, 3);
    }
}

#[test]
fn the_king_has_three_locks_and_a_combo_adds_to_each() {
    let mut run = start::<NumWarrior>("stage-10", 1);
    let scores = [(); 3].map(|()| {
        walk_to(&mut run, Kind::King);
        assert_eq!(press(&mut run.clone(), Key::Enter), [Event::Fumbled]);
        open_the_lock(&mut run);
        press(&mut run, Key::Enter);
        run.game().score()
    });
    assert_eq!(scores, [300, 620, 1660]);
}

#[test]
fn a_boar_warns_before_it_tramples_and_a_runner_backs_away() {
    let trampled = (0..20).filter(|&number| {
        let (mut run, mut events) = (start::<NumWarrior>("stage-14", number), Vec::new());
        (0..200).for_each(|_| run.step(&mut events));
        let place = |event| events.iter().position(|&other| other == event);
        assert_eq!(place(Event::Trampled).is_some(), place(Event::BoarSnorted).is_some());
        place(Event::Trampled) > place(Event::BoarSnorted)
    });
    assert!(trampled.count() > 5);

    let nearness = |run: &Run<NumWarrior>| {
        let runners = run.game().pigs().iter().filter(|pig| pig.kind == Kind::Runner);
        runners.map(|pig| pig.tile.steps_to(run.game().warrior())).min().unwrap()
    };
    let mut runs = Vec::from_iter((0..10).map(|number| start::<NumWarrior>("stage-5", number)));
    assert!(runs.iter().any(|run| nearness(run) < 3));
    runs.iter_mut().for_each(|run| wait(run, 600));
    assert!(runs.iter().all(|run| nearness(run) > 3));
}

#[test]
fn shifting_digits_stay_unambiguous_and_spare_those_beside_the_warrior() {
    let mut run = start::<NumWarrior>("stage-9", 1);
    for _ in 0..10 {
        let before = run.game().clone();
        wait(&mut run, 240);
        let (game, has_changed) =
            (run.game(), |tile: &Tile| run.game().digit(*tile) != before.digit(*tile));
        assert!(Tile::all().filter(has_changed).count() > 20);
        assert!(Tile::all().filter(has_changed).all(|tile| tile.steps_to(game.warrior()) > 1));
        let clashes = |one: Tile| {
            Tile::all().any(|other| {
                (1..=2).contains(&one.steps_to(other)) && game.digit(one) == game.digit(other)
            })
        };
        assert!(!Tile::all().any(clashes));
    }
}

#[test]
fn no_wall_shuts_a_tile_off_or_stands_where_the_warrior_starts() {
    for stage in NumWarrior::INFO.stages {
        let walls = NumWarrior::level(stage.id).unwrap().walls;
        assert!([27, 28, 35, 36].into_iter().all(|tile| !walls.has(Tile(tile))), "{}", stage.id);
        let mut reached = vec![Tile(27)];
        while let Some(next) = Tile::all().find(|&tile| {
            !walls.has(tile)
                && !reached.contains(&tile)
                && reached.iter().any(|known| known.steps_to(tile) == 1)
        }) {
            reached.push(next);
        }
        assert_eq!(
            reached.len(),
            Tile::all().filter(|&tile| !walls.has(tile)).count(),
            "{}",
            stage.id
        );
    }
}

#[test]
fn every_sum_has_single_digits_and_its_tile_for_an_answer() {
    for (tile, digit) in Tile::all().flat_map(|tile| (0..10).map(move |digit| (tile, digit))) {
        match Sum::giving(digit, tile) {
            Sum::Plus(first, second) => assert!(first + second == digit && second > 0),
            Sum::Minus(first, second) => assert!(first - second == digit && first < 10),
        }
    }
}
