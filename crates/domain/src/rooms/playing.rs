//! What happens in a room's match, from its start to its end. A move is validated here, by `play`.

use recess_protocol::{ErrorCode, Offer, Opponent, PlayMove};
use recess_rules::{Entry, Outcome, Reason, Refusal, Seat, Setup, catalog};
use recess_words::message;

use super::{Match, NewMatch, Room, RoomEvent};
use crate::results::{EndedMatch, series_of};
use crate::venue::Draft;
use crate::{Result, bots, refuse};

impl Draft<'_, Room> {
    pub(super) fn play(&mut self, player_id: &str, request: &PlayMove) -> Result<()> {
        let seat = self.require_seat(player_id)?;
        let current = self.require_match(&request.match_id)?;
        if current.table.has_accepted(seat, request.round, &request.played) {
            return Ok(());
        }
        if current.is_live() && current.table.round() != request.round {
            return refuse(ErrorCode::StaleRound, message!(error_move_for_other_round));
        }
        self.record(&Entry::Move(seat, request.played.clone()))
    }

    pub(super) fn claim(&mut self, player_id: &str, match_id: &str) -> Result<()> {
        let seat = self.require_seat(player_id)?;
        if !self.require_match(match_id)?.is_live() {
            return Err(Refusal::Over.into());
        }
        let mut deserters = self.absent_opponents(seat, self.context);
        deserters.retain(|&(_, wait_ms)| wait_ms == 0);
        if deserters.is_empty() {
            let message = message!(error_claim_too_soon);
            return refuse(ErrorCode::IllegalMove, message);
        }
        self.put_out(deserters.into_iter().map(|(seat, _)| seat).collect())
    }

    /// If that would leave nobody, then nobody wins by being the last to be put out.
    pub(super) fn put_out(&mut self, deserters: Vec<Seat>) -> Result<()> {
        let Some(Match { table, .. }) = self.live_match() else { return Ok(()) };
        if Seat::all(table.seats()).all(|seat| !table.is_in(seat) || deserters.contains(&seat)) {
            return self.record(&Entry::Abandon);
        }
        self.record_all(deserters.into_iter().map(Entry::Desert).collect())
    }

    pub(super) fn start_match(&mut self) -> Result<()> {
        let offer = Offer::clone(&self.terms.offer);
        let (game, started_at_ms) = (catalog::find(&offer.game)?, self.context.now_ms);
        let setup = Setup::current(&game.info, offer.options, self.chance.seed());
        let new = NewMatch {
            id: self.chance.id_at(started_at_ms),
            setup: setup.for_seats(self.seats.len()),
            player_ids: self.player_ids(),
            started_at_ms,
        };
        self.emit(RoomEvent::MatchStarted(Box::new(new)))?;
        self.restart_clock()?;
        self.let_bots_move()
    }

    fn player_ids(&self) -> Vec<String> {
        self.seats.iter().map(|seated| seated.player.id.clone()).collect()
    }

    pub(super) fn record(&mut self, entry: &Entry) -> Result<()> {
        self.log(entry)?;
        self.let_bots_move()
    }

    /// Takes several players out together. It stops as soon as one of them ends the match.
    pub(super) fn record_all(&mut self, entries: Vec<Entry>) -> Result<()> {
        for entry in entries {
            // Taking one out can complete the round, which may knock out the next.
            let is_possible = |current: &Match| current.table.clone().apply(&entry).is_ok();
            if self.live_match().is_some_and(is_possible) {
                self.log(&entry)?;
            }
        }
        self.let_bots_move()
    }

    /// A bot moves in the change that opens its turn. So no restart can strand it, and its sealed move
    /// is made before there is another to see.
    fn let_bots_move(&mut self) -> Result<()> {
        loop {
            let (room, chance) = self.state_and_chance();
            let Some(current) = room.live_match() else { return Ok(()) };
            let due = room.by_seat().find_map(|(seat, seated)| {
                let bot = Opponent::playing_as(&seated.player.id)?;
                current.table.is_to_move(seat).then_some((seat, bot))
            });
            let Some((seat, bot)) = due else { return Ok(()) };
            let played = bots::choose(bot, &current.setup, &*current.table, seat, chance)?;
            self.log(&Entry::Move(seat, played))?;
        }
    }

    /// The one way into a match's log, and so the one place where a match ends.
    fn log(&mut self, entry: &Entry) -> Result<()> {
        let round_before = self.current_match.as_ref().map(|current| current.table.round());
        self.emit_by(|room| {
            let current = room.match_mut()?;
            let entry = current.append(entry)?;
            Ok(RoomEvent::Logged {
                match_id: current.id.clone(),
                sequence: current.log_length,
                entry,
            })
        })?;
        let is_move = matches!(entry, Entry::Move(..));
        if is_move {
            self.join_series()?;
        }
        match self.live_match().map(|current| current.table.round()) {
            None => self.end_match(),
            // When someone drops out, the turn may pass to a player who has not had their time yet.
            round if round != round_before || !is_move => self.restart_clock(),
            _ => Ok(()),
        }
    }

    /// A match for one takes its place in a series with its first move. Any later, and a player could
    /// keep several open and finish only those that were going well. Before it, they have learnt nothing.
    fn join_series(&mut self) -> Result<()> {
        match (&self.seats[..], &self.current_match) {
            ([only], Some(current)) if current.log_length == 1 && self.party_id.is_none() => self
                .emit(RoomEvent::SeriesJoined {
                    match_id: current.id.clone(),
                    player_id: only.player.id.clone(),
                    board: series_of(&current.setup)?.0.prefix(),
                }),
            _ => Ok(()),
        }
    }

    /// Gives the next round its full time, or stops the clock if the match is over.
    fn restart_clock(&mut self) -> Result<()> {
        let Some(clock_ms) = self.terms.clock_ms else { return Ok(()) };
        let deadline_ms = self.live_match().map(|_| self.context.now_ms + clock_ms);
        self.emit(RoomEvent::DeadlineSet(deadline_ms))
    }

    fn end_match(&mut self) -> Result<()> {
        let ended = self.current_match.as_ref().and_then(|current| {
            let party_id = self.party_id.as_deref();
            EndedMatch::of(
                &current.id,
                &current.setup,
                &*current.table,
                self.player_ids(),
                party_id,
            )
        });
        let Some(ended) = ended else { return Ok(()) };
        let Outcome { winner, reason, .. } = ended.outcome;
        self.restart_clock()?;
        self.emit(RoomEvent::MatchEnded(Box::new(ended)))?;
        match winner {
            Some(seat) => self.emit(RoomEvent::WinTallied(seat))?,
            None if reason != Reason::Abandoned && self.seats.len() > 1 => {
                self.emit(RoomEvent::DrawTallied)?
            }
            None => {}
        }
        self.schedule_rest_of_set()
    }
}
