//! A player of a bout who has worked out the character's habit, and acts on it more or less often.

use std::collections::BTreeMap;

use recess_rules::bout::{AnyBout, Bout, BoutGame, CHARACTER, PLAYER};
use recess_rules::games::chopsticks::{Chopsticks, Position};
use recess_rules::games::thumbs::Thumbs;
use recess_rules::games::zha::Zha;
use recess_rules::{Dice, DuelGame, Round, TurnGame};
use serde_json::{Value, json};

use super::{Player, happens};
use crate::support::seed;

pub fn play(
    game: &str,
    preset: &str,
    number: u32,
    player: Player,
    dice: &mut Dice,
) -> (u32, Vec<Value>) {
    match game {
        "zha" => play_out::<Zha>(preset, number, player, dice, |bout, played| {
            sealed_worth(bout, played, 1)
        }),
        "thumbs" => play_out::<Thumbs>(preset, number, player, dice, |bout, played| {
            sealed_worth(bout, played, -1)
        }),
        "chopsticks" => {
            let mut known = BTreeMap::new();
            play_out::<Chopsticks>(preset, number, player, dice, |bout, played| {
                match bout.opening().win_in {
                    Some(_) => (Chopsticks::solution(&bout.opening().options, &bout.view())
                        == Some(*played))
                    .into(),
                    None => {
                        (1e6 * chances(bout, after(bout, bout.view(), played), 24, &mut known))
                            as i64
                    }
                }
            })
        }
        _ => panic!("{game} has no simulated player: add one to `play` in {}", file!()),
    }
}

fn play_out<G: BoutGame>(
    preset: &str,
    number: u32,
    player: Player,
    dice: &mut Dice,
    mut worth: impl FnMut(&Bout<G>, &G::Move) -> i64,
) -> (u32, Vec<Value>) {
    let (mut bout, mut played) = (Bout::<G>::new(preset, &seed(number)).unwrap(), Vec::new());
    let rung = 1 + G::INFO.stage_index(preset).unwrap() as u32;
    while !bout.is_over() {
        let mut moves = bout.moves();
        dice.shuffle(&mut moves);
        // A slip is the likelier the higher the rung, or the more moves a puzzle still has.
        let round = bout.matches().last().unwrap().rounds.len() as u32;
        let depth = bout.opening().win_in.map_or(rung, |win_in| win_in - round / 2 - 1);
        let slips = player == Player::Masher || happens(dice, depth * player.pick([130, 65, 15]));
        let chosen = if slips {
            moves.pop()
        } else {
            moves.into_iter().max_by_key(|played| worth(&bout, played))
        };
        played.push(json!(chosen));
        bout.make(chosen.unwrap()).unwrap();
    }
    (bout.result().score, played)
}

/// What a sealed move gains on average. `token_worth` is 1 where tokens are lives, and -1 where the aim is
/// to be rid of them.
fn sealed_worth<G: BoutGame>(bout: &Bout<G>, played: &G::Move, token_worth: i64) -> i64 {
    let gain = |(reply, odds): (G::Move, u32)| {
        let mut game = G::at(bout.opening().options.clone(), bout.view());
        game.resolve(&Round(vec![Some(played.clone()), Some(reply)]));
        let lead = i64::from(game.tokens_left(PLAYER)) - i64::from(game.tokens_left(CHARACTER));
        lead * token_worth * i64::from(odds)
    };
    bout.odds_at(bout.view()).into_iter().map(gain).sum()
}

type Move = <Chopsticks as TurnGame>::Move;

fn after(bout: &Bout<Chopsticks>, position: Position, played: &Move) -> Position {
    let mut game = Chopsticks::at(bout.opening().options, position);
    game.resolve(&Round::of_two(|_| Some(*played)));
    game.view(None).sorted()
}

/// The player's chance of winning within so many moves. A quicker win counts for a little more.
fn chances(
    bout: &Bout<Chopsticks>,
    at: Position,
    moves: u32,
    known: &mut BTreeMap<Position, Known>,
) -> f64 {
    if !at.is_in(CHARACTER) || !at.is_in(PLAYER) || moves == 0 {
        return (!at.is_in(CHARACTER)).into();
    }
    let entry = known.entry(at).or_insert_with(|| {
        let own = Chopsticks::at(bout.opening().options, at)
            .legal_moves(PLAYER)
            .into_iter()
            .map(|played| (played, 0));
        let next = own
            .chain(bout.odds_at(at))
            .map(|(played, odds)| (after(bout, at, &played), f64::from(odds)));
        Known { next: next.collect(), chances: BTreeMap::new() }
    });
    if let Some(&chance) = entry.chances.get(&moves) {
        return chance;
    }
    let next = entry.next.clone();
    let total: f64 = next.iter().map(|(_, odds)| odds).sum();
    let each = next.iter().map(|&(to, odds)| (0.99 * chances(bout, to, moves - 1, known), odds));
    let chance = match at.turn {
        PLAYER => each.map(|(chance, _)| chance).fold(0.0, f64::max),
        _ => each.map(|(chance, odds)| chance * odds / total).sum(),
    };
    known.get_mut(&at).unwrap().chances.insert(moves, chance);
    chance
}

struct Known {
    /// Each position that can follow, with the character's odds of choosing it.
    next: Vec<(Position, f64)>,
    /// By the number of moves left.
    chances: BTreeMap<u32, f64>,
}
