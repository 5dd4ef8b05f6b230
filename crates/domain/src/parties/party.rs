//! The state of a party and of its present meeting, and what can be read from it.

use std::sync::Arc;

use jiff::tz::TimeZone;
use recess_protocol::{ErrorCode, PartySettings, QuestionSet, RoundPlan, Stage};
use recess_words::message;

use super::{Application, Member, PlaceLink, Round};
use crate::limits::{PARTIES_PER_HOST, UNPLAYED_PARTIES_PER_HOST};
use crate::venue::{Context, Header};
use crate::{Result, refuse};

/// After a real-time round's time is up, for pages to send their runs as they stand.
const CLOSING_MS: i64 = 4000;

#[derive(Clone)]
pub struct Party {
    pub header: Header,
    pub name: Option<String>,
    /// Set for good once any member has had a card.
    pub is_class: bool,
    /// The host who owns it.
    pub host_id: String,
    /// The other hosts, whom the owner has invited.
    pub teacher_ids: Vec<String>,
    pub teacher_invitation: Option<PlaceLink>,
    /// The oldest first.
    pub applications: Vec<Application>,
    pub question_sets: Vec<Arc<QuestionSet>>,
    pub settings: PartySettings,
    pub time_zone: Option<String>,
    /// The hashes of the secrets that make their bearer the host.
    pub host_links: Vec<String>,
    /// The id and time of each recent request that must not be carried out twice, the oldest first.
    pub recent_requests: Vec<(String, i64)>,
    pub line_up: Vec<RoundPlan>,
    /// 0 if it has no teams.
    pub team_count: u8,
    /// In the order in which they joined.
    pub members: Vec<Member>,
    /// The number of the present meeting, from 1.
    pub meeting: u32,
    /// Those of the present meeting.
    pub rounds: Vec<Round>,
    /// The number of rounds after which the host called this meeting to an end.
    pub finished_after: Option<usize>,
    /// When the next round starts by itself.
    pub next_at_ms: Option<i64>,
    pub is_deleted: bool,
}

/// Whether a host with so many parties may open no more.
pub fn is_over_limit(hosted: i64, unplayed: i64) -> bool {
    hosted >= PARTIES_PER_HOST || unplayed >= UNPLAYED_PARTIES_PER_HOST
}

impl Party {
    /// A party that is not stored yet. Its first command must be `Open`.
    pub fn unopened(header: Header, host_id: String) -> Self {
        Self {
            header,
            name: None,
            is_class: false,
            host_id,
            teacher_ids: Vec::new(),
            teacher_invitation: None,
            applications: Vec::new(),
            question_sets: Vec::new(),
            settings: PartySettings {
                locked: false,
                generated_names: false,
                top_five: false,
                hold: true,
            },
            time_zone: None,
            host_links: Vec::new(),
            recent_requests: Vec::new(),
            line_up: Vec::new(),
            team_count: 0,
            members: Vec::new(),
            meeting: 1,
            rounds: Vec::new(),
            finished_after: None,
            next_at_ms: None,
            is_deleted: false,
        }
    }

    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }

    /// Whether the member has a result at this meeting.
    pub fn has_played(&self, member_id: &str) -> bool {
        self.rounds.iter().any(|round| round.mark_of(member_id).is_some())
    }

    pub fn live_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_over)
    }

    pub fn stage(&self) -> Stage {
        match self.live_round() {
            Some(round) if round.closed_at_ms.is_some() => Stage::Closing,
            Some(_) => Stage::Playing,
            None if self.rounds.is_empty() => Stage::Gathering,
            None if self.finished_after == Some(self.rounds.len()) => Stage::Over,
            None if self.rounds.len() < self.line_up.len() => Stage::Between,
            None => Stage::Over,
        }
    }

    /// The live round, if it is time to end it: because it has been closed for long enough, or because
    /// everyone who is waited for has finished. A closed round runs out its few seconds even then, since
    /// a pupil's other tab may still send the run that they played.
    pub fn round_to_end(&self, context: Context) -> Option<&Round> {
        self.live_round().filter(|round| match round.closed_at_ms {
            Some(_) if round.seed.is_none() => true,
            Some(at_ms) => context.now_ms >= at_ms.max(context.awake_since_ms) + CLOSING_MS,
            None => {
                round.entrants.iter().any(|one| one.is_done)
                    && round
                        .entrants
                        .iter()
                        .all(|one| one.is_done || !self.is_awaited(&one.member_id))
            }
        })
    }
}

/// The time zone's name as the database of zones spells it.
pub fn known_zone(name: &str) -> Result<String> {
    match TimeZone::get(name).ok().as_ref().and_then(TimeZone::iana_name) {
        Some(name) => Ok(name.into()),
        None => refuse(ErrorCode::InvalidOptions, message!(error_unknown_time_zone)),
    }
}
