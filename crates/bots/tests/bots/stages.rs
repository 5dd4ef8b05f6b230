//! The solver checks the puzzles and the top of each ladder, which the rules work out by other means.

use std::collections::{BTreeMap, BTreeSet};

use recess_bots::Solution;
use recess_rules::bout::{Bout, BoutGame, CHARACTER, PLAYER};
use recess_rules::games::chopsticks::{Chopsticks, Puzzle};
use recess_rules::games::thumbs::Thumbs;
use recess_rules::games::zha::Zha;
use recess_rules::{AnyTable, Round, Seed, TurnGame, catalog};
use serde_json::{Value, from_value, json};

use crate::support::{Solved, after, chopsticks_options, round};

struct Judge<'a> {
    solved: &'a Solved,
    /// For each position that is won or lost, whether the player to move wins, and in how many moves of both.
    verdicts: BTreeMap<String, (bool, u32)>,
}

impl Judge<'_> {
    fn confirm_puzzle(solved: &Solved, options: &Value, view: &Value, win_in: u32) {
        let table = solved.table_at(view);
        let positions =
            Solution::starting_at(catalog::find("chopsticks").unwrap(), options, &*table)
                .unwrap()
                .positions()
                .into_iter();
        let verdicts = positions
            .filter_map(|at| Some((at.view.to_string(), (at.value > 0.5, at.moves_left?))))
            .collect();
        Judge { solved, verdicts }.confirm(&*table, win_in);
    }

    fn key(&self, table: &dyn AnyTable) -> String {
        self.solved.relabel(&table.view(None)).0.to_string()
    }

    /// Exactly one move wins in time, both now and after each of the most stubborn replies.
    fn confirm(&self, table: &dyn AnyTable, win_in: u32) {
        assert_eq!(
            self.verdicts.get(&self.key(table)),
            Some(&(true, 2 * win_in - 1)),
            "{}",
            table.view(None)
        );
        let next = |table: &dyn AnyTable, seat, verdict| {
            let tables = table
                .legal_moves(seat)
                .into_iter()
                .map(|played| after(table, &round(seat, &played, None)));
            Vec::from_iter(
                tables.filter(|table| self.verdicts.get(&self.key(&**table)) == Some(&verdict)),
            )
        };
        let winning = next(table, PLAYER, (false, 2 * win_in - 2));
        assert_eq!(
            BTreeSet::from_iter(winning.iter().map(|table| self.key(&**table))).len(),
            1,
            "{}",
            table.view(None)
        );
        if win_in > 1 {
            next(&*winning[0], CHARACTER, (true, 2 * win_in - 3))
                .iter()
                .for_each(|reply| self.confirm(&**reply, win_in - 1));
        }
    }
}

#[test]
fn each_of_the_sixty_puzzles_has_one_solution_of_its_length() {
    let mut seen = BTreeSet::new();
    for set in Chopsticks::INFO.stages.iter().filter(|stage| stage.id.starts_with("puzzles")) {
        let mut bout = catalog::start_bout("chopsticks", set.id, &Seed::default()).unwrap();
        while !bout.is_over() {
            bout.play(&bout.legal_moves()[0]).unwrap();
        }
        let solved = Solved::new("chopsticks", bout.matches()[0].options.clone());
        for puzzle in bout.matches() {
            Judge::confirm_puzzle(
                &solved,
                &puzzle.options,
                &puzzle.opening,
                puzzle.win_in.unwrap(),
            );
            seen.insert(format!("{} {}", puzzle.options, puzzle.opening));
        }
    }
    assert_eq!(seen.len(), 60);
}

#[test]
fn so_has_every_puzzle_that_a_day_can_bring() {
    let mut count = 0;
    for options in chopsticks_options() {
        let solved = Solved::new("chopsticks", options.clone());
        for Puzzle { hands, win_in, .. } in Puzzle::all(from_value(options.clone()).unwrap()) {
            if win_in >= 3 {
                Judge::confirm_puzzle(
                    &solved,
                    &options,
                    &json!({"hands": hands, "turn": 0}),
                    win_in,
                );
                count += 1;
            }
        }
    }
    assert!(count > 100, "{count}");
}

/// No reply of the player's does better against her mix than the position's value.
fn cannot_be_exploited<G: BoutGame>() {
    let bout = Bout::<G>::new("stage-6", &Seed::default()).unwrap();
    let solved = Solved::new(G::INFO.id, json!(bout.opening().options));
    let (mut to_visit, mut seen) = (vec![json!(bout.opening().view)], BTreeSet::new());
    while let Some(view) = to_visit.pop() {
        let (table, value) =
            (solved.table_at(&view), solved.solution.value(&view, CHARACTER).unwrap());
        let odds = Vec::from_iter(
            bout.odds_at(from_value(view.clone()).unwrap())
                .into_iter()
                .map(|(played, odds)| (Some(json!(played)), odds)),
        );
        let odds = if odds.is_empty() { vec![(None, 1)] } else { odds };
        let replies = Vec::from_iter(table.legal_moves(PLAYER).into_iter().map(Some));
        for reply in if replies.is_empty() { vec![None] } else { replies } {
            let mut weighted = 0.0;
            for (played, odds) in &odds {
                let next = after(
                    &*table,
                    &Round::of_two(
                        |seat| if seat == PLAYER { reply.clone() } else { played.clone() },
                    ),
                );
                weighted +=
                    f64::from(*odds) * solved.solution.value(&next.view(None), CHARACTER).unwrap();
                if next.outcome().is_none() && seen.insert(next.view(None).to_string()) {
                    to_visit.push(next.view(None));
                }
            }
            let expected = weighted / f64::from(odds.iter().map(|(_, odds)| odds).sum::<u32>());
            assert!(
                expected > value - 1e-6,
                "{} at {view}: {expected} against {reply:?}, where {value} can be had",
                G::INFO.id
            );
        }
    }
    assert!(seen.len() > 3);
}

#[test]
fn the_last_character_of_each_ladder_plays_perfectly() {
    cannot_be_exploited::<Zha>();
    cannot_be_exploited::<Thumbs>();
    cannot_be_exploited::<Chopsticks>();
}
