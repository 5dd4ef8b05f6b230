//! Pupils' cards. A card moves its place to whichever device shows it, again and again, so nothing depends on
//! a login lasting.

use recess_protocol::ErrorCode;
use recess_words::message;

use super::{Member, Party, PartyEvent, Pupil};
use crate::venue::Draft;
use crate::{Result, refuse};

impl Party {
    pub fn member_with_card(&self, card_hash: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.pupil.card_hash.as_deref() == Some(card_hash))
    }
}

impl Draft<'_, Party> {
    /// Whoever has signed in with the earlier card is signed out, since they may have found it.
    pub(super) fn issue_card(&mut self, member_id: &str, card_hash: &str) -> Result<()> {
        let pupil = self.require_member(member_id)?.pupil.clone();
        if pupil.card_hash.is_some() {
            self.vacate(member_id)?;
        }
        if !self.is_class {
            self.emit(PartyEvent::BecameClass)?;
        }
        self.set_pupil(member_id, Pupil { card_hash: Some(card_hash.into()), ..pupil })
    }

    pub(super) fn sign_in(
        &mut self,
        player_id: &str,
        card_hash: &str,
        kept_id: Option<&str>,
    ) -> Result<()> {
        match self.member_with_card(card_hash) {
            Some(member) if member.is_removed => {
                refuse(ErrorCode::Forbidden, message!(error_card_off))
            }
            Some(member) => self.move_place(member.id.clone(), player_id, kept_id),
            None => refuse(ErrorCode::BadCredentials, message!(error_bad_card)),
        }
    }

    /// Only a class's places can be left, since its teacher can always give one back.
    pub(super) fn sign_out(&mut self, player_id: &str) -> Result<()> {
        match self.held_by(player_id).filter(|_| self.is_class) {
            Some(member) => self.vacate(&member.id.clone()),
            None => self.withdraw_application(player_id),
        }
    }

    pub(super) fn vacate(&mut self, member_id: &str) -> Result<()> {
        if self.member(member_id).is_none_or(|member| member.holder_id.is_none()) {
            return Ok(());
        }
        self.emit(PartyEvent::ArrivalSet { member_id: member_id.into(), at_ms: None })?;
        self.emit(PartyEvent::PlaceVacated { member_id: member_id.into() })
    }
}
