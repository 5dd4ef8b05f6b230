//! All that can happen to a party, and what each thing does to its state.

use std::sync::Arc;

use recess_protocol::{DELETED_NAME, Mark, PartySettings, QuestionSet, RoomCode, RoundPlan};

use super::{Application, Entrant, Knockout, Member, Party, PlaceLink, Pupil, Round};
use crate::admin::AdminAction;
use crate::rooms::Room;
use crate::runs::IssuedRun;
use crate::venue::Change;
use crate::{Failure, Result};

pub enum PartyEvent {
    /// `is_limited` says whether the host's number of parties is.
    Opened {
        code: RoomCode,
        host_id: String,
        is_limited: bool,
    },
    SettingsChanged(PartySettings),
    Named(String),
    BecameClass,
    TeacherInvitationSet(Option<PlaceLink>),
    TeacherAdded(String),
    TeacherRemoved(String),
    ApplicationsSet(Vec<Application>),
    QuestionSetSaved(Arc<QuestionSet>),
    QuestionSetDeleted(String),
    PupilSet {
        member_id: String,
        pupil: Pupil,
    },
    TimeZoneSet(String),
    LineUpSet(Vec<RoundPlan>),
    HostChanged {
        host_id: String,
        by_admin: Option<AdminAction>,
    },
    /// Holds the hash of the link's secret.
    HostLinkAdded(String),
    HostLinksRevoked,
    /// A request that must not be carried out twice, and the old ones that need no longer be known.
    RequestNoted {
        id: String,
        at_ms: i64,
        forgotten_ids: Vec<String>,
    },
    /// `position` counts the members who joined before. A pupil from a list has no holder yet.
    Joined {
        member_id: String,
        position: usize,
        holder_id: Option<String>,
        nickname: String,
    },
    Renamed {
        member_id: String,
        nickname: String,
    },
    RemovalSet {
        member_id: String,
        is_removed: bool,
    },
    /// `None` counts the member out of this meeting.
    ArrivalSet {
        member_id: String,
        at_ms: Option<i64>,
    },
    PlaceOffered {
        member_id: String,
        link: PlaceLink,
    },
    PlaceTaken {
        member_id: String,
        holder_id: String,
    },
    /// Its holder has signed out or taken another place, and it waits for its own pupil.
    PlaceVacated {
        member_id: String,
    },
    /// Its holder is being deleted or a teacher has erased it, and its results go too.
    PlaceGivenUp {
        member_id: String,
    },
    TeamCountSet(u8),
    TeamSet {
        member_id: String,
        team: Option<u8>,
    },
    NextRoundScheduled(Option<i64>),
    RoundStarted(Box<StartedRound>),
    /// The round's rooms are paused with it.
    RoundPaused {
        round_id: String,
        at_ms: i64,
    },
    /// Its clocks run again from `at_ms`. `paused_ms` is the length of all its pauses.
    RoundResumed {
        round_id: String,
        at_ms: i64,
        paused_ms: i64,
        renewed_at_ms: i64,
    },
    KnockoutAdvanced {
        round_id: String,
        knockout: Knockout,
    },
    /// The room for a later tie of a knockout.
    RoomOpened(Box<Change<Room>>),
    RoundClosed {
        round_id: String,
        at_ms: i64,
    },
    /// The entrant as they now stand in the live round.
    EntrantMarked {
        round_id: String,
        entrant: Box<Entrant>,
    },
    RoundEnded(Box<EndedRound>),
    MeetingFinished {
        meeting: u32,
        after_rounds: usize,
    },
    /// `unranked_ids` are the members who had results at the last meeting, but ended it removed.
    MeetingBegan {
        meeting: u32,
        unranked_ids: Vec<String>,
    },
    Deleted,
}

/// A round, with the runs or rooms in which it is played.
pub struct StartedRound {
    /// From 1.
    pub number: usize,
    pub round: Round,
    pub runs: Vec<IssuedRun>,
    pub rooms: Vec<Change<Room>>,
}

pub struct EndedRound {
    pub id: String,
    pub meeting: u32,
    pub number: usize,
    pub plan: RoundPlan,
    /// The members who were no longer waited for and never played. Nobody earns points for beating them.
    pub excused_ids: Vec<String>,
    pub results: Vec<RoundResult>,
}

pub struct RoundResult {
    pub member_id: String,
    pub preset: Option<String>,
    pub mark: Mark,
    pub points: u32,
    pub replay_id: String,
}

