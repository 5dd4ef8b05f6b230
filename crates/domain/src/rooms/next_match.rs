//! How each match of a room comes to start: the first, a rematch, or the next of a set.

use recess_protocol::{ErrorCode, Offer, Opponent, Rematch, Start};
use recess_rules::{Reason, Seat, catalog};
use recess_words::message;
use serde_json::Value;

use super::room::{has_been_gone, may_be_here};
use super::{Room, RoomCommand, RoomEvent, Seated, Terms};
use crate::limits::SIT_OUT_AFTER_MS;
use crate::time::at_least_zero;
use crate::venue::{Context, Draft};
use crate::{Result, refuse};

/// Long enough to watch the last reveal and read the score.
pub const SET_BREAK_MS: i64 = 8000;

impl Room {
    /// The time until a set's next match starts by itself. An outage or a pause renews it.
    pub fn next_in_ms(&self, context: Context) -> Option<u32> {
        let from_ms = if self.is_paused { context.now_ms } else { context.awake_since_ms };
        Some(at_least_zero(self.next_at_ms?.max(from_ms + SET_BREAK_MS) - context.now_ms))
    }
}

impl Draft<'_, Room> {
    pub(super) fn start_first_match(&mut self, terms: Terms) -> Result<()> {
        self.obey(&RoomCommand::StopSearching)?;
        // Going first is an advantage, which no stranger has earned, and nobody in a circle.
        if self.terms.opponent == Opponent::Anyone || self.seats.len() > 2 {
            let mut seats = self.seats.clone();
            self.chance.shuffle(&mut seats);
            self.emit(RoomEvent::Regrouped { seats, waiting: Vec::new() })?;
        }
        self.change_terms(terms)?;
        self.start_match()
    }

    /// The creator of a circle need not wait for a full table, or for everyone to ask for a rematch.
    pub(super) fn start(&mut self, player_id: &str, request: &Start) -> Result<()> {
        if self.creator_id.is_some() {
            self.require_creator(player_id)?;
        } else {
            self.require_seat(player_id)?;
        }
        let has_started = self.current_match.as_ref().is_some_and(|current| {
            let is_repeat = request.match_id.as_ref().is_some_and(|id| *id != current.id);
            current.is_live() || is_repeat || self.creator_id.is_none()
        });
        if has_started {
            return Ok(());
        }
        let terms = self.terms_for(self.next_offer(request.game.as_deref(), &request.options)?)?;
        let players = self.group().filter(|seated| !self.sits_out(seated)).count();
        if players < catalog::find(&terms.offer.game)?.info.seats.into() {
            let message = message!(error_too_few_players);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        match self.current_match {
            None => self.start_first_match(terms),
            Some(_) => self.start_next_match(terms),
        }
    }

    /// Stops a set's next match from starting by itself, while the creator picks a game or invites someone.
    pub(super) fn hold(&mut self, player_id: &str, match_id: &str) -> Result<()> {
        self.require_creator(player_id)?;
        self.require_match(match_id)?;
        self.schedule_next_match(None)
    }

    pub(super) fn ask_rematch(&mut self, player_id: &str, request: &Rematch) -> Result<()> {
        let seat = self.require_seat(player_id)?;
        if self.party_id.is_some() {
            return refuse(ErrorCode::Forbidden, message!(error_host_picks_next));
        }
        if self.require_match(&request.match_id)?.is_live() {
            return refuse(ErrorCode::StaleRound, message!(error_finish_match_first));
        }
        self.come_back(seat)?;
        let offer = self.next_offer(request.game.as_deref(), &request.options)?;
        // Someone who has asked and gone away would otherwise lose a match that they never saw.
        let has_lapsed = |(other, seated): &(Seat, &Seated)| {
            *other != seat && seated.rematch.is_some() && !may_be_here(seated, self.context)
        };
        let lapsed = Vec::from_iter(self.by_seat().filter(has_lapsed).map(|(other, _)| other));
        lapsed.into_iter().try_for_each(|other| self.emit(RoomEvent::RematchLapsed(other)))?;
        if self.seats[seat.index()].rematch.as_ref() != Some(&offer) {
            self.emit(RoomEvent::RematchAsked(seat, offer))?;
        }
        self.start_if_all_have_asked()
    }

    /// A circle does not wait for those who have left it or are away.
    pub(super) fn start_if_all_have_asked(&mut self) -> Result<()> {
        let is_excused =
            |seated: &Seated| self.terms.is_circle() && seated.has_left || self.sits_out(seated);
        let deciders = self.people().map(|(_, seated)| seated).filter(|seated| !is_excused(seated));
        let asked = Vec::from_iter(deciders.map(|seated| seated.rematch.as_ref()));
        match asked.first() {
            Some(Some(offer)) if asked.iter().all(|other| *other == Some(*offer)) => {
                self.start_next_match_if_possible(Offer::clone(offer))
            }
            _ => Ok(()),
        }
    }

    /// Follows the end of every match.
    pub(super) fn schedule_rest_of_set(&mut self) -> Result<()> {
        let Some(table) = self.current_match.as_ref().map(|current| &current.table) else {
            return Ok(());
        };
        let Some(outcome) = table.outcome() else { return Ok(()) };
        // A player who lost without ever moving is not there, and would only lose again.
        let plays_on = |(seat, seated): &(Seat, &Seated)| {
            let has_played = table.has_moved(*seat) || outcome.place_of(*seat) == Some(1);
            !seated.has_left
                && (has_played || seated.is_site_bot() || outcome.reason != Reason::Timeout)
        };
        let goes_on = self.terms.first_to > 1
            && self.set_winner().is_none()
            && outcome.reason != Reason::Abandoned
            && self.by_seat().filter(plays_on).count() >= 2
            && self.people().any(|person| plays_on(&person));
        self.schedule_next_match(goes_on.then_some(self.context.now_ms + SET_BREAK_MS))
    }

    pub(super) fn schedule_next_match(&mut self, at_ms: Option<i64>) -> Result<()> {
        if at_ms == self.next_at_ms {
            Ok(())
        } else {
            self.emit(RoomEvent::NextMatchScheduled(at_ms))
        }
    }

    pub(super) fn go_on_with_set(&mut self) -> Result<()> {
        self.schedule_next_match(None)?;
        if self.party_id.is_none() {
            return self.start_next_match_if_possible(Offer::clone(&self.terms.offer));
        }
        // A party's table keeps its seats, so whoever has gone is put out as the match starts.
        let gone_from = |room: &Room, context| {
            let is_gone = |(_, seated): &(Seat, &Seated)| {
                seated.has_left
                    || room.terms.is_circle() && has_been_gone(seated, SIT_OUT_AFTER_MS, context)
            };
            room.by_seat().filter(is_gone).map(|(seat, _)| seat).collect()
        };
        self.regroup(|seats, _| seats.rotate_left(1))?;
        self.start_match()?;
        self.put_out(gone_from(self, self.context))
    }

    /// Whether this player of a circle is away, and so gets no seat in its next match.
    fn sits_out(&self, seated: &Seated) -> bool {
        self.terms.is_circle()
            && self.current_match.is_some()
            && has_been_gone(seated, SIT_OUT_AFTER_MS, self.context)
    }

    fn start_next_match_if_possible(&mut self, offer: Offer) -> Result<()> {
        let game = catalog::find(&offer.game)?.info;
        let players = Vec::from_iter(self.group().filter(|seated| !self.sits_out(seated)));
        let is_possible = game.takes(players.len())
            && game.takes(self.group().count())
            && players.iter().any(|seated| !seated.is_site_bot());
        if is_possible { self.start_next_match(self.terms_for(offer)?) } else { Ok(()) }
    }

    /// The first move passes round the table, and latecomers sit down last.
    fn start_next_match(&mut self, terms: Terms) -> Result<()> {
        let is_new_set = self.set_winner().is_some() || terms.offer.game != self.terms.offer.game;
        let mut group = self.seats.clone();
        group.rotate_left(1);
        group.extend(self.waiting.iter().cloned());
        group.retain(|seated| !seated.has_left);
        for seated in &mut group {
            seated.rematch = None;
            seated.set_wins = if is_new_set { 0 } else { seated.set_wins };
        }
        let (waiting, seats) = group.into_iter().partition(|seated| self.sits_out(seated));
        self.emit(RoomEvent::Regrouped { seats, waiting })?;
        self.schedule_next_match(None)?;
        self.change_terms(terms)?;
        self.start_match()
    }

    /// When a circle changes its game, it takes as many players as that game does.
    fn terms_for(&self, offer: Offer) -> Result<Terms> {
        let max_seats = match self.terms.is_circle() && offer.game != self.terms.offer.game {
            true => catalog::find(&offer.game)?.info.max_seats,
            false => self.terms.max_seats,
        };
        Ok(Terms { offer: offer.into(), max_seats, ..self.terms.clone() })
    }

    /// What is omitted stays as it is, except that a new game starts from its defaults.
    fn next_offer(&self, game_id: Option<&str>, options: &Value) -> Result<Offer> {
        let (policy, present) = (self.context.policy, &self.terms.offer);
        // A room that was open before its game was hidden may play on, but none may switch to it.
        let game = game_id.map_or_else(|| catalog::find(&present.game), |id| policy.game(id))?;
        let is_same_game = game.info.id == present.game;
        let players = match self.terms.is_circle() {
            true => self.group().count().max(2),
            false => self.seats.len(),
        };
        if !is_same_game && !game.info.takes(players) {
            return refuse(ErrorCode::InvalidOptions, message!(error_other_player_count));
        }
        let mut kept = present.options.as_object().filter(|_| is_same_game).cloned();
        // The host may have changed theirs since the last match.
        if let (Some(kept), Some(rules)) = (&mut kept, &game.solo) {
            kept.remove(rules.host_option);
        }
        let options = match (kept, options) {
            (Some(kept), Value::Null) => kept.into(),
            (Some(kept), Value::Object(given)) => kept.into_iter().chain(given.clone()).collect(),
            (_, given) => given.clone(),
        };
        Ok(Offer {
            game: game.info.id.into(),
            options: policy.house_rules.complete(game, &options)?,
        })
    }
}
