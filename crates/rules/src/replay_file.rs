//! The replay file of a finished match or run: a setup, its inputs, and the result that they give.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use recess_words::message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::any_table::to_json;
use crate::catalog::Game;
use crate::{AnyTable, Replay, ReplayError, RunResult, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunReplay {
    pub format: u32,
    #[serde(flatten)]
    pub setup: Setup,
    pub preset: String,
    pub inputs: Vec<Value>,
}

/// The layout of a file: the replay's fields and the result's fields in one object.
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

/// The file of a finished match, or `None` while the match is live.
pub fn of_match(replay: Replay) -> Result<Option<Value>, ReplayError> {
    let Some(replay) = replay.published()? else { return Ok(None) };
    Ok(Some(to_json(&File { replay: &replay, result: &match_result(&*replay.play()?)? })))
}

fn match_result(table: &dyn AnyTable) -> Result<Value, ReplayError> {
    let outcome = table.outcome().ok_or(ReplayError::Unfinished)?;
    Ok(json!({"outcome": outcome, "rounds": table.round(), "view": table.view(None)}))
}

pub fn setup_of(file: &Value) -> Result<Setup, ReplayError> {
    // The format is checked first, because a newer one may be laid out in any way.
    match file.get("format").and_then(Value::as_u64) {
        Some(format) if format == u64::from(Replay::FORMAT) => read(file),
        Some(format) => Err(ReplayError::UnknownFormat(format)),
        None => Err(ReplayError::Damaged(message!(file_replay_no_format))),
    }
}

/// Plays a file, and returns the result of its inputs if the file claims nothing different.
pub fn verify(file: &Value) -> Result<Map<String, Value>, ReplayError> {
    verify_by(setup_of(file)?.game()?, file)
}

/// Verifies a file against one game, at the version that the file names. The page uses this, because
/// it downloads the rules of only that game.
pub fn verify_by(game: &Game, file: &Value) -> Result<Map<String, Value>, ReplayError> {
    let setup = setup_of(file)?;
    let game = game.version(setup.rules_version)?;
    let result = if let Ok(rules) = game.tick_rules() {
        let RunReplay { preset, inputs, .. } = read(file)?;
        to_json(&rules.replay(&preset, &setup.options, &setup.seed, &inputs)?)
    } else {
        match_result(&*read::<Replay>(file)?.play_on(setup.open_table_of(game)?)?)?
    };
    let result: Map<String, Value> = read(&result)?;
    for (field, found) in &result {
        if let Some(claimed) = file.get(field).filter(|claimed| !agrees(field, claimed, found)) {
            let (field, claimed, found) = (field.clone(), claimed.clone(), found.clone());
            return Err(ReplayError::Mismatch { field, claimed, found });
        }
    }
    Ok(result)
}

/// Files from before outcomes had places claim only the winner and the reason.
fn agrees(field: &str, claimed: &Value, found: &Value) -> bool {
    claimed == found
        || field == "outcome"
            && *claimed == json!({"winner": found["winner"], "reason": found["reason"]})
}

fn read<T: DeserializeOwned>(file: &Value) -> Result<T, ReplayError> {
    T::deserialize(file).map_err(|error| {
        ReplayError::Damaged(message!(file_replay_damaged, detail = error.to_string()))
    })
}
