//! The further hosts of a class. They can do all that its owner can, except give it away or delete it.

use recess_protocol::ErrorCode;
use recess_words::message;

use super::{Party, PartyEvent, PlaceLink};
use crate::ids::hash;
use crate::limits::{TEACHER_INVITATION_MS, TEACHERS_PER_CLASS};
use crate::venue::Draft;
use crate::{Result, refuse};

impl Party {
    pub fn is_host(&self, player_id: &str) -> bool {
        self.host_id == player_id || self.teacher_ids.iter().any(|id| id == player_id)
    }
}

impl Draft<'_, Party> {
    /// It replaces an invitation that has not been taken up.
    pub(super) fn invite_teacher(&mut self, token: &str, asked_at_ms: i64) -> Result<()> {
        if self.teacher_ids.len() + 1 >= TEACHERS_PER_CLASS {
            let message = message!(error_too_many_teachers, most = TEACHERS_PER_CLASS);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        let until_ms = asked_at_ms + TEACHER_INVITATION_MS;
        self.emit(PartyEvent::TeacherInvitationSet(Some(PlaceLink {
            code_hash: hash(token),
            until_ms,
        })))
    }

    pub(super) fn accept_invitation(&mut self, player_id: &str, token: &str) -> Result<()> {
        // The owner who tries their own link must not use it up.
        if self.is_host(player_id) {
            return Ok(());
        }
        let is_good = |link: &PlaceLink| {
            link.code_hash == hash(token.trim()) && self.context.now_ms < link.until_ms
        };
        if !self.teacher_invitation.as_ref().is_some_and(is_good) {
            return refuse(ErrorCode::BadCredentials, message!(error_bad_teacher_invitation));
        }
        self.emit(PartyEvent::TeacherInvitationSet(None))?;
        self.emit(PartyEvent::TeacherAdded(player_id.into()))
    }

    pub(super) fn remove_teacher(&mut self, player_id: &str) -> Result<()> {
        let is_teacher = self.teacher_ids.iter().any(|id| id == player_id);
        if is_teacher { self.emit(PartyEvent::TeacherRemoved(player_id.into())) } else { Ok(()) }
    }

    /// For an owner who is being deleted. A class that has another teacher passes to them.
    pub(super) fn bequeath(&mut self) -> Result<()> {
        let Some(heir_id) = self.teacher_ids.first().cloned() else {
            return self.emit(PartyEvent::Deleted);
        };
        self.revoke_host_links()?;
        self.remove_teacher(&heir_id)?;
        self.emit(PartyEvent::HostChanged { host_id: heir_id, by_admin: None })
    }
}
