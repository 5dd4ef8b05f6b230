//! A party's own question sets, and the rounds that ask them.

use std::sync::Arc;

use recess_protocol::{ErrorCode, QuestionSet, RoundPlan};
use recess_rules::catalog;
use recess_words::message;

use super::{Party, PartyEvent};
use crate::classes::questions::{BUILT_IN, require_suited};
use crate::limits::QUESTION_SETS_PER_CLASS;
use crate::venue::Draft;
use crate::{Result, refuse};

impl Party {
    /// Its own, or one that is built in.
    pub fn question_set(&self, id: &str) -> Result<&Arc<QuestionSet>> {
        let found = self.question_sets.iter().chain(&*BUILT_IN).find(|set| set.id == id);
        found.ok_or_else(|| ErrorCode::NotFound.because(message!(error_no_question_set)).into())
    }

    /// Checks the plan's questions, and fills in their name.
    pub(super) fn with_questions_named(&self, plan: RoundPlan) -> Result<RoundPlan> {
        let set = plan.questions.as_deref().map(|id| self.question_set(id)).transpose()?;
        set.map_or(Ok(()), |set| require_suited(set, catalog::find(&plan.game)?))?;
        Ok(RoundPlan { questions_name: set.map(|set| set.name.clone()), ..plan })
    }
}

impl Draft<'_, Party> {
    /// It replaces the set that has its id. Rounds that have not started will ask the new questions.
    pub(super) fn save_question_set(&mut self, set: &Arc<QuestionSet>) -> Result<()> {
        let is_new = self.question_sets.iter().all(|known| known.id != set.id);
        if is_new && self.question_sets.len() >= QUESTION_SETS_PER_CLASS {
            let message = message!(error_too_many_question_sets, most = QUESTION_SETS_PER_CLASS);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        self.emit(PartyEvent::QuestionSetSaved(set.clone()))?;
        let renamed = |(number, plan): (usize, &RoundPlan)| match number < self.rounds.len() {
            true => Ok(plan.clone()),
            false => self.with_questions_named(plan.clone()),
        };
        let plans = self.line_up.iter().enumerate().map(renamed).collect::<Result<Vec<_>>>()?;
        if plans == self.line_up { Ok(()) } else { self.emit(PartyEvent::LineUpSet(plans)) }
    }

    /// Each assignment that asks it is given a copy as it is deleted.
    pub(super) fn delete_question_set(&mut self, id: &str) -> Result<()> {
        if self.line_up.iter().any(|plan| plan.questions.as_deref() == Some(id)) {
            return refuse(ErrorCode::InvalidOptions, message!(error_question_set_in_use));
        }
        let is_known = self.question_sets.iter().any(|set| set.id == id);
        if is_known { self.emit(PartyEvent::QuestionSetDeleted(id.into())) } else { Ok(()) }
    }

    /// Takes the place of the rounds that have not started. It brings along the sets that it asks.
    pub(super) fn copy_line_up(&mut self, from: &Party) -> Result<()> {
        let is_asked = |set: &&Arc<QuestionSet>| {
            from.line_up.iter().any(|plan| plan.questions.as_ref() == Some(&set.id))
        };
        for set in from.question_sets.iter().filter(is_asked) {
            // This class may have changed its own copy since.
            if self.question_set(&set.id).is_err() {
                self.save_question_set(set)?;
            }
        }
        let started = self.rounds.iter().map(|round| &round.plan);
        self.set_line_up(&Vec::from_iter(started.chain(&from.line_up).cloned()))
    }
}
