//! Setting work, playing it, and collecting it.

use axum::Json;
use recess_domain::classes::assignments::{
    Assignment, Attempt, Attempts, check_terms, no_such_assignment,
};
use recess_domain::parties::Member;
use recess_domain::runs::too_late;
use recess_domain::{Chance, ids, limits};
use recess_protocol::{
    self as protocol, AssignmentList, AttemptRoom, ChangeAssignment, Empty, ErrorCode,
    NewAssignment, OpenRun, Player, StartAttempt,
};
use recess_store::Opened;
use recess_words::message;

use crate::http::{Body, Created, Creating, Creation, Result, refuse};
use crate::parties::{HostRequest, PartyRequest};
use crate::runs::as_opened;

type Asked = PartyRequest<Player>;

impl Asked {
    async fn assignment(&self, id: &str) -> Result<Assignment> {
        let found = match ids::is_id(id) {
            true => self.parties.store.assignments(&self.party.header.id, Some(id)).await?.pop(),
            false => None,
        };
        Ok(found.ok_or_else(no_such_assignment)?)
    }

    /// With the results of `only` that member, or else of every pupil.
    pub(super) fn with_results(
        &self,
        assignments: &[Assignment],
        attempts: &[Attempt],
        only: Option<&Member>,
    ) -> Vec<protocol::Assignment> {
        let (attempts, now_ms) = (Attempts::sort(attempts), self.parties.clock.now_ms());
        let members = only.map_or_else(|| self.party.players().collect(), |only| vec![only]);
        let mut shown = Vec::new();
        for assignment in assignments {
            let results = members.iter().map(|member| {
                assignment.result(&member.id, attempts.of(assignment, &member.id), now_ms)
            });
            shown.push(protocol::Assignment {
                results: results.collect(),
                ..assignment.terms.clone()
            });
        }
        shown
    }

    async fn show_assignment(&self, id: &str) -> Result<protocol::Assignment> {
        let only = self.only_member()?;
        let assignment = self.assignment(id).await?;
        let attempts = self.parties.store.attempts_at(id).await?;
        Ok(self.with_results(&[assignment], &attempts, only).pop().unwrap_or_default())
    }

    /// `is_a_run` says which kind of game the caller expects.
    async fn attempt(
        &self,
        request: StartAttempt,
        creation: &Creation,
        is_a_run: bool,
    ) -> Result<Attempt> {
        let (store, member, party_id) =
            (&self.parties.store, self.own_place()?, &self.party.header.id);
        let assignment = self.assignment(&self.item_id).await?;
        if assignment.terms.real_time != is_a_run {
            return refuse(ErrorCode::InvalidOptions, message!(error_attempt_kind));
        }
        self.parties.throttle.run_by(&self.who.id)?;
        let request_id = creation.id_in_time_order();
        if let Some(earlier) = store.attempt_started_by(&member.id, &request_id).await? {
            return Ok(earlier);
        }
        if request.resume {
            let now_ms = self.parties.clock.now_ms();
            let attempts = store.attempts_at(&self.item_id).await?.into_iter();
            let unfinished =
                attempts.filter(|one| one.member_id == member.id && one.is_unfinished(now_ms));
            if let Some(latest) = unfinished.max_by_key(|one| one.started_at_ms) {
                return Ok(latest);
            }
        }
        let set = match assignment.terms.questions.as_deref().map(|id| self.party.question_set(id))
        {
            Some(Ok(set)) => Some((**set).clone()),
            Some(Err(missing)) => Some(store.deleted_set_of(&self.item_id).await?.ok_or(missing)?),
            None => None,
        };
        let dealt = self.parties.engine.in_context(&self.party, |context| {
            self.party.deal_attempt(
                (&assignment, set.as_ref()),
                member,
                request_id.clone(),
                context,
                &mut Chance::fresh(),
            )
        })?;
        let attempt = dealt.0.clone();
        match store.open_attempt(party_id, request_id, dealt).await? {
            Opened::Yes => Ok(attempt),
            Opened::NoAttemptsLeft => refuse(ErrorCode::Forbidden, message!(error_attempts_used)),
            Opened::TooLate => Err(no_such_assignment().into()),
        }
    }
}

pub async fn create(
    HostRequest(asked): HostRequest,
    Creating(request, creation): Creating<NewAssignment>,
) -> Result<Created<protocol::Assignment>> {
    let (id, party) = (creation.id_in_time_order(), &asked.party);
    let set = request.questions.as_deref().map(|id| party.question_set(id)).transpose()?;
    let assignment = asked.parties.engine.in_context(party, |context| {
        Assignment::new(id.clone(), &request, set.map(|set| &**set), context.policy, context.now_ms)
    })?;
    if !asked.parties.store.add_assignment(&party.header.id, assignment).await? {
        let message =
            message!(error_too_many_assignments, most = limits::ASSIGNMENTS_PER_CLASS.to_string());
        return refuse(ErrorCode::InvalidOptions, message);
    }
    Ok(Created(asked.show_assignment(&id).await?))
}

pub async fn list(asked: Asked) -> Result<Json<AssignmentList>> {
    let (store, party_id, only) =
        (&asked.parties.store, &asked.party.header.id, asked.only_member()?);
    let assignments = store.assignments(party_id, None).await?;
    let attempts = store.attempts(party_id, only.map(|only| &*only.id)).await?;
    Ok(Json(AssignmentList { assignments: asked.with_results(&assignments, &attempts, only) }))
}

pub async fn show(asked: Asked) -> Result<Json<protocol::Assignment>> {
    asked.show_assignment(&asked.item_id).await.map(Json)
}

pub async fn change(
    HostRequest(asked): HostRequest,
    Body(change): Body<ChangeAssignment>,
) -> Result<Json<protocol::Assignment>> {
    let id = asked.assignment(&asked.item_id).await?.terms.id;
    check_terms(change.due_at_ms, change.attempts.filter(|&most| most > 0))?;
    asked.parties.store.change_assignment(&asked.party.header.id, &id, change).await?;
    asked.show_assignment(&id).await.map(Json)
}

pub async fn delete(HostRequest(asked): HostRequest, _: Body<Empty>) -> Result<Json<Empty>> {
    let id = asked.assignment(&asked.item_id).await?.terms.id;
    asked.parties.store.delete_assignment(&asked.party.header.id, &id).await?;
    Ok(Json(Empty {}))
}

pub async fn start_run(
    asked: Asked,
    Creating(request, creation): Creating<StartAttempt>,
) -> Result<Created<OpenRun>> {
    let attempt = asked.attempt(request, &creation, true).await?;
    let run = asked.parties.store.load_run(&attempt.replay_id).await?.ok_or_else(too_late)?;
    Ok(Created(as_opened(&run, asked.parties.clock.now_ms())))
}

pub async fn start_room(
    asked: Asked,
    Creating(request, creation): Creating<StartAttempt>,
) -> Result<Created<AttemptRoom>> {
    let attempt = asked.attempt(request, &creation, false).await?;
    Ok(Created(AttemptRoom { room: attempt.room.ok_or_else(no_such_assignment)? }))
}
