//! The replay file of a finished match or run: a setup, its inputs, and the result that they give.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::any_table::to_json;
use crate::{Replay, ReplayError, RunResult, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunReplay {
    pub format: u32,
    #[serde(flatten)]
    pub setup: Setup,
    pub preset: String,
    pub inputs: Vec<Value>,
}

/// A replay with its result's fields beside its own.
#[derive(Serialize)]
struct File<'a, Replay, Result> {
    #[serde(flatten)]
    replay: &'a Replay,
    #[serde(flatten)]
    result: &'a Result,
}

pub fn of_run(replay: &RunReplay, result: &RunResult) -> Value {
    to_json(&File { replay, result })
}

/// `None` while the match is live.
pub fn of_match(replay: Replay) -> Result<Option<Value>, ReplayError> {
    let Some(replay) = replay.published()? else { return Ok(None) };
    Ok(Some(to_json(&File { replay: &replay, result: &match_result(&replay)? })))
}

fn match_result(replay: &Replay) -> Result<Value, ReplayError> {
    let table = replay.play()?;
    let outcome = table.outcome().ok_or(ReplayError::Unfinished)?;
    Ok(json!({"outcome": outcome, "rounds": table.round(), "view": table.view(None)}))
}

/// Plays a file, and returns the result of its inputs if the file claims nothing different.
pub fn verify(file: &Value) -> Result<Map<String, Value>, ReplayError> {
    // Before all else, since a newer format may be laid out in any way.
    match file.get("format").and_then(Value::as_u64) {
        Some(format) if format == u64::from(Replay::FORMAT) => {}
        Some(format) => return Err(ReplayError::UnknownFormat(format)),
        None => return Err(ReplayError::Damaged("it has no `format` number".into())),
    }
    let result = if read::<Setup>(file)?.game()?.tick_rules().is_ok() {
        let RunReplay { setup, preset, inputs, .. } = read(file)?;
        to_json(&setup.replay_run(&preset, &inputs)?)
    } else {
        match_result(&read(file)?)?
    };
    let result: Map<String, Value> = read(&result)?;
    for (field, found) in &result {
        if let Some(claimed) = file.get(field).filter(|claimed| *claimed != found) {
            let (field, claimed, found) = (field.clone(), claimed.clone(), found.clone());
            return Err(ReplayError::Mismatch { field, claimed, found });
        }
    }
    Ok(result)
}

fn read<T: DeserializeOwned>(file: &Value) -> Result<T, ReplayError> {
    T::deserialize(file).map_err(|error| ReplayError::Damaged(error.to_string()))
}
