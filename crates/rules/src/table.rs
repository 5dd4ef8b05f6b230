use alloc::vec::Vec;

use crate::{
    DropOut, Ending, Entry, MOST_SEATS, Outcome, Places, Reason, Refusal, Round, Seat, Seed,
    SetupError, TurnGame,
};

/// The referee of one match. It keeps moves sealed until the round is complete, takes out the players
/// who leave, and works out everyone's place at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<G: TurnGame> {
    game: G,
    seats: usize,
    sealed: Round<G::Move>,
    /// The resolved rounds end to end, with one element for each seat in each. A table is cloned for
    /// every move, and a flat list does not need an allocation for each round.
    history: Vec<Option<G::Move>>,
    /// By seat, the place of each player who is out.
    places: [Option<u8>; MOST_SEATS],
    /// The seats that had a move to make when this round's clock last ran out. Who had sealed a move
    /// plays no part in it, because a published replay leaves out the moves that were never revealed.
    due: Vec<Seat>,
    /// Those who have been put out for being away, one after another, in this round.
    deserters: Vec<Seat>,
    /// In order. A table of two has none, since there the match simply ends.
    drop_outs: Vec<DropOut>,
    outcome: Option<Outcome>,
}

impl<G: TurnGame> Table<G> {
    /// A table for the game's usual number of players.
    pub fn new(options: G::Options, seed: &Seed) -> Self {
        Self::with(G::start(options, G::INFO.seats, seed))
    }

    /// A table for this many players, if the game takes that many.
    pub fn for_seats(options: G::Options, seats: u8, seed: &Seed) -> Result<Self, SetupError> {
        const { assert!(G::INFO.max_seats as usize <= MOST_SEATS) };
        if !G::INFO.takes(seats.into()) {
            return Err(SetupError::Seats(seats));
        }
        Ok(Self { seats: seats.into(), ..Self::with(G::start(options, seats, seed)) })
    }

    /// A table for the usual number of players, which starts from this position.
    pub fn with(game: G) -> Self {
        Self {
            game,
            seats: G::INFO.seats.into(),
            sealed: Round::default(),
            history: Vec::new(),
            places: [None; MOST_SEATS],
            due: Vec::new(),
            deserters: Vec::new(),
            drop_outs: Vec::new(),
            outcome: None,
        }
    }

