//! Asking to join a class with no card. The applicant learns nothing until a teacher has let them in.

use recess_protocol::{AnswerApplicant, Applicant, ErrorCode};
use recess_words::message;
use serde::{Deserialize, Serialize};

use super::{Member, Party, PartyEvent};
use crate::classes::names::{long_name, match_key};
use crate::classes::pupil_list::ListedPupil;
use crate::limits::{APPLICATION_MS, PLAYERS_PER_PARTY};
use crate::venue::{Context, Draft};
use crate::{Result, refuse};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Application {
    pub player_id: String,
    name: String,
    at_ms: i64,
}

impl Party {
    fn open_applications(&self, now_ms: i64) -> impl Iterator<Item = &Application> {
        self.applications.iter().filter(move |one| now_ms - one.at_ms < APPLICATION_MS)
    }

    pub(super) fn has_applied(&self, player_id: &str, now_ms: i64) -> bool {
        self.open_applications(now_ms).any(|one| one.player_id == player_id)
    }

    pub(super) fn applicants(&self, context: Context) -> Vec<Applicant> {
        let mut names = None;
        let applicant = |Application { player_id, name, .. }: &Application| {
            let keyed = |member| (match_key(Member::name(member)), member);
            let names = names.get_or_insert_with(|| Vec::from_iter(self.players().map(keyed)));
            // A child types their first name, or a part of a long one.
            let typed = match_key(name);
            let words = format!(" {typed} ");
            let fitting = |fits: &dyn Fn(&str) -> bool| {
                Vec::from_iter(names.iter().filter(|(key, _)| fits(key)))
            };
            let likely =
                [fitting(&|key| key == typed), fitting(&|key| format!(" {key} ").contains(&words))];
            let fits_roster = !likely[1].is_empty();
            let likely_member = match &likely
                .map(|found| found.into_iter().map(|(_, member)| &member.id).collect::<Vec<_>>())
            {
                [only, _] | [_, only] if only.len() == 1 => Some(only[0].clone()),
                _ => None,
            };
            // One careless press must not hand over the place of a pupil who is sitting in it.
            let is_free = |id: &String| self.member(id).is_some_and(|one| !one.is_online(context));
            let likely_member = likely_member.filter(is_free);
            Applicant { id: player_id.clone(), name: name.clone(), likely_member, fits_roster }
        };
        self.open_applications(context.now_ms).map(applicant).collect()
    }
}

impl Draft<'_, Party> {
    pub(super) fn apply_to_join(&mut self, player_id: &str, typed: &str) -> Result<()> {
        let (name, at_ms) = (long_name(typed)?, self.context.now_ms);
        let mut applications = self.applications_without(player_id);
        if applications.len() >= PLAYERS_PER_PARTY {
            return refuse(ErrorCode::RoomFull, message!(error_too_many_applicants));
        }
        applications.push(Application { player_id: player_id.into(), name, at_ms });
        self.emit(PartyEvent::ApplicationsSet(applications))
    }

    fn applications_without(&self, player_id: &str) -> Vec<Application> {
        let open = self.open_applications(self.context.now_ms);
        open.filter(|one| one.player_id != player_id).cloned().collect()
    }

    /// It also forgets those that have waited too long.
    pub(super) fn withdraw_application(&mut self, player_id: &str) -> Result<()> {
        self.keep_applications(self.applications_without(player_id))
    }

    pub(super) fn forget_old_applications(&mut self) -> Result<()> {
        self.keep_applications(self.open_applications(self.context.now_ms).cloned().collect())
    }

    fn keep_applications(&mut self, kept: Vec<Application>) -> Result<()> {
        if kept == self.applications {
            Ok(())
        } else {
            self.emit(PartyEvent::ApplicationsSet(kept))
        }
    }

    pub(super) fn answer_applicant(
        &mut self,
        player_id: &str,
        answer: &AnswerApplicant,
    ) -> Result<()> {
        let found =
            self.open_applications(self.context.now_ms).find(|one| one.player_id == player_id);
        let member_id = match (found.map(|one| one.name.clone()), &answer.member) {
            _ if !answer.admit => return self.withdraw_application(player_id),
            // Another teacher or tab has just let them in.
            (None, _) if self.held_by(player_id).is_some() => return Ok(()),
            (None, _) => return refuse(ErrorCode::NotFound, message!(error_applicant_gone)),
            (Some(_), Some(id)) if self.require_member(id)?.is_removed => {
                return refuse(ErrorCode::Forbidden, message!(error_pupil_archived));
            }
            (Some(_), Some(id)) => id.clone(),
            (Some(name), None) => self.enrol(&ListedPupil { name, number: None })?,
        };
        self.relabel()?;
        self.move_place(member_id, player_id, None)
    }
}
