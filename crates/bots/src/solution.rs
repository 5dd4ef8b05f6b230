use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use recess_rules::catalog::Game;
use recess_rules::{AnyTable, Seat, Seed};
use serde::Serialize;
use serde_json::Value;

use crate::graph::{Graph, Place, for_each_round};
use crate::{SolveError, TOLERANCE, matrix, retrograde, shapley};

/// A position with its leader in the first seat, and how to play it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Position {
    pub view: Value,
    /// For the first seat.
    pub value: f64,
    /// In a game of alternating moves that is won or lost, how many the best play takes.
    pub moves_left: Option<u32>,
    /// By seat.
    pub best: [Vec<BestMove>; 2],
}

/// A move of the best mix.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BestMove {
    #[serde(rename = "move")]
    pub played: Value,
    pub share: f64,
}

/// The value of every position of one game with one set of options.
pub struct Solution {
    pub(crate) graph: Graph,
    is_alternating: bool,
    values: Vec<f64>,
    moves_left: Vec<Option<u32>>,
    /// By view and seat, as they are asked for. Only reachable views get in, which bounds it.
    decisions: Mutex<BTreeMap<(String, Seat), Arc<Decision>>>,
}

/// What a seat can do at a position, and what comes of it.
pub(crate) struct Decision {
    pub moves: Vec<Value>,
    /// The seat's value after each of its moves, against each reply.
    pub payoffs: Vec<Vec<f64>>,
    /// How often best play picks each move.
    pub best_mix: Vec<f64>,
}

impl Solution {
    /// Solves the version of the rules that `game` is. [`Game::version`] gives an earlier one.
    pub fn new(game: &'static Game, options: &Value) -> Result<Self, SolveError> {
        game.duel.as_ref().ok_or(SolveError::NotForTwo)?;
        let start = game.open_table(&game.complete_options(options)?, &Seed::default())?;
        Self::starting_at(game, options, &*start)
    }

    /// For a position that no match reaches from the start, as a puzzle's may be.
    pub fn starting_at(
        game: &'static Game,
        options: &Value,
        start: &dyn AnyTable,
    ) -> Result<Self, SolveError> {
        let graph = Graph::explore(game, options, start)?;
        let is_alternating = graph.is_alternating();
        let (values, moves_left) = if is_alternating {
            retrograde::solve(&graph)
        } else {
            (shapley::solve(&graph).ok_or(SolveError::Unsound)?, vec![None; graph.nodes.len()])
        };
        Ok(Self { graph, is_alternating, values, moves_left, decisions: Mutex::default() })
    }

    /// Whether the players take turns, and never seal a move.
    pub fn is_alternating(&self) -> bool {
        self.is_alternating
    }

    /// Each reachable position once, from the start onwards. Only a game of alternating moves lists
    /// its finished ones, where the player to move has lost: otherwise nobody leads in them.
    pub fn positions(&self) -> Vec<Position> {
        let listed = self.graph.nodes.iter().enumerate();
        let listed = listed.filter(|(_, node)| self.is_alternating || node.result.is_none());
        listed
            .map(|(index, node)| Position {
                view: node.view.clone(),
                value: self.values[index],
                moves_left: self.moves_left[index],
                best: Seat::BOTH.map(|seat| self.best_mix(&node.view, seat)),
            })
            .collect()
    }

    /// `None` for a view that these options never reach.
    pub fn value(&self, view: &Value, seat: Seat) -> Option<f64> {
        Some(self.graph.find(view)?.value_for(seat, &self.values))
    }

    /// Empty if the seat has no move.
    pub(crate) fn best_mix(&self, view: &Value, seat: Seat) -> Vec<BestMove> {
        let Some(decision) = self.decision(view, seat) else { return Vec::new() };
        let mix = decision.moves.iter().cloned().zip(decision.best_mix.iter().copied());
        mix.filter(|(_, share)| *share > 0.0)
            .map(|(played, share)| BestMove { played, share })
            .collect()
    }

    /// `None` if the seat has no move.
    pub(crate) fn decision(&self, view: &Value, seat: Seat) -> Option<Arc<Decision>> {
        let (mut known, key) = (self.decisions.lock().ok()?, (view.to_string(), seat));
        if !known.contains_key(&key) {
            known.insert(key.clone(), Arc::new(self.work_out(view, seat)?));
        }
        known.get(&key).cloned()
    }

    fn work_out(&self, view: &Value, seat: Seat) -> Option<Decision> {
        // Only a view that the rules have given is safe to play on from.
        self.graph.nodes[self.graph.find(view)?.node].next.first()?;
        let table = self.graph.table_at(view)?;
        let moves = Some(table.legal_moves(seat)).filter(|moves| !moves.is_empty())?;
        let next = for_each_round(&*table, seat, |after| self.graph.find(&after.view(None)))?;
        let values =
            |row: &Vec<Place>| row.iter().map(|to| to.value_for(seat, &self.values)).collect();
        let payoffs: Vec<Vec<f64>> = next.iter().map(values).collect();
        let best_mix = if self.is_alternating {
            self.quickest(&next, seat)
        } else {
            matrix::solve(&payoffs).1
        };
        Some(Decision { moves, payoffs, best_mix })
    }

    /// Even shares for the moves that win soonest, or else draw, or else lose latest.
    fn quickest(&self, next: &[Vec<Place>], seat: Seat) -> Vec<f64> {
        let merit = |to: &Place| {
            let advantage = to.value_for(seat, &self.values) - crate::DRAW;
            advantage / f64::from(self.moves_left[to.node].unwrap_or(0) + 1)
        };
        let merits: Vec<f64> = next.iter().flatten().map(merit).collect();
        let most = merits.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        evenly(merits.iter().map(|merit| most - merit < TOLERANCE))
    }
}

/// A mix that is shared equally among the chosen moves.
pub(crate) fn evenly(is_chosen: impl Iterator<Item = bool> + Clone) -> Vec<f64> {
    let count = is_chosen.clone().filter(|&is_chosen| is_chosen).count() as f64;
    is_chosen.map(|is_chosen| f64::from(is_chosen) / count).collect()
}
