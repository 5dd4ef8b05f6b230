//! Starting and finishing runs. `progress` follows them in between.

pub mod progress;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::classes::questions;
use recess_domain::policy::Policy;
use recess_domain::runs::{Finish, IssuedRun, contradiction, duration_ms, too_late};
use recess_domain::{Chance, Failure, limits};
use recess_live::Clock;
use recess_protocol::{ErrorCode, FinishRun, FinishedRun, NewRun, OpenRun};
use recess_rules::{RunResult, Setup};
use recess_store::{Finished, Store};
use recess_words::message;

use self::progress::FollowedRuns;
use crate::http::{Created, Creating, Result, Segment, Throttle, UnreadBody, parse_body, refuse};
use crate::logins::Caller;
use crate::workers::Workers;

pub struct Runs {
    pub store: Store,
    pub clock: Clock,
    pub policy: Arc<Policy>,
    pub throttle: Arc<Throttle>,
    pub replayers: Arc<Workers>,
    pub followed: FollowedRuns,
}

impl Runs {
    pub async fn load_own(&self, id: &str, player_id: &str) -> Result<IssuedRun> {
        let run = self.store.load_run(id).await?.ok_or_else(no_such_run)?;
        if run.player_id != player_id && !self.store.holds_member(player_id, &run.player_id).await?
        {
            return refuse(ErrorCode::Forbidden, message!(error_run_of_another));
        }
        Ok(run)
    }
}

pub async fn start(
    State(runs): State<Arc<Runs>>,
    Caller(caller): Caller,
    Creating(request, creation): Creating<NewRun>,
) -> Result<Created<OpenRun>> {
    runs.throttle.run_by(&caller.player.id)?;
    let (id, now_ms) = (creation.id_in_time_order(), runs.clock.now_ms());
    if creation.is_repeat
        && let Some(run) = runs.store.load_run(&id).await?
    {
        return Ok(Created(as_opened(&run, now_ms)));
    }
    let game = runs.policy.game(&request.game)?;
    let (rules, preset) = (game.tick_rules()?, game.preset(request.preset.as_deref())?.id);
    let options = game.complete_options(&request.options)?;
    if !questions::in_options(&options).is_empty() {
        return refuse(ErrorCode::InvalidOptions, message!(error_questions_outside_work));
    }
    let longest_ms = duration_ms((rules.longest_ticks)(preset)?);
    let run = IssuedRun {
        id,
        player_id: caller.player.id,
        setup: Setup::current(&game.info, options, Chance::fresh().seed()),
        party_id: None,
        preset: preset.into(),
        started_at_ms: now_ms,
        expires_at_ms: creation.first_at_ms + longest_ms + limits::RUN_SPARE_MS,
        day: None,
        secret_until_ms: 0,
        progress: Default::default(),
        finish: None,
    };
    let opened = as_opened(&run, if creation.is_repeat { now_ms } else { creation.first_at_ms });
    runs.store.open_run(run).await?;
    Ok(Created(opened))
}

pub fn as_opened(run: &IssuedRun, now_ms: i64) -> OpenRun {
    OpenRun {
        id: run.id.clone(),
        seed: run.setup.seed,
        preset: run.preset.clone(),
        options: run.setup.options.clone(),
        rules_version: run.setup.rules_version,
        expires_in_ms: (run.expires_at_ms - now_ms).max(0),
    }
}

pub async fn finish(
    State(runs): State<Arc<Runs>>,
    Caller(caller): Caller,
    Segment(id): Segment,
    request: UnreadBody<FinishRun>,
) -> Result<Json<FinishedRun>> {
    runs.throttle.run_by(&caller.player.id)?;
    let mut run = runs.load_own(&id, &caller.player.id).await?;
    let body = request.read(limits::RUN_BODY_BYTES).await?;
    // Time spent in the queue is no part of the run.
    let (now_ms, elapsed_ms) = (runs.clock.now_ms(), runs.clock.longest_since(run.started_at_ms));
    let body_bytes = body.len();
    let check = move || {
        let FinishRun { inputs } = parse_body(&body)?;
        let text = serde_json::to_string(&inputs).map_err(|_| Failure::Panicked)?;
        let verdict = match run.finish.take() {
            Some(finish) if !run.could_replace(&finish, &text) => Verdict::Known(finish),
            earlier => match (run.judge(&inputs, now_ms, elapsed_ms), earlier) {
                (Err(_), Some(finish)) => Verdict::Known(finish),
                (result, _) => Verdict::Fresh(Box::new((result?, run))),
            },
        };
        Ok((text, verdict))
    };
    let (inputs, verdict) = runs.replayers.run_holding(body_bytes, check).await?;
    let finish = match verdict {
        Verdict::Known(finish) => finish,
        Verdict::Fresh(judged) => {
            let (result, run) = *judged;
            match runs.store.finish_run(run, inputs.clone(), result, now_ms).await? {
                Finished::As(finish) => finish,
                Finished::TooLate => return Err(too_late().into()),
                Finished::Contradicted => return Err(contradiction().into()),
            }
        }
    };
    if finish.inputs != inputs {
        return refuse(ErrorCode::AlreadyFinished, message!(error_run_finished_otherwise));
    }
    let Finish { rank, result: RunResult { score, figures, .. }, .. } = finish;
    Ok(Json(FinishedRun { score, rank, figures }))
}

enum Verdict {
    Known(Finish),
    Fresh(Box<(RunResult, IssuedRun)>),
}

fn no_such_run() -> Failure {
    ErrorCode::NotFound.because(message!(error_no_run)).into()
}
