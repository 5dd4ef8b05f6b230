//! Every position that can be reached, found by playing every round from the start.

use std::collections::BTreeMap;

use recess_rules::catalog::{DuelRules, Game};
use recess_rules::{AnyTable, Outcome, Round, Seat};
use serde_json::Value;

use crate::{DRAW, SolveError};

const MOST_POSITIONS: usize = 20_000;

/// A position as it stands on a table, where its leader may be in either seat.
#[derive(Clone, Copy)]
pub struct Place {
    pub node: usize,
    pub leader: Seat,
}

impl Place {
    /// From the leader's values, by node.
    pub fn value_for(self, seat: Seat, values: &[f64]) -> f64 {
        if seat == self.leader { values[self.node] } else { 1.0 - values[self.node] }
    }
}

/// A position with its leader in the first seat.
pub struct Node {
    pub view: Value,
    /// The leader's result, if the match is over here.
    pub result: Option<f64>,
    /// Where each round leads, by the leader's choice and then the other's.
    pub next: Vec<Vec<Place>>,
}

pub struct Graph {
    pub rules: &'static DuelRules,
    pub options: Value,
    pub nodes: Vec<Node>,
    by_view: BTreeMap<String, usize>,
}

impl Graph {
    /// It has every position that can follow from the table.
    pub fn explore(
        game: &'static Game,
        options: &Value,
        start: &dyn AnyTable,
    ) -> Result<Self, SolveError> {
        let rules = game.duel.as_ref().ok_or(SolveError::NotForTwo)?;
        let options = game.complete_options(options)?;
        let mut graph = Self { rules, options, nodes: Vec::new(), by_view: BTreeMap::new() };
        graph.add(start).ok_or(SolveError::Unsound)?;
        let mut explored = 0;
        while explored < graph.nodes.len() {
            if graph.nodes.len() > MOST_POSITIONS {
                return Err(SolveError::TooLarge(MOST_POSITIONS));
            }
            graph.expand(explored).ok_or(SolveError::Unsound)?;
            explored += 1;
        }
        Ok(graph)
    }

    fn add(&mut self, table: &dyn AnyTable) -> Option<Place> {
        let (view, leader) = (self.rules.relabel)(&table.view(None))?;
        let node = *self.by_view.entry(view.to_string()).or_insert(self.nodes.len());
        if node == self.nodes.len() {
            let result = table.outcome().map(|outcome| result_for(leader, outcome));
            self.nodes.push(Node { view, result, next: Vec::new() });
        }
        Some(Place { node, leader })
    }

    fn expand(&mut self, node: usize) -> Option<()> {
        if self.nodes[node].result.is_none() {
            let table = self.table_at(&self.nodes[node].view)?;
            self.nodes[node].next = for_each_round(&*table, Seat::FIRST, |after| self.add(after))?;
        }
        Some(())
    }

    /// It has no past, so repetition and the round limit play no part.
    pub fn table_at(&self, view: &Value) -> Option<Box<dyn AnyTable>> {
        (self.rules.table_at)(&self.options, view)
    }

    pub fn find(&self, view: &Value) -> Option<Place> {
        let (view, leader) = (self.rules.relabel)(view)?;
        Some(Place { node: *self.by_view.get(&view.to_string())?, leader })
    }

    /// Whether only the leader ever has a choice, so that nothing is ever sealed.
    pub fn is_alternating(&self) -> bool {
        self.nodes.iter().flat_map(|node| &node.next).all(|replies| replies.len() == 1)
    }
}

/// A seat's legal moves, or a lone `None` if it sits the round out.
fn choices(table: &dyn AnyTable, seat: Seat) -> Vec<Option<Value>> {
    let moves = table.legal_moves(seat);
    if moves.is_empty() { vec![None] } else { moves.into_iter().map(Some).collect() }
}

/// Looks at the table after each possible round, by this seat's choice and then the other's.
pub fn for_each_round<T>(
    table: &dyn AnyTable,
    seat: Seat,
    mut look: impl FnMut(&dyn AnyTable) -> Option<T>,
) -> Option<Vec<Vec<T>>> {
    let replies = choices(table, seat.other());
    let mut after = |own: &Option<Value>, reply: &Option<Value>| {
        let moves: Round<Value> = Round::of_two(|by| if by == seat { own } else { reply }.clone());
        let mut table = table.clone_box();
        table.play_round(&moves).ok()?;
        look(&*table)
    };
    let row = |own: &Option<Value>| replies.iter().map(|reply| after(own, reply)).collect();
    choices(table, seat).iter().map(row).collect()
}

pub fn result_for(seat: Seat, outcome: Outcome) -> f64 {
    outcome.winner.map_or(DRAW, |winner| f64::from(winner == seat))
}
