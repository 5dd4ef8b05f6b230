use alloc::vec::Vec;

use crate::{BySeat, Entry, Outcome, Reason, Seat, Seed, TurnGame};

/// The moves of one round, `None` for a seat that had none.
pub type Round<Move> = BySeat<Option<Move>>;

/// Why the table turned an entry down. A refused entry changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This match is over.")]
    Over,
    #[error("You have already locked in a move for this round.")]
    AlreadySealed,
    #[error("It is not your turn.")]
    OutOfTurn,
    #[error("The rules do not allow that move.")]
    Illegal,
}

/// The referee of one match: it holds moves sealed until the round is whole, and ends the match.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<G: TurnGame> {
    game: G,
    sealed: Round<G::Move>,
    rounds: Vec<Round<G::Move>>,
    outcome: Option<Outcome>,
}

impl<G: TurnGame> Table<G> {
    pub fn new(options: G::Options, seed: &Seed) -> Self {
        Self::with(G::start(options, seed))
    }

    pub fn with(game: G) -> Self {
        Self { game, sealed: Round::default(), rounds: Vec::new(), outcome: None }
    }

    pub fn apply(&mut self, entry: Entry<G::Move>) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let lost_by = |seat: Seat, reason| Outcome {
            winner: (G::INFO.seats > 1).then_some(seat.other()),
            reason,
        };
        let outcome = match entry {
            Entry::Move(seat, played) => return self.seal(seat, played),
            Entry::Resign(seat) => lost_by(seat, Reason::Resigned),
            Entry::Timeout(seat) => lost_by(seat, Reason::Timeout),
            Entry::Desert(seat) => lost_by(seat, Reason::Abandoned),
            Entry::Abandon => Outcome::without_winner(Reason::Abandoned),
        };
        self.end(Some(outcome));
        Ok(())
    }

    fn end(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome;
        if outcome.is_some() {
            self.game.end();
        }
    }

    fn seal(&mut self, seat: Seat, played: G::Move) -> Result<(), Refusal> {
        if !self.moves_open_to(seat)?.contains(&played) {
            return Err(Refusal::Illegal);
        }
        self.sealed[seat] = Some(played);
        if Seat::BOTH.into_iter().all(|seat| self.moves_open_to(seat).is_err()) {
            self.resolve_round();
        }
        Ok(())
    }

    fn resolve_round(&mut self) {
        let round = core::mem::take(&mut self.sealed);
        let by_rules = self.game.resolve(&round);
        self.rounds.push(round);
        let at_limit = self.round() >= G::ROUND_LIMIT;
        self.end(by_rules.or(at_limit.then_some(Outcome::without_winner(Reason::RoundLimit))));
    }

    /// What the seat may play now, or why it may play nothing.
    pub fn moves_open_to(&self, seat: Seat) -> Result<Vec<G::Move>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        if self.sealed[seat].is_some() {
            return Err(Refusal::AlreadySealed);
        }
        let moves = self.game.legal_moves(seat);
        if moves.is_empty() { Err(Refusal::OutOfTurn) } else { Ok(moves) }
    }

    /// The number of the round being played, from 0.
    pub fn round(&self) -> u32 {
        u32::try_from(self.rounds.len()).unwrap_or(u32::MAX)
    }

    /// The resolved rounds, which everyone may see.
    pub fn rounds(&self) -> &[Round<G::Move>] {
        &self.rounds
    }

    /// A secret: for that seat's eyes only, even after the match has ended.
    pub fn sealed_move(&self, seat: Seat) -> Option<&G::Move> {
        self.sealed[seat].as_ref()
    }

    pub fn view(&self, seat: Option<Seat>) -> G::View {
        self.game.view(seat)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