impl PartyEvent {
    pub(super) fn apply_to(&self, party: &mut Party) -> Result<()> {
        match self {
            Self::Opened { host_id, .. } | Self::HostChanged { host_id, .. } => {
                party.host_id.clone_from(host_id)
            }
            Self::SettingsChanged(settings) => party.settings = *settings,
            Self::Named(name) => party.name = Some(name.clone()),
            Self::BecameClass => party.is_class = true,
            Self::TeacherInvitationSet(link) => party.teacher_invitation.clone_from(link),
            Self::TeacherAdded(id) => party.teacher_ids.push(id.clone()),
            Self::TeacherRemoved(id) => party.teacher_ids.retain(|known| known != id),
            Self::ApplicationsSet(all) => party.applications.clone_from(all),
            Self::QuestionSetSaved(set) => {
                party.question_sets.retain(|known| known.id != set.id);
                party.question_sets.push(set.clone());
            }
            Self::QuestionSetDeleted(id) => party.question_sets.retain(|known| known.id != *id),
            Self::PupilSet { member_id, pupil } => {
                party.member_mut(member_id)?.pupil = pupil.clone()
            }
            Self::TimeZoneSet(name) => party.time_zone = Some(name.clone()),
            Self::LineUpSet(plans) => party.line_up.clone_from(plans),
            Self::HostLinkAdded(hash) => party.host_links.push(hash.clone()),
            Self::HostLinksRevoked => party.host_links.clear(),
            Self::RequestNoted { id, at_ms, forgotten_ids } => {
                party.recent_requests.retain(|(known, _)| !forgotten_ids.contains(known));
                party.recent_requests.push((id.clone(), *at_ms));
            }
            Self::Joined { member_id, holder_id, nickname, .. } => party.members.push(Member {
                id: member_id.clone(),
                holder_id: holder_id.clone(),
                is_vacant: holder_id.is_none(),
                nickname: nickname.clone(),
                ..Member::default()
            }),
            Self::Renamed { member_id, nickname } => {
                party.member_mut(member_id)?.nickname.clone_from(nickname)
            }
            Self::RemovalSet { member_id, is_removed } => {
                party.member_mut(member_id)?.is_removed = *is_removed
            }
            Self::ArrivalSet { member_id, at_ms } => {
                party.member_mut(member_id)?.arrived_at_ms = *at_ms
            }
            Self::PlaceOffered { member_id, link } => {
                party.member_mut(member_id)?.link = Some(link.clone())
            }
            Self::PlaceTaken { member_id, holder_id } => {
                let member = party.member_mut(member_id)?;
                (member.holder_id, member.is_vacant, member.link) =
                    (Some(holder_id.clone()), false, None);
            }
            Self::PlaceVacated { member_id } => {
                let member = party.member_mut(member_id)?;
                (member.holder_id, member.is_vacant) = (None, true);
            }
            Self::PlaceGivenUp { member_id } => {
                let member = party.member_mut(member_id)?;
                (member.holder_id, member.is_removed, member.link) = (None, true, None);
                (member.nickname, member.pupil, member.is_vacant) =
                    (DELETED_NAME.into(), Pupil::default(), false);
            }
            Self::NextRoundScheduled(at_ms) => party.next_at_ms = *at_ms,
            Self::RoundStarted(started) => party.rounds.push(started.round.clone()),
            Self::TeamCountSet(count) => party.team_count = *count,
            Self::TeamSet { member_id, team } => party.member_mut(member_id)?.team = *team,
            Self::RoundPaused { at_ms, .. } => party.last_round_mut()?.paused_at_ms = Some(*at_ms),
            Self::RoundResumed { paused_ms, renewed_at_ms, .. } => {
                let round = party.last_round_mut()?;
                (round.paused_at_ms, round.paused_ms, round.renewed_at_ms) =
                    (None, *paused_ms, *renewed_at_ms);
            }
            Self::KnockoutAdvanced { knockout, .. } => {
                party.last_round_mut()?.knockout = Some(knockout.clone())
            }
            Self::RoomOpened(_) => {}
            Self::RoundClosed { at_ms, .. } => party.last_round_mut()?.closed_at_ms = Some(*at_ms),
            Self::EntrantMarked { entrant, .. } => {
                let mut entrants = party.last_round_mut()?.entrants.iter_mut();
                let known = entrants.find(|known| known.member_id == entrant.member_id);
                known.ok_or_else(|| Failure::damaged("an entrant is missing"))?.clone_from(entrant);
            }
            Self::RoundEnded(ended) => {
                let round = party.last_round_mut()?;
                round.entrants.retain(|entrant| !ended.excused_ids.contains(&entrant.member_id));
                round.is_over = true;
            }
            Self::MeetingFinished { after_rounds, .. } => {
                party.finished_after = Some(*after_rounds)
            }
            Self::MeetingBegan { meeting, .. } => {
                (party.meeting, party.finished_after) = (*meeting, None);
                party.rounds.clear();
                party.members.iter_mut().for_each(|member| member.arrived_at_ms = None);
            }
            Self::Deleted => party.is_deleted = true,
        }
        Ok(())
    }
}

impl Party {
    fn member_mut(&mut self, id: &str) -> Result<&mut Member> {
        let member = self.members.iter_mut().find(|member| member.id == id);
        member.ok_or_else(|| Failure::damaged("a member is missing"))
    }

    fn last_round_mut(&mut self) -> Result<&mut Round> {
        self.rounds.last_mut().ok_or_else(|| Failure::damaged("a round is missing"))
    }
}
