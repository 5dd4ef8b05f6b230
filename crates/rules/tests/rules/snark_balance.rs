//! The starting shots, judged by simulated hunters who see only the view.

use recess_rules::games::snark::{ItemFactory, Move, Options, Preferences, Snark, Square, View};
use recess_rules::{Dice, Entry, Seat, Table};

use crate::players::snark::{middle_of, open_squares, suspects};
use crate::support::seed;

const HUNTS: u32 = 500;

/// Keeps the squares that fit the newest clues, as far back as they agree, and shoots amid them.
pub fn follow_the_clues(view: &View, open: Vec<Square>, _: &mut Dice) -> Square {
    let suspects = suspects(view, open, usize::MAX);
    *suspects.iter().min_by_key(|square| square.distance_squared(middle_of(&suspects))).unwrap()
}

fn at_random(_: &View, open: Vec<Square>, dice: &mut Dice) -> Square {
    dice.pick(&open).unwrap()
}

fn hunts_won(preferences: Preferences, hunter: fn(&View, Vec<Square>, &mut Dice) -> Square) -> u32 {
    let wins = |number: &u32| {
        let mut table =
            Table::<Snark>::new(Options::new(preferences, ItemFactory::default()), &seed(*number));
        let mut dice = Dice::new(&seed(!number));
        while table.outcome().is_none() {
            let view = table.view(None);
            let shot = Move::Shoot(hunter(&view, open_squares(&view), &mut dice));
            table.apply(Entry::Move(Seat::FIRST, shot)).unwrap();
        }
        table.outcome().unwrap().winner.is_some()
    };
    (0..HUNTS).filter(wins).count() as u32
}

#[test]
fn following_the_clues_usually_wins_and_guessing_seldom_does() {
    let rates: Vec<_> = Preferences::all()
        .filter(|preferences| preferences.items)
        .map(|preferences| {
            (
                preferences.preset().id,
                hunts_won(preferences, follow_the_clues),
                hunts_won(preferences, at_random),
            )
        })
        .collect();
    println!("{rates:?}");
    assert!(
        rates
            .iter()
            .all(|&(_, following, guessing)| following * 10 >= HUNTS * 7 && guessing * 3 <= HUNTS)
    );
}
