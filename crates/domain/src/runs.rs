//! Runs of the real-time games. The server hands out a seed, takes back only inputs, and works the
//! score out itself.

use recess_protocol::{ErrorCode, RunProgress};
use recess_rules::{AnyRun, ReplayError, RunResult, Setup, TICKS_PER_SECOND};
use recess_words::message;
use serde_json::Value;

use crate::{Failure, Result, limits, refuse};

pub struct IssuedRun {
    pub id: String,
    pub player_id: String,
    /// Set if the player is a member of a party.
    pub party_id: Option<String>,
    pub setup: Setup,
    pub preset: String,
    pub started_at_ms: i64,
    pub expires_at_ms: i64,
    /// Set for a daily challenge, in days since 1970.
    pub day: Option<i64>,
    /// While others may still play its seed, it has no replay.
    pub secret_until_ms: i64,
    pub progress: Progress,
    pub finish: Option<Finish>,
}

/// How far a run had got when its player last said.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Progress {
    pub input_count: u32,
    pub tick: u32,
    pub score: u32,
}

/// What a report of progress adds to a run.
pub struct Advance {
    /// Those that were not stored yet.
    pub inputs: Vec<Value>,
    pub progress: Progress,
}

pub struct Finish {
    /// As compact JSON, so that equal inputs are equal text.
    pub inputs: String,
    pub result: RunResult,
    pub rank: Option<i64>,
    pub ended_at_ms: i64,
}

impl IssuedRun {
    /// Plays the inputs. `elapsed_ms` is the most real time that can have passed since the run began.
    pub fn judge(&self, inputs: &[Value], now_ms: i64, elapsed_ms: i64) -> Result<RunResult> {
        if now_ms > self.expires_at_ms {
            return Err(too_late());
        }
        let result = self.setup.replay_run(&self.preset, inputs);
        let result = result.map_err(|error| ErrorCode::InvalidRun.because(error))?;
        // A party's round may be cut short, and then the run is sent as it stands.
        let ticks_played = if self.party_id.is_some() { last_tick(inputs) } else { result.ticks };
        require_time_for(ticks_played, elapsed_ms)?;
        Ok(result)
    }

    /// Checks a report of progress, and plays its new inputs on `played`, which must have had all the
    /// stored ones. `overlap` holds those from the report's `from` on. It returns `None` for a repeat.
    ///
    /// Only inputs are binding. A page that takes over a run may be a moment behind the tick that was last
    /// reported, and `finish` would take inputs from that moment anyway.
    pub fn advance(
        &self,
        mut report: RunProgress,
        overlap: &[Value],
        played: &mut dyn AnyRun,
        (now_ms, elapsed_ms): (i64, i64),
    ) -> Result<Option<Advance>> {
        let stored = self.progress;
        if report.from > stored.input_count {
            let message = message!(error_inputs_missing, index = stored.input_count.to_string());
            return refuse(ErrorCode::InvalidRun, message);
        }
        if overlap.iter().zip(&report.inputs).any(|(stored, sent)| stored != sent) {
            return Err(contradiction());
        }
        let tick = report.tick.max(last_tick(&report.inputs));
        require_time_for(tick, elapsed_ms)?;
        let is_behind = report.inputs.len() < overlap.len();
        let inputs = report.inputs.split_off(overlap.len().min(report.inputs.len()));
        if is_behind || inputs.is_empty() && tick <= stored.tick {
            return Ok(None);
        }
        // In a party, an idle tab's empty finish must not stop the tab that is playing.
        let gives_way =
            |finish: &Finish| self.party_id.is_some() && input_count(&finish.inputs) == 0;
        if !self.finish.as_ref().is_none_or(gives_way) {
            return refuse(ErrorCode::AlreadyFinished, message!(error_run_finished));
        }
        if now_ms > self.expires_at_ms {
            return Err(too_late());
        }
        let fouled = |(index, foul)| ErrorCode::InvalidRun.because(ReplayError::Foul(index, foul));
        played.feed(&inputs).map_err(fouled)?;
        let input_count = stored.input_count.saturating_add(inputs.len() as u32);
        let progress = Progress { input_count, tick, score: played.score_at(tick) };
        Ok(Some(Advance { inputs, progress }))
    }

    /// Whether these inputs could take the place of an earlier finish. Only a party's round allows that.
    pub fn could_replace(&self, earlier: &Finish, inputs: &str) -> bool {
        self.party_id.is_some() && input_count(inputs) > input_count(&earlier.inputs)
    }

    /// Whether its score goes on a board.
    pub fn is_ranked(&self, is_by_a_bot: bool) -> bool {
        !is_by_a_bot && self.party_id.is_none()
    }
}

/// Counts the inputs in their JSON without parsing it. Each is an array, and so is the whole.
pub fn input_count(inputs: &str) -> i64 {
    inputs.matches('[').count() as i64 - 1
}

pub fn duration_ms(ticks: u32) -> i64 {
    i64::from(ticks) * 1000 / i64::from(TICKS_PER_SECOND)
}

pub fn too_late() -> Failure {
    ErrorCode::InvalidRun.because(message!(error_run_expired)).into()
}

pub fn contradiction() -> Failure {
    let message = message!(error_inputs_contradict);
    ErrorCode::InvalidRun.because(message).into()
}

fn last_tick(inputs: &[Value]) -> u32 {
    inputs.last().and_then(|input| input[0].as_u64()?.try_into().ok()).unwrap_or(0)
}

fn require_time_for(ticks: u32, elapsed_ms: i64) -> Result<()> {
    if elapsed_ms + limits::RUN_CLOCK_SLACK_MS < duration_ms(ticks) {
        return refuse(ErrorCode::InvalidRun, message!(error_run_too_soon));
    }
    Ok(())
}
