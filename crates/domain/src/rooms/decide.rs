//! The commands to a room, and its opening and closing. The files beside this one decide the rest.

use recess_protocol::{
    Join, Leave, OfMatch, Opponent, PlayMove, PlayerLabel, Rematch, Start, Unseat,
};
use recess_rules::Entry;

use super::{Room, RoomEvent, Terms};
use crate::Result;
use crate::venue::Draft;

pub enum RoomCommand {
    /// Seats these players in order, and fills the other seats with the bot if the terms name one.
    Open(Vec<PlayerLabel>),
    Act(PlayerLabel, Action),
    /// Puts a room that is still waiting in the strangers' queue, for these terms.
    Search(Terms),
    /// The same, for the terms that it has.
    ResumeSearch,
    StopSearching,
    /// Seats a stranger, if the room is still searching for these terms.
    Pair(PlayerLabel, Terms),
    CloseIfWaiting,
    /// Acts on a round clock that has run out, starts a set's next match, and closes a room that is idle.
    MeetDeadlines,
    CloseIfUnusedSince(i64),
    /// Ends a live match with no winner, and stops its set.
    Abandon,
    /// Resigns and leaves for this player.
    Remove(String),
    /// If the room is deserted, gives it another code, so that this player can have its present one.
    YieldCodeTo(String),
}

/// What a player can do in a room, whether they ask by request or by socket.
#[derive(Clone)]
pub enum Action {
    Join(Join),
    SeatBot { bot: Opponent, request_id: String },
    Unseat(Unseat),
    Start(Start),
    Hold(OfMatch),
    Leave(Leave),
    Play(PlayMove),
    Resign(OfMatch),
    Claim(OfMatch),
    Rematch(Rematch),
}

impl Draft<'_, Room> {
    pub(super) fn obey(&mut self, command: &RoomCommand) -> Result<()> {
        match command {
            RoomCommand::Open(players) => self.open(players),
            RoomCommand::Act(player, action) => self.act(player, action),
            RoomCommand::Search(terms) => self.search(terms),
            RoomCommand::ResumeSearch => self.search(&self.terms.clone()),
            RoomCommand::StopSearching if self.is_searching => self.emit(RoomEvent::SearchStopped),
            RoomCommand::Pair(player, terms) if self.is_searching_for(terms) => {
                self.join(player, None)
            }
            RoomCommand::CloseIfWaiting if self.current_match.is_none() => self.close(),
            RoomCommand::MeetDeadlines => self.meet_deadlines(),
            RoomCommand::CloseIfUnusedSince(since_ms) if self.header.active_at_ms <= *since_ms => {
                self.close()
            }
            RoomCommand::Abandon if self.live_match().is_some() => self.record(&Entry::Abandon),
            // A party hears of a set only when one of its matches ends, so the next is begun in order to end it.
            RoomCommand::Abandon if self.party_id.is_some() && self.next_at_ms.is_some() => {
                self.go_on_with_set()?;
                self.obey(command)
            }
            RoomCommand::Remove(player_id) => self.leave(player_id, Leave::default()),
            RoomCommand::YieldCodeTo(asker_id) if self.is_deserted(asker_id, self.context) => {
                let code = self.chance.room_code()?;
                self.emit(RoomEvent::CodeChanged(code))
            }
            _ => Ok(()),
        }
    }

    fn act(&mut self, player: &PlayerLabel, action: &Action) -> Result<()> {
        match action {
            Action::Join(request) => self.join(player, request.game.as_deref()),
            Action::SeatBot { bot, request_id } => {
                if !self.is_waiting(&player.id) {
                    self.require_seat(&player.id)?;
                }
                self.seat_bot(*bot, Some(request_id))
            }
            Action::Unseat(request) => self.unseat(&player.id, &request.player),
            Action::Start(request) => self.start(&player.id, request),
            Action::Hold(request) => self.hold(&player.id, &request.match_id),
            Action::Leave(request) => self.leave(&player.id, *request),
            Action::Play(request) => self.play(&player.id, request),
            Action::Resign(request) => {
                let seat = self.require_seat(&player.id)?;
                self.require_match(&request.match_id)?;
                self.record(&Entry::Resign(seat))
            }
            Action::Claim(request) => self.claim(&player.id, &request.match_id),
            Action::Rematch(request) => self.ask_rematch(&player.id, request),
        }
    }

    fn open(&mut self, players: &[PlayerLabel]) -> Result<()> {
        let (code, terms) = (self.header.code.clone(), self.terms.clone());
        let is_limited = self.context.policy.has_limits && self.party_id.is_none();
        let opener_id = players.first().map(|opener| opener.id.clone());
        self.emit(RoomEvent::Opened {
            code,
            terms: terms.clone(),
            creator_id: opener_id.clone().filter(|_| terms.is_circle() && self.party_id.is_none()),
            limited_player_id: opener_id.filter(|_| is_limited),
        })?;
        players.iter().try_for_each(|player| self.join(player, None))?;
        match terms.opponent {
            Opponent::Anyone => self.search(&terms),
            bot if bot.is_bot() => {
                (players.len()..terms.max_seats.into()).try_for_each(|_| self.seat_bot(bot, None))
            }
            _ => Ok(()),
        }
    }

    fn search(&mut self, terms: &Terms) -> Result<()> {
        let is_news = self.awaits_stranger() && !self.is_searching_for(terms);
        let Some(waiter) = self.seats.first().filter(|_| is_news) else { return Ok(()) };
        let waiter_id = waiter.player.id.clone();
        self.change_terms(terms.clone())?;
        self.emit(RoomEvent::SearchBegan { waiter_id, terms: terms.clone() })
    }

    pub(super) fn change_terms(&mut self, terms: Terms) -> Result<()> {
        if terms == self.terms { Ok(()) } else { self.emit(RoomEvent::TermsChanged(terms)) }
    }

    pub(super) fn close(&mut self) -> Result<()> {
        self.obey(&RoomCommand::StopSearching)?;
        self.obey(&RoomCommand::Abandon)?;
        self.emit(RoomEvent::Closed)
    }

    fn meet_deadlines(&mut self) -> Result<()> {
        if self.is_idle(self.context.now_ms) && !self.waits_for_its_players() {
            return self.close();
        }
        if self.next_in_ms(self.context) == Some(0) {
            return self.go_on_with_set();
        }
        let overdue = self.live_match().filter(|_| self.remaining_ms(self.context) == Some(0));
        self.record_all(overdue.map(|current| current.table.timeout_entries()).unwrap_or_default())
    }
}
