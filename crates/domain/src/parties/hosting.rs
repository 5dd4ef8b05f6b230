//! Who hosts a party: the links that get it back, and an admin handing it over.

use recess_protocol::ErrorCode;
use recess_words::message;

use super::{Party, PartyEvent};
use crate::admin::AdminAction;
use crate::ids::hash;
use crate::limits::HOST_LINKS_PER_PARTY;
use crate::venue::Draft;
use crate::{Result, refuse};

impl Draft<'_, Party> {
    /// Earlier links go on working unless they are to be replaced, since the host may have filed one
    /// away and be relying on it.
    pub(super) fn add_host_link(&mut self, token: &str, replaces_others: bool) -> Result<()> {
        if replaces_others {
            self.revoke_host_links()?;
        }
        if self.host_links.len() >= HOST_LINKS_PER_PARTY {
            return refuse(
                ErrorCode::InvalidOptions,
                message!(error_too_many_host_links, most = HOST_LINKS_PER_PARTY),
            );
        }
        self.emit(PartyEvent::HostLinkAdded(hash(token)))
    }

    pub(super) fn take_over(&mut self, player_id: &str, token: &str) -> Result<()> {
        if !self.host_links.contains(&hash(token.trim())) {
            return refuse(ErrorCode::BadCredentials, message!(error_bad_host_link));
        }
        self.remove_teacher(player_id)?;
        self.emit(PartyEvent::HostChanged { host_id: player_id.into(), by_admin: None })
    }

    /// The old host's links stop working, or they could undo it.
    pub(super) fn hand_over(&mut self, player_id: &str, admin_id: &str) -> Result<()> {
        if self.host_id == player_id {
            return Ok(());
        }
        let by_admin = Some(AdminAction {
            admin_id: Some(admin_id.into()),
            player_id: player_id.into(),
            action: "hand_over",
            detail: self.header.code.to_string(),
            now_ms: self.context.now_ms,
        });
        self.revoke_host_links()?;
        self.remove_teacher(player_id)?;
        self.emit(PartyEvent::HostChanged { host_id: player_id.into(), by_admin })
    }

    pub(super) fn revoke_host_links(&mut self) -> Result<()> {
        if self.teacher_invitation.is_some() {
            self.emit(PartyEvent::TeacherInvitationSet(None))?;
        }
        if self.host_links.is_empty() { Ok(()) } else { self.emit(PartyEvent::HostLinksRevoked) }
    }
}
