use std::collections::BTreeSet;

use proptest::prelude::*;
use recess_rules::games::keypad::Key;
use recess_rules::games::numwarrior::{Event, Figures, NumWarrior, Tile};
use recess_rules::{Seed, TickGame};

use crate::support::{play_run, press, runner, start, wait};

/// Heads straight for the nearest pig.
pub fn hunter(game: &NumWarrior) -> Key {
    let here = game.warrior();
    let pig = *game.pigs().iter().min_by_key(|pig| pig.steps_to(here)).unwrap();
    let is_on_the_way =
        |tile: &Tile| tile.steps_to(here) == 1 && tile.steps_to(pig) < here.steps_to(pig);
    Tile::all().find(is_on_the_way).map_or(Key::Enter, |tile| Key::Digit(game.digit(tile)))
}

#[test]
fn no_board_is_ambiguous() {
    let check = |seed| {
        let game = NumWarrior::start((), Default::default(), &Seed(seed));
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
        assert!(!run.game().pigs().contains(&run.game().warrior()));
        while !run.game().is_over() {
            let (key, before) = (hunter(run.game()), run.game().pigs().len());
            let has_arrivals = press(&mut run, key).contains(&Event::PigsArrived);
            assert_eq!(has_arrivals, key == Key::Enter && before == 2);
            let pieces = run.game().pigs().iter().map(|pig| pig.0).chain([run.game().warrior().0]);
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
