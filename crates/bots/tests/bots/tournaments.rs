use recess_bots::Bot::{Easy, Medium, Perfect};
use recess_rules::catalog;
use serde_json::json;

use crate::support::Player::{Bot, Child, Guesser};
use crate::support::Solved;

/// Enough for a standard error of about 0.01 where luck decides much.
const MATCHES: u32 = 1500;

fn games_for_two() -> impl Iterator<Item = (&'static str, Solved, u32)> {
    catalog::GAMES.iter().filter(|game| game.duel.is_some()).map(|game| {
        let solved = Solved::new(game.info.id, json!({}));
        let matches = if solved.solution.is_alternating() { MATCHES / 10 } else { MATCHES };
        (game.info.id, solved, matches)
    })
}

#[test]
fn perfect_beats_medium_and_both_beat_easy() {
    for (game, solved, matches) in games_for_two() {
        for (stronger, weaker) in [(Perfect, Medium), (Medium, Easy), (Perfect, Easy)] {
            let score = solved.score(Bot(stronger), Bot(weaker), matches);
            println!("{game}: {stronger:?} scores {score:.2} against {weaker:?}");
            assert!(score > 0.52, "{game}: {stronger:?} scores {score} against {weaker:?}");
        }
    }
}

#[test]
fn easy_loses_to_a_child_and_even_to_guessing() {
    for (game, solved, matches) in games_for_two() {
        for player in [Child, Guesser] {
            let score = solved.score(player, Bot(Easy), matches);
            println!("{game}: {player:?} scores {score:.2} against Easy");
            assert!(score > 0.55, "{game}: {player:?} scores {score}");
        }
    }
}
