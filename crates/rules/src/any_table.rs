use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{DropOut, Entry, Outcome, Refusal, Round, Seat, Table, TurnGame};

/// A [`Table`] of any game, with moves and views as JSON. The server and the bots play through this.
///
/// ```
/// use recess_rules::{Entry, Seat, Seed, catalog};
/// use serde_json::json;
///
/// let mut table = catalog::find("thumbs")?.open_table(&json!({}), &Seed::default())?;
/// table.apply(&Entry::Move(Seat::FIRST, json!({"raise": 1, "call": 3})))?;
///
/// // The move stays sealed until the round is complete.
/// assert!(table.is_to_move(Seat::SECOND) && table.history().is_empty());
/// table.apply(&Entry::Move(Seat::SECOND, json!({"raise": 2})))?;
/// assert_eq!(table.view(None), json!({"thumbs": [1, 2], "caller": 1}));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait AnyTable: Send + Sync {
    /// Applies an entry, or refuses it and changes nothing. It returns the entry to store in the log,
    /// whose move is in the game's canonical form.
    fn apply(&mut self, entry: &Entry) -> Result<Entry, Refusal>;

    /// Plays a whole round. If one move is refused, the moves of the seats before it stay sealed.
    fn play_round(&mut self, moves: &Round<Value>) -> Result<(), Refusal> {
        let mut entries = moves.moves().map(|(seat, played)| Entry::Move(seat, played.clone()));
        entries.try_for_each(|entry| self.apply(&entry).map(drop))
    }

    /// Plays a round again from what everyone was told of it: its moves, and who dropped out during it.
    fn retrace_round(&mut self, moves: &Round<Value>, dropped: &[Seat]) -> Result<(), Refusal> {
        let round = self.round();
        for &seat in dropped {
            // A move that was sealed before a drop-out may not be legal after it, and the reverse. So each
            // is tried at every step, as long as the round is sure to wait for the seat that drops out.
            if self.is_to_move(seat) {
                for (mover, played) in moves.moves() {
                    let _ = self.apply(&Entry::Move(mover, played.clone()));
                }
            }
            self.apply(&Entry::Resign(seat))?;
        }
        for (seat, played) in moves.moves() {
            if self.round() == round && self.sealed_move(seat).is_none() {
                self.apply(&Entry::Move(seat, played.clone()))?;
            }
        }
        Ok(())
    }

    /// The players of a circle who have resigned, been late or gone away, in order.
    fn drop_outs(&self) -> &[DropOut];

    /// The number of seats, counting those whose players are out.
    fn seats(&self) -> usize;

    /// Whether the table has this seat, and its player has neither dropped out nor been knocked out.
    fn is_in(&self, seat: Seat) -> bool;

    /// See [`TurnGame::tokens_left`].
    fn tokens_left(&self, seat: Seat) -> u8;

    /// The entries to apply, in order, when the round clock runs out: a timeout for each late seat.
    /// If there are several players and all who are still in are late, the match is abandoned instead.
    fn timeout_entries(&self) -> Vec<Entry>;

    /// Whether the seat has had this very move accepted in that round.
    fn has_accepted(&self, seat: Seat, round: u32, played: &Value) -> bool;

    /// The number of the round being played, from 0.
    fn round(&self) -> u32;

    /// The moves of a resolved round, with an element for each seat.
    fn moves_of(&self, round: u32) -> Option<Round<Value>>;

    /// The moves of every resolved round.
    fn history(&self) -> Vec<Round<Value>> {
        (0..).map_while(|round| self.moves_of(round)).collect()
    }

    /// Whether the seat has made a move in this match, counting a sealed one.
    fn has_moved(&self, seat: Seat) -> bool {
        let mut rounds = (0..).map_while(|round| self.moves_of(round));
        self.sealed_move(seat).is_some() || rounds.any(|moves| moves[seat].is_some())
    }

    /// Whether the round is waiting for this seat.
    fn is_to_move(&self, seat: Seat) -> bool;

    /// The moves that the seat may make now. There are none unless the round is waiting for it.
    fn legal_moves(&self, seat: Seat) -> Vec<Value>;

    /// The seat's legal moves, each with its [`TurnGame::hunch`].
    fn hunches(&self, seat: Seat) -> Vec<(Value, i32)>;

    /// The move that this seat has locked in. Only that seat may be shown it.
    fn sealed_move(&self, seat: Seat) -> Option<Value>;

    /// What this seat may see, or with `None` what a watcher may see.
    fn view(&self, seat: Option<Seat>) -> Value;

    /// How the match ended, or `None` while it is live.
    fn outcome(&self) -> Option<Outcome>;

    /// An independent copy of the table, on which moves can be tried out.
    fn clone_box(&self) -> Box<dyn AnyTable>;
}

impl Clone for Box<dyn AnyTable> {
    fn clone(&self) -> Self {
        self.clone_box()
    }
}

impl<G: TurnGame> AnyTable for Table<G> {
    fn apply(&mut self, entry: &Entry) -> Result<Entry, Refusal> {
        // A seat that may not move is told so, even if its move is also malformed.
        if let Entry::Move(seat, _) = *entry {
            self.moves_open_to(seat)?;
        }
        let typed = entry.convert(read_move::<G>).ok_or(Refusal::Illegal)?;
        let logged = typed.convert(|played| Some(to_json(played))).ok_or(Refusal::Illegal)?;
        self.apply(typed)?;
        Ok(logged)
    }

    fn drop_outs(&self) -> &[DropOut] {
        self.drop_outs()
    }

    fn seats(&self) -> usize {
        self.seats()
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.is_in(seat)
    }

    fn tokens_left(&self, seat: Seat) -> u8 {
        self.tokens_left(seat)
    }

    fn timeout_entries(&self) -> Vec<Entry> {
        self.timeout_entries()
    }

    fn has_accepted(&self, seat: Seat, round: u32, played: &Value) -> bool {
        let accepted = if round == self.round() {
            self.sealed_move(seat)
        } else {
            self.moves_of(round).and_then(|moves| moves.get(seat.index())?.as_ref())
        };
        accepted.is_some() && accepted == read_move::<G>(played).as_ref()
    }

    fn round(&self) -> u32 {
        self.round()
    }

    fn moves_of(&self, round: u32) -> Option<Round<Value>> {
        Some(self.moves_of(round)?.iter().map(|played| played.as_ref().map(to_json)).collect())
    }

    fn is_to_move(&self, seat: Seat) -> bool {
        self.moves_open_to(seat).is_ok()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Value> {
        self.moves_open_to(seat).unwrap_or_default().iter().map(to_json).collect()
    }

    fn hunches(&self, seat: Seat) -> Vec<(Value, i32)> {
        let moves = self.moves_open_to(seat).unwrap_or_default();
        moves.iter().map(|played| (to_json(played), self.hunch(seat, played))).collect()
    }

    fn sealed_move(&self, seat: Seat) -> Option<Value> {
        self.sealed_move(seat).map(to_json)
    }

    fn view(&self, seat: Option<Seat>) -> Value {
        to_json(&self.view(seat))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn clone_box(&self) -> Box<dyn AnyTable> {
        Box::new(self.clone())
    }
}

/// Reads a move only from an object. Serde would also accept a list, which the API does not allow.
fn read_move<G: TurnGame>(played: &Value) -> Option<G::Move> {
    played.is_object().then(|| G::Move::deserialize(played).ok())?
}

/// Only maps with non-text keys fail to convert, and the conformance suite would catch one.
pub(crate) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}
