//! Following a run while it is being played.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use parking_lot::Mutex;
use recess_domain::runs::{IssuedRun, Progress, too_late};
use recess_domain::{Failure, limits};
use recess_protocol::{ErrorCode, LiveScore, RunProgress};
use recess_rules::AnyRun;
use recess_words::message;
use serde_json::Value;

use super::Runs;
use crate::http::{ClientAddress, Result, Segment, UnreadBody, parse_body};
use crate::logins::Caller;

/// The runs that this node has lately played a part of. They are only a cache, which saves playing each
/// from its start every second.
#[derive(Default)]
pub struct FollowedRuns(Mutex<HashMap<String, Followed>>);

struct Followed {
    /// As it stood after its last input.
    played: Box<dyn AnyRun>,
    input_count: u32,
    used_at_ms: i64,
}

impl FollowedRuns {
    /// It is taken out while it is used, so that inputs which are then refused never stay in it.
    fn take(&self, run: &IssuedRun) -> Result<(Box<dyn AnyRun>, u32)> {
        let known = self.0.lock().remove(&run.id);
        Ok(match known.filter(|known| known.input_count <= run.progress.input_count) {
            Some(known) => (known.played, known.input_count),
            None => (run.setup.start_run(&run.preset)?, 0),
        })
    }

    fn keep(&self, id: &str, followed: Followed) {
        let mut all = self.0.lock();
        if all.len() < limits::FOLLOWED_RUNS {
            all.insert(id.into(), followed);
        }
    }

    pub fn forget_idle(&self, now_ms: i64) {
        self.0.lock().retain(|_, known| now_ms - known.used_at_ms < limits::FOLLOWED_RUN_IDLE_MS);
    }
}

pub async fn show(
    State(runs): State<Arc<Runs>>,
    Caller(caller): Caller,
    Segment(id): Segment,
) -> Result<Json<RunProgress>> {
    let run = runs.load_own(&id, &caller.player.id).await?;
    let inputs = runs.streamed_inputs(&run, 0).await?;
    Ok(Json(RunProgress { from: 0, inputs, tick: run.progress.tick }))
}

pub async fn report(
    State(runs): State<Arc<Runs>>,
    Caller(caller): Caller,
    Segment(id): Segment,
    Extension(address): Extension<ClientAddress>,
    request: UnreadBody<RunProgress>,
) -> Result<Json<LiveScore>> {
    let mut run = runs.load_own(&id, &caller.player.id).await?;
    // A whole school may be racing from one address. Each player still has their own limit.
    if run.party_id.is_some() {
        runs.throttle.forgive_request(address);
    }
    let body = request.read(limits::RUN_BODY_BYTES).await?;
    let report: RunProgress = parse_body(&body)?;
    for _ in 0..limits::RACE_RETRIES {
        if let Some(Progress { input_count, score, .. }) =
            runs.advance(run, &report, body.len()).await?
        {
            return Ok(Json(LiveScore { count: input_count, score }));
        }
        run = runs.load_own(&id, &caller.player.id).await?;
    }
    Err(Failure::Overloaded.into())
}

impl Runs {
    async fn streamed_inputs(&self, run: &IssuedRun, from: u32) -> Result<Vec<Value>> {
        let gone = || match run.finish {
            Some(_) => ErrorCode::AlreadyFinished.because(message!(error_run_finished)).into(),
            None => too_late(),
        };
        Ok(self.store.streamed_inputs(run, from).await?.ok_or_else(gone)?)
    }

    /// Returns how far the run has now got, or `None` if another request changed it first.
    async fn advance(
        &self,
        run: IssuedRun,
        report: &RunProgress,
        bytes: usize,
    ) -> Result<Option<Progress>> {
        // Time spent in the queue is no part of the run.
        let times = (self.clock.now_ms(), self.clock.longest_since(run.started_at_ms));
        let (mut played, played_count) = self.followed.take(&run)?;
        // Playing a run again from its start costs as much as finishing it.
        if played_count == 0 && run.progress.input_count > 0 {
            self.throttle.run_by(&run.player_id)?;
        }
        let first = played_count.min(report.from);
        let (stored, report) = (self.streamed_inputs(&run, first).await?, report.clone());
        let play = move || {
            let from = |index: u32| stored.get((index - first) as usize..).unwrap_or_default();
            played.feed(from(played_count)).map_err(|(_, foul)| Failure::damaged(foul))?;
            let overlap = from(report.from);
            Ok((run.advance(report, overlap, &mut *played, times)?, run, played))
        };
        let (advance, run, played) = self.replayers.run_holding(bytes, play).await?;
        let (id, progress) =
            (run.id.clone(), advance.as_ref().map_or(run.progress, |new| new.progress));
        if let Some(advance) = advance
            && !self.store.advance_run(run, advance).await?
        {
            return Ok(None);
        }
        let followed = Followed { played, input_count: progress.input_count, used_at_ms: times.0 };
        self.followed.keep(&id, followed);
        Ok(Some(progress))
    }
}
