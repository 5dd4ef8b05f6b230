//! The commands to a party, and what those about its settings and meetings lead to. The files beside
//! this one decide the rest.

use std::collections::HashMap;
use std::sync::Arc;

use recess_protocol::{
    AnswerApplicant, ChangeMember, ChangeSettings, ErrorCode, MOST_PARTY_ROUNDS, NewParty,
    PartySettings, Pause, PlayerLabel, QuestionSet, RoundPlan, Stage,
};
use recess_words::{Language, message};

use super::{Enrolment, Party, PartyEvent, Report, Round, known_zone, line_up};
use crate::classes::names::long_name;
use crate::limits::{IDLE_PARTY_MS, LONGEST_PAUSE_MS};
use crate::venue::Draft;
use crate::{Result, refuse};

/// Long enough to read the standings.
const BREAK_MS: i64 = 15_000;
/// Well beyond the time for which a request can be repeated under one `Idempotency-Key`.
const REQUEST_MEMORY_MS: i64 = 60 * 60 * 1000;
/// Enough for a full party to be sent its places and take them, twice over.
const REMEMBERED_REQUESTS: usize = 1000;

pub enum PartyCommand {
    Open {
        host: PlayerLabel,
        request: NewParty,
    },
    /// A repeat of a request that has been carried out changes nothing, whatever has happened since.
    Once {
        request_id: String,
        command: Box<PartyCommand>,
    },
    ChangeSettings(ChangeSettings),
    SetLineUp(Vec<RoundPlan>),
    Join {
        player: PlayerLabel,
        nickname: Option<String>,
        /// For a made-up nickname.
        language: Language,
    },
    /// Counts this player in at the present meeting.
    NoteArrival(String),
    ChangeMember(String, ChangeMember),
    /// `strengths` holds the mean points of each member who has results, or nothing for a draw by lot.
    MakeTeams {
        count: u8,
        strengths: HashMap<String, u32>,
    },
    OfferPlace {
        member_id: String,
        code: String,
        asked_at_ms: i64,
    },
    /// `kept_id` is a place that the player holds and must not lose.
    TakePlace {
        player_id: String,
        typed: String,
        kept_id: Option<String>,
    },
    BringIn {
        rows: Vec<Enrolment>,
        are_all_new: bool,
    },
    /// Holds each member's id and the hash of their new card.
    IssueCards(Vec<(String, String)>),
    SignIn {
        player_id: String,
        card_hash: String,
        kept_id: Option<String>,
    },
    /// Also withdraws a request to join.
    SignOut(String),
    AnswerApplicant(String, AnswerApplicant),
    Erase(String),
    InviteTeacher {
        token: String,
        asked_at_ms: i64,
    },
    AcceptInvitation {
        player_id: String,
        token: String,
    },
    RemoveTeacher(String),
    SaveQuestionSet(Arc<QuestionSet>),
    DeleteQuestionSet(String),
    CopyLineUp(Arc<Party>),
    AddHostLink {
        token: String,
        replaces_others: bool,
    },
    TakeOver {
        player_id: String,
        token: String,
    },
    HandOver {
        player_id: String,
        admin_id: String,
    },
    /// For a player who is being banned.
    ShutOut(String),
    /// For a player who is being deleted.
    Forget(String),
    /// Does nothing if the round with this number has started already.
    StartRound(u32),
    /// Calls time on the round with this number, if it is being played.
    CloseRound(u32),
    SetPaused(Pause),
    Hear(Vec<Report>),
    /// Closes a round whose time is up, and starts one that is due.
    MeetDeadlines,
    /// For the round with this id, once no more of its runs or matches can finish and all have been heard.
    EndRound(String),
    /// Leaves the rest of the line-up unplayed, unless the host starts its next round after all.
    FinishMeeting,
    /// Keeps the code, the roster and the line-up. Does nothing before the first round.
    MeetAgain,
    Delete,
    /// For a party that had no results. If it has gained one since, it is no longer idle.
    DeleteIfIdle,
}

