use recess_bots::Bot::{self, Easy, Medium, Perfect};
use recess_rules::{Dice, Round, Seat, Seed, Setup, catalog};
use serde_json::json;

use crate::support::dice;

const MATCHES: usize = 400;

fn circles() -> impl Iterator<Item = Setup> {
    let games = catalog::GAMES.iter().filter(|game| game.info.max_seats > 2);
    games.flat_map(|game| {
        let setup = Setup::current(&game.info, json!({}), Seed::default());
        [3, game.info.max_seats.into()].map(|seats| setup.clone().for_seats(seats))
    })
}

/// Returns the places, and the number of rounds.
fn play(setup: &Setup, bot_in: impl Fn(Seat) -> Bot, dice: &mut Dice) -> (Vec<u8>, u32) {
    let mut table = setup.open_table().unwrap();
    while table.outcome().is_none() {
        let choose = |seat| bot_in(seat).choose_in_circle(&table.hunches(seat), dice);
        let moves: Round<_> = Seat::all(table.seats()).map(choose).collect();
        table.play_round(&moves).unwrap();
    }
    (table.outcome().unwrap().places.into(), table.round())
}

#[test]
fn medium_beats_easy_in_every_circle() {
    for setup in circles() {
        let (seats, dice) = (usize::from(setup.seats.unwrap()), &mut dice(3));
        let (mut ahead, mut behind, mut rounds) = (0, 0, 0);
        for number in 0..MATCHES {
            let own = number % seats;
            let (places, length) =
                play(&setup, |seat| if seat.index() == own { Medium } else { Easy }, dice);
            ahead += places.iter().filter(|&&other| other > places[own]).count();
            behind += places.iter().filter(|&&other| other < places[own]).count();
            rounds += length as usize;
        }
        let name = format!("{} for {seats}", setup.game);
        println!("{name}: {ahead} to {behind}, in {} rounds", rounds / MATCHES);
        // Zha is nearly all guessing, which leaves a careful player only a small edge.
        assert!(
            ahead * 100 > behind * 105,
            "{name}: medium led {ahead} times and trailed {behind}"
        );
    }
}

#[test]
fn no_bot_makes_an_impossible_call_and_perfect_plays_no_circle() {
    let table = circles().find(|setup| setup.game == "thumbs").unwrap().open_table().unwrap();
    let (hunches, dice) = (table.hunches(Seat::FIRST), &mut dice(1));
    for bot in [Easy, Medium].repeat(100) {
        let played = bot.choose_in_circle(&hunches, dice).unwrap();
        let from_others = played["call"].as_i64().unwrap() - played["raise"].as_i64().unwrap();
        assert!((0..=4).contains(&from_others), "{played}");
    }
    assert_eq!(Perfect.choose_in_circle(&hunches, dice), None);
}