    pub fn apply(&mut self, entry: Entry<G::Move>) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        match entry {
            Entry::Move(seat, played) => self.seal(seat, played)?,
            Entry::Resign(seat) => self.drop_out(seat, Reason::Resigned)?,
            Entry::Timeout(seat) => self.drop_out(seat, Reason::Timeout)?,
            Entry::Desert(seat) => self.drop_out(seat, Reason::Abandoned)?,
            Entry::Abandon => self.end(Ending::without_winner(Reason::Abandoned)),
        }
        if self.outcome.is_none() && self.waiting_for().next().is_none() {
            self.resolve_round();
        }
        Ok(())
    }

    fn seal(&mut self, seat: Seat, played: G::Move) -> Result<(), Refusal> {
        if !self.moves_open_to(seat)?.contains(&played) {
            let is_at_the_out = G::target(&played)
                .is_some_and(|target| self.check_is_in(target) == Err(Refusal::Out));
            return Err(if is_at_the_out { Refusal::TargetOut } else { Refusal::Illegal });
        }
        self.sealed[seat] = Some(played);
        Ok(())
    }

    fn drop_out(&mut self, seat: Seat, reason: Reason) -> Result<(), Refusal> {
        self.check_is_in(seat)?;
        // Players who miss the same deadline, or are away in the same round, share a place, because
        // only the order of their seats puts one's entry before another's.
        if reason != Reason::Timeout {
            self.due.clear();
        } else if !self.due.contains(&seat) {
            self.due =
                self.still_in().filter(|&seat| !self.game.legal_moves(seat).is_empty()).collect();
        }
        if reason == Reason::Abandoned {
            self.deserters.push(seat);
        } else {
            self.deserters.clear();
        }
        let out_already = self.due.iter().chain(&self.deserters).filter(|&&one| !self.is_in(one));
        self.put_out(&Vec::from_iter(out_already.copied().chain([seat])));
        let mut chooses_again = None;
        if self.seats > 2 {
            self.drop_outs.push(DropOut { seat, round: self.round() });
            chooses_again = self.game.drop_out(seat);
        }
        if self.still_in().count() < 2 {
            self.end(Ending::without_winner(reason));
        } else {
            chooses_again.into_iter().chain([seat]).for_each(|seat| self.sealed[seat] = None);
        }
        Ok(())
    }

    fn resolve_round(&mut self) {
        let mut round = core::mem::take(&mut self.sealed);
        round.0.resize_with(self.seats, || None);
        let by_rules = self.game.resolve(&round);
        self.history.extend(round.0);
        self.due.clear();
        self.deserters.clear();
        self.put_out(&Vec::from_iter(self.still_in().filter(|&seat| !self.game.is_in(seat))));
        if let Some(ending) = by_rules {
            self.end(ending);
        } else if self.still_in().count() < self.seats.min(2) {
            self.end(Ending::without_winner(Reason::Rules));
        } else if self.round() >= G::ROUND_LIMIT {
            self.end(Ending::without_winner(Reason::RoundLimit));
        }
    }

    /// Gives these seats one shared place, behind everyone else who is still in.
    fn put_out(&mut self, seats: &[Seat]) {
        let ahead = self.still_in().filter(|seat| !seats.contains(seat)).count();
        for seat in seats {
            self.places[seat.index()] = Some(ahead as u8 + 1);
        }
    }

    fn end(&mut self, Ending { winner, reason }: Ending) {
        self.outcome = Some(if self.seats == 1 {
            Outcome { winner, reason, places: Places::default() }
        } else {
            let places = Places::from_fn(self.seats, |seat| self.final_place(seat, winner));
            let mut first =
                Seat::all(self.seats).filter(|seat| places.as_slice()[seat.index()] == 1);
            Outcome { winner: first.next().filter(|_| first.next().is_none()), reason, places }
        });
        self.game.end();
    }

    fn final_place(&self, seat: Seat, winner: Option<Seat>) -> u8 {
        // With no winner every key is `None`, so all who are still in share first place.
        let key = |seat| winner.map(|won| (seat != won, self.game.distance_from_winning(seat)));
        let ahead = self.still_in().filter(|&other| key(other) < key(seat));
        self.places[seat.index()].unwrap_or_else(|| ahead.count() as u8 + 1)
    }

    fn check_is_in(&self, seat: Seat) -> Result<(), Refusal> {
        if seat.index() >= self.seats {
            return Err(Refusal::NoSuchSeat);
        }
        if self.places[seat.index()].is_some() { Err(Refusal::Out) } else { Ok(()) }
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Whether the table has this seat, and its player has neither dropped out nor been knocked out.
    pub fn is_in(&self, seat: Seat) -> bool {
        self.check_is_in(seat).is_ok()
    }

    fn still_in(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats).filter(|&seat| self.is_in(seat))
    }

    fn waiting_for(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats).filter(|&seat| self.moves_open_to(seat).is_ok())
    }

    /// The entries to apply, in order, when the round clock runs out.
    pub(crate) fn timeout_entries<Move>(&self) -> Vec<Entry<Move>> {
        let mut late: Vec<Seat> = self.waiting_for().collect();
        if late.is_empty() || self.seats > 1 && late.len() == self.still_in().count() {
            return Vec::from([Entry::Abandon]);
        }
        // One timeout can complete the round and so end the match, which would refuse the next.
        let mut after = self.clone();
        late.retain(|&seat| after.apply(Entry::Timeout(seat)).is_ok());
        late.into_iter().map(Entry::Timeout).collect()
    }

    /// What the seat may play now, or why it may play nothing.
    pub fn moves_open_to(&self, seat: Seat) -> Result<Vec<G::Move>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        self.check_is_in(seat)?;
        if self.sealed[seat].is_some() {
            return Err(Refusal::AlreadySealed);
        }
        let moves = self.game.legal_moves(seat);
        if moves.is_empty() { Err(Refusal::OutOfTurn) } else { Ok(moves) }
    }

    pub(crate) fn hunch(&self, seat: Seat, played: &G::Move) -> i32 {
        self.game.hunch(seat, played)
    }

    pub(crate) fn tokens_left(&self, seat: Seat) -> u8 {
        self.game.tokens_left(seat)
    }

    pub fn drop_outs(&self) -> &[DropOut] {
        &self.drop_outs
    }

    /// The number of the round being played, from 0.
    pub fn round(&self) -> u32 {
        u32::try_from(self.history.len() / self.seats).unwrap_or(u32::MAX)
    }

    /// The moves of a resolved round in seat order, which everyone may see.
    pub fn moves_of(&self, round: u32) -> Option<&[Option<G::Move>]> {
        self.history.chunks(self.seats).nth(round as usize)
    }

    /// The move that this seat has locked in. Only that seat may be shown it, even after the match.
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
