//! Moving a place to a new device.

use recess_protocol::{ErrorCode, plain_code};
use recess_words::message;

use super::{Member, Party, PartyEvent, PlaceLink};
use crate::ids::{CODE_ALPHABET, hash};
use crate::limits::PARTY_LINK_MS;
use crate::venue::Draft;
use crate::{Result, refuse};

/// Short enough to read out to a pupil. It lasts an hour, and requests are rate-limited.
const PLACE_CODE_LENGTH: usize = 8;

/// The code is drawn from a request's secret token, so that a repeat of the request gets the same code.
pub fn place_code(token: &str) -> String {
    let digits = token.chars().filter_map(|digit| digit.to_digit(16)).take(PLACE_CODE_LENGTH);
    digits.map(|digit| char::from(CODE_ALPHABET[digit as usize % CODE_ALPHABET.len()])).collect()
}

impl Draft<'_, Party> {
    /// It replaces any earlier link to that place.
    pub(super) fn offer_place(&mut self, id: &str, code: &str, asked_at_ms: i64) -> Result<()> {
        let member = self.require_member(id)?;
        if member.is_removed {
            return refuse(ErrorCode::Forbidden, message!(error_readmit_first));
        }
        let link = PlaceLink { code_hash: hash(code), until_ms: asked_at_ms + PARTY_LINK_MS };
        self.emit(PartyEvent::PlaceOffered { member_id: id.into(), link })
    }

    pub(super) fn take_place(
        &mut self,
        player_id: &str,
        typed: &str,
        kept_id: Option<&str>,
    ) -> Result<()> {
        let id = self.offered_place(typed, self.context.now_ms)?;
        self.move_place(id, player_id, kept_id)
    }

    /// The device may hold another place, from waiting for the link or from last week's pupil. That
    /// one stays on the roster with its results and nobody holding it. Except in a class, the claim
    /// is refused if it has played at this meeting or is the place named by `kept_id`.
    pub(super) fn move_place(
        &mut self,
        id: String,
        player_id: &str,
        kept_id: Option<&str>,
    ) -> Result<()> {
        let is_in_use = |other: &&Member| {
            other.id != id
                && !other.is_removed
                && !self.is_class
                && (self.has_played(&other.id) || kept_id == Some(&other.id))
        };
        if let Some(other) = self.held_by(player_id).filter(is_in_use) {
            let message = message!(error_browser_has_place, name = other.nickname);
            return refuse(ErrorCode::Forbidden, message);
        }
        if let Some(member_id) = self.held_by(player_id).map(|other| other.id.clone()) {
            self.vacate(&member_id)?;
        }
        self.withdraw_application(player_id)?;
        self.emit(PartyEvent::PlaceTaken { member_id: id.clone(), holder_id: player_id.into() })?;
        self.emit(PartyEvent::ArrivalSet { member_id: id, at_ms: Some(self.context.now_ms) })
    }

    /// Takes the code however it was typed, or the whole link.
    fn offered_place(&self, typed: &str, now_ms: i64) -> Result<String> {
        let code_hash = hash(&plain_code(typed.rsplit('#').next().unwrap_or_default()));
        let is_offered = |member: &&Member| {
            (member.link.as_ref())
                .is_some_and(|link| link.code_hash == code_hash && now_ms < link.until_ms)
        };
        match self.players().find(is_offered) {
            Some(member) => Ok(member.id.clone()),
            None => refuse(ErrorCode::BadCredentials, message!(error_bad_place_link)),
        }
    }
}
