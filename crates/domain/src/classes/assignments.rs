//! Work that a teacher sets, and how each pupil stands with it.

use std::collections::HashMap;

use recess_protocol::{
    self as protocol, AssignmentResult, ErrorCode, Mark, NewAssignment, QuestionSet, RoomCode,
};
use recess_words::message;

use super::questions::require_suited;
use crate::limits::{ATTEMPT_MS, ATTEMPTS_PER_ASSIGNMENT};
use crate::policy::Policy;
use crate::{Failure, Result, refuse};

#[derive(Clone)]
pub struct Assignment {
    /// With no results.
    pub terms: protocol::Assignment,
    pub set_at_ms: i64,
}

#[derive(Clone)]
pub struct Attempt {
    /// Of its run or match.
    pub replay_id: String,
    pub assignment_id: String,
    pub member_id: String,
    /// The assignment's, or the next one down.
    pub preset: String,
    /// Set for a turn game.
    pub room: Option<RoomCode>,
    pub started_at_ms: i64,
    pub ended_at_ms: Option<i64>,
    /// `None` until it has ended, and if nothing was played.
    pub mark: Option<Mark>,
}

impl Attempt {
    pub fn is_unfinished(&self, now_ms: i64) -> bool {
        self.ended_at_ms.is_none()
            && (self.room.is_some() || now_ms - self.started_at_ms < ATTEMPT_MS)
    }
}

/// Attempts, by the ids of their assignment and member.
pub struct Attempts<'a>(HashMap<(&'a str, &'a str), Vec<&'a Attempt>>);

impl<'a> Attempts<'a> {
    pub fn sort(attempts: &'a [Attempt]) -> Self {
        let mut sorted = HashMap::<_, Vec<_>>::new();
        for attempt in attempts {
            sorted.entry((&*attempt.assignment_id, &*attempt.member_id)).or_default().push(attempt);
        }
        Self(sorted)
    }

    pub fn of(&self, assignment: &'a Assignment, member_id: &'a str) -> &[&'a Attempt] {
        self.0.get(&(&assignment.terms.id, member_id)).map_or(&[], Vec::as_slice)
    }
}

impl Assignment {
    pub fn new(
        id: String,
        request: &NewAssignment,
        set: Option<&QuestionSet>,
        policy: &Policy,
        now_ms: i64,
    ) -> Result<Self> {
        let game = policy.game(&request.game)?;
        if game.info.seats != 1 {
            return refuse(ErrorCode::InvalidOptions, message!(error_work_is_solo));
        }
        set.map_or(Ok(()), |set| require_suited(set, game))?;
        check_terms(Some(request.due_at_ms), request.attempts)?;
        let terms = protocol::Assignment {
            id,
            game: game.info.id.into(),
            real_time: game.tick_rules().is_ok(),
            preset: game.preset(request.preset.as_deref())?.id.into(),
            due_at_ms: request.due_at_ms,
            attempts: request.attempts,
            goal: request.goal,
            questions: set.map(|set| set.id.clone()),
            questions_name: set.map(|set| set.name.clone()),
            results: Vec::new(),
        };
        Ok(Self { terms, set_at_ms: now_ms })
    }

    pub fn most_attempts(&self) -> u32 {
        self.terms.attempts.unwrap_or(ATTEMPTS_PER_ASSIGNMENT)
    }

    pub fn result(&self, member_id: &str, attempts: &[&Attempt], now_ms: i64) -> AssignmentResult {
        let marked = attempts.iter().filter_map(|one| Some((one.mark?, one.ended_at_ms?, one)));
        let best = marked.clone().max_by_key(|(mark, ..)| mark.score);
        let good_enough =
            marked.clone().filter(|(mark, ..)| mark.score >= self.terms.goal.unwrap_or(0));
        let done_at_ms = good_enough.map(|(_, at_ms, _)| at_ms).min();
        AssignmentResult {
            member: member_id.into(),
            attempts: attempts.len() as u32,
            best: best.map(|(mark, ..)| mark.score),
            done: done_at_ms.is_some(),
            late: done_at_ms.is_some_and(|at_ms| at_ms > self.terms.due_at_ms),
            unfinished: attempts.iter().any(|one| one.is_unfinished(now_ms)),
            answers: self
                .terms
                .questions
                .as_ref()
                .map(|_| marked.filter_map(|(mark, ..)| mark.answers).sum()),
            replay: best.map(|(.., attempt)| attempt.replay_id.clone()),
        }
    }
}

pub fn check_terms(due_at_ms: Option<i64>, attempts: Option<u32>) -> Result<()> {
    if due_at_ms.is_some_and(|at_ms| at_ms < 0 || jiff::Timestamp::from_millisecond(at_ms).is_err())
    {
        return refuse(ErrorCode::InvalidOptions, message!(error_bad_due_date));
    }
    if attempts.is_some_and(|count| !(1..=ATTEMPTS_PER_ASSIGNMENT).contains(&count)) {
        let message = message!(error_attempt_count, most = ATTEMPTS_PER_ASSIGNMENT);
        return refuse(ErrorCode::InvalidOptions, message);
    }
    Ok(())
}

pub fn no_such_assignment() -> Failure {
    ErrorCode::NotFound.because(message!(error_no_assignment)).into()
}
