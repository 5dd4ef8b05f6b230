use recess_rules::games::snark::{
    Clue, Direction, Kit, Move, Quarry, Snark, Square, Terrain, View,
};
use recess_rules::{Dice, Entry, Seat, SoloGame, Table};
use serde_json::{Value, json};

use super::{Player, happens};
use crate::support::seed;

pub fn play(
    preset: &str,
    number: u32,
    choose: impl Fn(&View, &mut Dice) -> Move,
) -> (u32, Vec<Value>) {
    let mut table = Table::<Snark>::new(Snark::options_of(preset).unwrap(), &seed(number));
    let (mut dice, mut moves) = (Dice::new(&seed(!number)), Vec::new());
    while table.outcome().is_none() {
        let played = choose(&table.view(None), &mut dice);
        table.apply(Entry::Move(Seat::FIRST, played)).unwrap();
        moves.push(json!(played));
    }
    (Snark::score(&table.view(None)), moves)
}

pub fn open_squares(view: &View) -> Vec<Square> {
    Square::all(view.size)
        .filter(|&at| view.cell(at).is_none() && view.terrain(at) != Terrain::Rock)
        .collect()
}

/// Keeps the squares that fit the newest so many clues, as far back as they agree.
pub fn suspects(view: &View, mut open: Vec<Square>, clues_kept_in_mind: usize) -> Vec<Square> {
    let clues = view.clues.iter().zip(&view.overtaken).rev();
    let fresh =
        clues.filter(|(clue, is_overtaken)| clue.quarry() == Quarry::Snark && !**is_overtaken);
    for (clue, _) in fresh.take(clues_kept_in_mind) {
        if open.iter().any(|&square| clue.covers(square)) {
            open.retain(|&square| clue.covers(square));
        }
    }
    open
}

pub fn middle_of(squares: &[Square]) -> Square {
    let mean = |line: fn(&Square) -> u8| {
        (squares.iter().map(|square| usize::from(line(square))).sum::<usize>() * 2 / squares.len())
            .div_ceil(2) as u8
    };
    Square { row: mean(|square| square.row), col: mean(|square| square.col) }
}

/// Roughly how many shots the hunt for one Snark among the suspects will cost, if it starts here.
fn expected_cost(view: &View, suspects: &[Square], shot: Square) -> f64 {
    let (terrain, radius) = (view.terrain(shot), view.cannons.first().copied().unwrap_or(0));
    let mut groups = std::collections::BTreeMap::new();
    for &snark in suspects.iter().filter(|snark| !snark.is_within(radius, shot)) {
        let direction = Direction::between(shot, snark).filter(|_| terrain != Terrain::Mist);
        let steps = (terrain == Terrain::Lookout).then(|| shot.steps_to(snark));
        *groups.entry((direction.map(|way| way as u8), steps)).or_insert(0.0) += 1.0;
    }
    let cost = |count: &f64| count * (f64::from(terrain.cost()) + 0.5 * count.log2());
    groups.values().map(cost).sum::<f64>() / suspects.len() as f64
}

pub fn choose(view: &View, player: Player, dice: &mut Dice) -> Move {
    let way = view.expedition.as_ref().unwrap();
    if !way.kit.is_empty() {
        return Move::Take(if player == Player::Expert {
            Kit::Ammo
        } else {
            dice.pick(&way.kit).unwrap()
        });
    }
    let mut open = open_squares(view);
    if player == Player::Masher {
        return Move::Shoot(dice.pick(&open).unwrap());
    }
    open.retain(|&square| Some(square) != way.boojum);
    let suspects = suspects(view, open.clone(), player.pick([2, 4, usize::MAX]));
    let radius = view.cannons.first().copied().unwrap_or(0);
    let may_be_the_lair = |pool: Square| {
        view.terrain(pool) == Terrain::Bubbles
            && way.boojum.is_none_or(|lair| lair == pool)
            && suspects != [pool]
    };
    let is_safe = |shot: &Square| {
        !Square::all(view.size).any(|pool| pool.is_within(radius, *shot) && may_be_the_lair(pool))
    };
    let safe = Vec::from_iter(open.iter().copied().filter(is_safe));
    let middle = middle_of(&suspects);
    let is_a_waste = |square: Square| {
        matches!(view.terrain(square), Terrain::Mist | Terrain::Thicket) && suspects.len() > 3
    };
    let has_tracks = matches!(view.clues.last(), Some(Clue::Tracks { .. }));
    let lookout = safe.iter().copied().find(|&square| view.terrain(square) == Terrain::Lookout);
    let shot = match player {
        Player::Expert => safe
            .into_iter()
            .min_by_key(|&shot| (1000.0 * expected_cost(view, &suspects, shot)) as u32),
        Player::Regular if lookout.is_some() && suspects.len() > 20 => lookout,
        _ if has_tracks || happens(dice, player.pick([600, 150, 0])) => dice
            .pick(&Vec::from_iter(suspects.iter().copied().filter(is_safe)))
            .or(dice.pick(&safe)),
        _ => safe.into_iter().min_by_key(|&shot| {
            (
                is_a_waste(shot),
                !suspects.contains(&shot) && suspects.len() < 4,
                shot.distance_squared(middle),
            )
        }),
    };
    Move::Shoot(shot.unwrap_or(suspects[0]))
}
