use recess_rules::{AnyTable, BySeat, DropOut, Entry, Round, Seat, Seed};
use serde_json::Value;

use super::{AnyTurnScreen, Turn};

/// A round that has been played, with the views on either side of it.
#[derive(Clone, PartialEq)]
pub struct PlayedRound<Move = Value, View = Value> {
    pub before: View,
    pub moves: Round<Move>,
    pub after: View,
}

/// A match's resolved rounds, played on the real rules to learn what each one did.
#[derive(Clone)]
pub struct Transcript {
    pub table: Box<dyn AnyTable>,
    pub rules_version: u32,
    pub options: Value,
    pub rounds: Vec<PlayedRound>,
}

/// A transcript only grows, so comparing lengths is enough to notice a change.
impl PartialEq for Transcript {
    fn eq(&self, other: &Self) -> bool {
        self.length() == other.length()
    }
}

impl Transcript {
    /// `None` if this page lacks that version of the rules. A hand game has no chance in it, so it
    /// needs no seed.
    pub fn new(
        screen: &AnyTurnScreen,
        rules_version: u32,
        options: &Value,
        seats: usize,
    ) -> Option<Self> {
        let rules = screen.game.version(rules_version).ok()?.turn_rules().ok()?;
        let table = (rules.open_table)(options, seats.try_into().ok()?, &Seed::default()).ok()?;
        Some(Self { table, rules_version, options: options.clone(), rounds: Vec::new() })
    }

    /// A match for two that starts from a position other than the usual one.
    pub fn from_position(screen: &AnyTurnScreen, options: &Value, view: &Value) -> Option<Self> {
        let table = (screen.game.duel.as_ref()?.table_at)(options, view)?;
        Some(Self {
            table,
            rules_version: screen.info.rules_version,
            options: options.clone(),
            rounds: Vec::new(),
        })
    }

    pub fn length(&self) -> u32 {
        self.table.round()
    }

    /// The same with one more round, if the rules allow it and it is a whole one.
    pub fn and(&self, moves: Round<Value>) -> Option<Self> {
        self.and_with(moves, &[])
    }

    /// The same in a circle, where some may have dropped out during that round.
    pub fn and_with(&self, moves: Round<Value>, drop_outs: &[DropOut]) -> Option<Self> {
        let during = drop_outs.iter().filter(|dropped| dropped.round == self.length());
        let dropped = Vec::from_iter(during.map(|dropped| dropped.seat));
        let (mut next, mut before) = (self.clone(), self.table.clone());
        next.table.retrace_round(&moves, &dropped).ok()?;
        for seat in dropped {
            before.apply(&Entry::Resign(seat)).ok()?;
        }
        next.rounds.push(PlayedRound {
            before: before.view(None),
            moves,
            after: next.table.view(None),
        });
        (next.length() > self.length()).then_some(next)
    }

    /// Takes a round as the API lists it, and ignores one that does not fit.
    pub fn push(&mut self, moves: &[Option<Value>], drop_outs: &[DropOut]) {
        if let Some(next) = self.and_with(Round(moves.into()), drop_outs) {
            *self = next;
        }
    }

    /// The current position. Its legal moves are those of `mover`.
    pub fn turn(&self, mover: Option<Seat>) -> Turn {
        Turn {
            round: self.length(),
            rules_version: self.rules_version,
            options: self.options.clone(),
            view: self.table.view(None),
            legal_moves: mover.map(|seat| self.table.legal_moves(seat)).unwrap_or_default(),
            own_move: None,
            sealed: BySeat::default(),
            outcome: self.table.outcome(),
        }
    }
}