impl Draft<'_, Party> {
    pub(super) fn obey(&mut self, command: &PartyCommand) -> Result<()> {
        use PartyCommand::*;
        match command {
            Open { host, request } => self.open(host, request),
            MakeTeams { count, strengths } => self.make_teams(*count, strengths),
            Once { request_id, command } => self.obey_once(request_id, command),
            ChangeSettings(change) => self.change_settings(change),
            SetLineUp(plans) => self.set_line_up(plans),
            Join { player, nickname, language } => {
                self.join(player, nickname.as_deref(), *language)
            }
            NoteArrival(player_id) => self.note_arrival(player_id),
            ChangeMember(member_id, change) => self.change_member(member_id, change),
            OfferPlace { member_id, code, asked_at_ms } => {
                self.offer_place(member_id, code, *asked_at_ms)
            }
            TakePlace { player_id, typed, kept_id } => {
                self.take_place(player_id, typed, kept_id.as_deref())
            }
            BringIn { rows, are_all_new } => self.bring_in(rows, *are_all_new),
            IssueCards(cards) => cards.iter().try_for_each(|(id, hash)| self.issue_card(id, hash)),
            SignIn { player_id, card_hash, kept_id } => {
                self.sign_in(player_id, card_hash, kept_id.as_deref())
            }
            SignOut(player_id) => self.sign_out(player_id),
            AnswerApplicant(player_id, answer) => self.answer_applicant(player_id, answer),
            Erase(member_id) => self.erase(member_id),
            InviteTeacher { token, asked_at_ms } => self.invite_teacher(token, *asked_at_ms),
            AcceptInvitation { player_id, token } => self.accept_invitation(player_id, token),
            RemoveTeacher(player_id) => self.remove_teacher(player_id),
            SaveQuestionSet(set) => self.save_question_set(set),
            DeleteQuestionSet(id) => self.delete_question_set(id),
            CopyLineUp(from) => self.copy_line_up(from),
            AddHostLink { token, replaces_others } => self.add_host_link(token, *replaces_others),
            TakeOver { player_id, token } => self.take_over(player_id, token),
            HandOver { player_id, admin_id } => self.hand_over(player_id, admin_id),
            ShutOut(player_id) => self.shut_out(player_id),
            Forget(player_id) => self.forget(player_id),
            StartRound(number) => self.start_round(*number as usize),
            CloseRound(number) if *number as usize == self.rounds.len() => self.close_round(),
            SetPaused(pause) if pause.round_number as usize == self.rounds.len() => {
                self.set_paused(pause.paused)
            }
            Hear(reports) => reports.iter().try_for_each(|report| self.hear(report)),
            MeetDeadlines => self.meet_deadlines(),
            EndRound(round_id) => self.end_round(round_id),
            FinishMeeting => self.finish_meeting(),
            MeetAgain => self.meet_again(),
            Delete => self.emit(PartyEvent::Deleted),
            DeleteIfIdle if self.context.now_ms - self.header.active_at_ms >= IDLE_PARTY_MS => {
                self.emit(PartyEvent::Deleted)
            }
            CloseRound(_) | SetPaused(_) | DeleteIfIdle => Ok(()),
        }
    }

    /// Follows every command, since many can start or stop the wait for the next round.
    pub(super) fn schedule_next_round(&mut self) -> Result<()> {
        let runs_on = self.stage() == Stage::Between
            && !self.settings.hold
            && self.attendees().next().is_some();
        let next_at_ms = runs_on.then(|| self.next_at_ms.unwrap_or(self.context.now_ms + BREAK_MS));
        if next_at_ms == self.next_at_ms || self.is_deleted {
            return Ok(());
        }
        self.emit(PartyEvent::NextRoundScheduled(next_at_ms))
    }

    fn open(&mut self, host: &PlayerLabel, request: &NewParty) -> Result<()> {
        let (code, host_id, policy) =
            (self.header.code.clone(), self.host_id.clone(), self.context.policy);
        self.emit(PartyEvent::Opened { code, host_id, is_limited: policy.has_limits })?;
        if let Some(name) = &request.name {
            self.emit(PartyEvent::Named(long_name(name)?))?;
        }
        if let Some(name) = &request.time_zone {
            self.emit(PartyEvent::TimeZoneSet(known_zone(name)?))?;
        }
        let Some(minutes) = request.mix_minutes else {
            self.emit(PartyEvent::SettingsChanged(self.settings))?;
            return self.emit(PartyEvent::LineUpSet(line_up::usual(policy)?));
        };
        self.emit(PartyEvent::SettingsChanged(PartySettings { hold: false, ..self.settings }))?;
        self.emit(PartyEvent::LineUpSet(line_up::mix(minutes, policy)?))?;
        self.join(host, None, Language::of_request())
    }

    fn obey_once(&mut self, request_id: &str, command: &PartyCommand) -> Result<()> {
        if self.recent_requests.iter().any(|(known, _)| known == request_id) {
            return Ok(());
        }
        let at_ms = self.context.now_ms;
        let old = self
            .recent_requests
            .partition_point(|(_, then_ms)| at_ms - then_ms >= REQUEST_MEMORY_MS);
        let surplus = (self.recent_requests.len() + 1).saturating_sub(REMEMBERED_REQUESTS);
        let forgotten = self.recent_requests.iter().take(old.max(surplus));
        let forgotten_ids = forgotten.map(|(id, _)| id.clone()).collect();
        self.emit(PartyEvent::RequestNoted { id: request_id.into(), at_ms, forgotten_ids })?;
        self.obey(command)
    }

    fn change_settings(&mut self, change: &ChangeSettings) -> Result<()> {
        let name = change.name.as_deref().map(long_name).transpose()?;
        if let Some(name) = name.filter(|name| Some(name) != self.name.as_ref()) {
            self.emit(PartyEvent::Named(name))?;
        }
        let time_zone = change.time_zone.as_deref().map(known_zone).transpose()?;
        if let Some(name) = time_zone.filter(|name| Some(name) != self.time_zone.as_ref()) {
            self.emit(PartyEvent::TimeZoneSet(name))?;
        }
        let old = self.settings;
        let new = PartySettings {
            locked: change.locked.unwrap_or(old.locked),
            generated_names: change.generated_names.unwrap_or(old.generated_names),
            top_five: change.top_five.unwrap_or(old.top_five),
            hold: change.hold.unwrap_or(old.hold),
        };
        if new == old { Ok(()) } else { self.emit(PartyEvent::SettingsChanged(new)) }
    }

    pub(super) fn set_line_up(&mut self, plans: &[RoundPlan]) -> Result<()> {
        // A round that is there already stands, even if its game has since been hidden.
        let complete = |plan: &RoundPlan| match self.line_up.contains(plan) {
            true => Ok(plan.clone()),
            false => self.with_questions_named(line_up::complete(plan, self.context.policy)?),
        };
        let plans = plans.iter().map(complete).collect::<Result<Vec<_>>>()?;
        if plans.len() > MOST_PARTY_ROUNDS {
            return refuse(
                ErrorCode::InvalidOptions,
                message!(error_line_up_too_long, most = MOST_PARTY_ROUNDS),
            );
        }
        if !plans.iter().take(self.rounds.len()).eq(self.rounds.iter().map(|round| &round.plan)) {
            return refuse(ErrorCode::StaleRound, message!(error_round_started));
        }
        if plans == self.line_up { Ok(()) } else { self.emit(PartyEvent::LineUpSet(plans)) }
    }

    fn meet_deadlines(&mut self) -> Result<()> {
        let (now_ms, awake_since_ms) = (self.context.now_ms, self.context.awake_since_ms);
        match self.live_round() {
            Some(Round { paused_at_ms: Some(at_ms), .. }) => {
                if now_ms - at_ms < LONGEST_PAUSE_MS {
                    Ok(())
                } else {
                    self.close_round()
                }
            }
            Some(round) if now_ms >= round.deadline_ms(awake_since_ms) => self.close_round(),
            Some(round) if round.knockout.is_some() => self.deal_due_ties(),
            Some(_) => self.stop_waiting_for_other_tabs(),
            None if self.next_at_ms.is_some_and(|at_ms| now_ms >= at_ms) => {
                match self.start_round(self.rounds.len() + 1) {
                    // Everyone may have gone, or its game been hidden, and then the host has to decide.
                    Err(failure) if failure.is(ErrorCode::InvalidOptions) => {
                        self.emit(PartyEvent::SettingsChanged(PartySettings {
                            hold: true,
                            ..self.settings
                        }))
                    }
                    started => started,
                }
            }
            None => Ok(()),
        }
    }

    fn require_break(&self) -> Result<()> {
        match self.live_round() {
            Some(_) => refuse(ErrorCode::StaleRound, message!(error_end_round_first)),
            None => Ok(()),
        }
    }

    fn finish_meeting(&mut self) -> Result<()> {
        self.require_break()?;
        let (meeting, after_rounds) = (self.meeting, self.rounds.len());
        if after_rounds == 0 || self.finished_after == Some(after_rounds) {
            return Ok(());
        }
        self.emit(PartyEvent::MeetingFinished { meeting, after_rounds })
    }

    fn meet_again(&mut self) -> Result<()> {
        self.require_break()?;
        if !self.rounds.is_empty() {
            let unranked = self
                .members
                .iter()
                .filter(|member| member.is_removed && self.has_played(&member.id));
            let unranked_ids = unranked.map(|member| member.id.clone()).collect();
            self.emit(PartyEvent::MeetingBegan { meeting: self.meeting + 1, unranked_ids })?;
        }
        self.call_the_roll()
    }
}
