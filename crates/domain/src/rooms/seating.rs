//! Who is in a room: joining, bots and leaving.

use recess_protocol::{ErrorCode, Leave, Opponent, PlayerLabel};
use recess_rules::{Entry, Seat, catalog};
use recess_words::message;

use super::room::has_been_gone;
use super::{Room, RoomEvent, Seated, Terms};
use crate::limits::CREATOR_AWAY_MS;
use crate::venue::{Context, Draft};
use crate::{Failure, Result, refuse};

impl Room {
    /// The player who starts a circle's matches. If its creator has gone, the others must still be able
    /// to play, so the role passes to the first person who is here.
    pub(super) fn acting_creator(&self, context: Context) -> Option<&str> {
        let creator_id = self.creator_id.as_deref().filter(|_| self.terms.is_circle())?;
        let people = self.group().filter(|seated| !seated.is_site_bot());
        let first = people.min_by_key(|seated| {
            (has_been_gone(seated, CREATOR_AWAY_MS, context), seated.player.id != creator_id)
        });
        first.map(|seated| seated.player.id.as_str())
    }

    fn has_free_seat(&self) -> bool {
        // Only a circle takes anyone in after its first match has started, and a party's never does.
        let is_open =
            self.current_match.is_none() || self.creator_id.is_some() && self.terms.is_circle();
        is_open && self.group().count() < self.terms.max_seats.into()
    }
}

impl Draft<'_, Room> {
    pub(super) fn require_creator(&self, player_id: &str) -> Result<()> {
        if self.acting_creator(self.context) == Some(player_id) {
            return Ok(());
        }
        refuse(ErrorCode::Forbidden, message!(error_circle_opener_only))
    }

    pub(super) fn join(&mut self, player: &PlayerLabel, expected_game: Option<&str>) -> Result<()> {
        let game = catalog::find(&self.terms.offer.game)?.info;
        if let Some(expected) = expected_game.filter(|expected| *expected != game.id) {
            let expected = catalog::find(expected)?.info.name;
            return refuse(
                ErrorCode::WrongGame,
                message!(error_wrong_game, expected, game = game.name),
            );
        }
        match self.seat_of(&player.id) {
            Some(seat) if self.creator_id.is_some() => self.come_back(seat),
            Some(_) => Ok(()),
            None if self.is_waiting(&player.id) => Ok(()),
            None if self.has_free_seat() => self.admit(Seated::new(player.clone())),
            None if self.live_match().is_some() || self.terms.is_circle() => Err(room_full()),
            None => refuse(ErrorCode::RoomFull, message!(error_room_match_over)),
        }
    }

    /// For someone who has left a circle, where a latecomer may have taken their place.
    pub(super) fn come_back(&mut self, seat: Seat) -> Result<()> {
        if !self.seats[seat.index()].has_left || !self.terms.is_circle() {
            return Ok(());
        }
        if !self.has_free_seat() {
            return Err(room_full());
        }
        self.regroup(|seats, _| seats[seat.index()].has_left = false)
    }

    fn admit(&mut self, newcomer: Seated) -> Result<()> {
        if self.current_match.is_some() {
            return self.regroup(|_, waiting| waiting.push(newcomer));
        }
        let seat = Seat::try_from(self.seats.len() as u8).map_err(Failure::damaged)?;
        self.emit(RoomEvent::Seated(seat, newcomer))?;
        if self.has_free_seat() { Ok(()) } else { self.start_first_match(self.terms.clone()) }
    }

    /// `change` is given the seats and then the waiting list.
    pub(super) fn regroup(
        &mut self,
        change: impl FnOnce(&mut Vec<Seated>, &mut Vec<Seated>),
    ) -> Result<()> {
        let (mut seats, mut waiting) = (self.seats.clone(), self.waiting.clone());
        change(&mut seats, &mut waiting);
        self.emit(RoomEvent::Regrouped { seats, waiting })
    }

    /// Changes nothing if someone has taken the last seat meanwhile.
    pub(super) fn seat_bot(&mut self, bot: Opponent, request_id: Option<&String>) -> Result<()> {
        if !bot.is_bot() {
            let message = message!(error_unknown_bot);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        if self.terms.is_circle() && !Opponent::CIRCLE_BOTS.contains(&bot) {
            let message = message!(error_perfect_bot_in_circle);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        let is_repeat = request_id.is_some()
            && self.group().any(|seated| seated.request_id.as_ref() == request_id);
        let is_free = |bot: &PlayerLabel| self.group().all(|seated| seated.player.id != bot.id);
        let player = bot.bot_players().find(is_free).filter(|_| self.has_free_seat() && !is_repeat);
        let Some(player) = player else { return Ok(()) };
        if !self.terms.is_circle() {
            // A stranger's room has a clock only to protect the stranger's time.
            let clock_ms = self.terms.clock_ms.filter(|_| self.terms.opponent != Opponent::Anyone);
            self.change_terms(Terms { opponent: bot, clock_ms, ..self.terms.clone() })?;
        }
        let request_id = request_id.cloned();
        match self.seat_of(&player.id) {
            Some(seat) => self.regroup(|seats, _| {
                let returning = &mut seats[seat.index()];
                (returning.has_left, returning.request_id) = (false, request_id);
            }),
            None => self.admit(Seated { request_id, ..Seated::new(player) }),
        }
    }

    pub(super) fn unseat(&mut self, asker_id: &str, player_id: &str) -> Result<()> {
        self.require_creator(asker_id)?;
        if self.group().all(|seated| seated.player.id != player_id) {
            return Ok(());
        }
        if self.live_match().is_some() && !self.is_waiting(player_id) {
            return refuse(ErrorCode::StaleRound, message!(error_finish_match_first));
        }
        self.leave(player_id, Leave::default())
    }

    pub(super) fn leave(&mut self, player_id: &str, request: Leave) -> Result<()> {
        let stays = |seated: &Seated| seated.player.id != player_id;
        let is_last = !self.group().any(|seated| stays(seated) && !seated.is_site_bot());
        if self.is_waiting(player_id) {
            self.regroup(|_, waiting| waiting.retain(stays))?;
        } else if self.current_match.is_some() {
            self.give_up_seat(self.require_seat(player_id)?, request)?;
        } else {
            self.require_seat(player_id)?;
            if !is_last {
                self.regroup(|seats, _| seats.retain(stays))?;
            }
        }
        // A party's page shows the room until its round has ended.
        if is_last && self.party_id.is_none() { self.close() } else { Ok(()) }
    }

    fn give_up_seat(&mut self, seat: Seat, request: Leave) -> Result<()> {
        let is_playing = self.live_match().is_some_and(|current| current.table.is_in(seat));
        if is_playing && request.resign == Some(false) {
            return refuse(ErrorCode::StaleRound, message!(error_match_just_started));
        }
        // This comes first, so that the end of the match does not schedule another with them in it.
        if !self.seats[seat.index()].has_left {
            self.emit(RoomEvent::Left(seat))?;
        }
        if is_playing {
            return self.record(&Entry::Resign(seat));
        }
        // A party hears of a set only when one of its matches ends, so there the next one still starts.
        if self.party_id.is_none() && self.group().count() < 2 {
            self.schedule_next_match(None)?;
        }
        self.start_if_all_have_asked()
    }
}

fn room_full() -> Failure {
    ErrorCode::RoomFull.because(message!(error_room_full)).into()
}
