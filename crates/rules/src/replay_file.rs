//! The replay file of a finished match or run: a setup, its inputs, and the result that they give.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::any_table::to_json;
use crate::catalog::Game;
use crate::{AnyTable, Replay, ReplayError, RunResult, Setup, SetupError, text};

/// A run's inputs, even if an editor has since put each number on a line of its own.
pub const MOST_BYTES: usize = 16 * 1024 * 1024;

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
    Ok(Some(to_json(&File { replay: &replay, result: &match_result(&*replay.play()?)? })))
}

fn match_result(table: &dyn AnyTable) -> Result<Value, ReplayError> {
    let outcome = table.outcome().ok_or(ReplayError::Unfinished)?;
    Ok(json!({"outcome": outcome, "rounds": table.round(), "view": table.view(None)}))
}

/// Reads a file in any encoding that an editor may have saved it in.
pub fn parse(bytes: &[u8]) -> Result<Value, ReplayError> {
    if bytes.len() > MOST_BYTES {
        return Err(ReplayError::TooLarge);
    }
    serde_json::from_str(&text::decode(bytes)).map_err(|error| {
        let fault = if error.is_eof() { "it is cut short" } else { "it is not JSON" };
        ReplayError::Damaged(alloc::format!("{fault}, at line {}", error.line()))
    })
}

pub fn setup_of(file: &Value) -> Result<Setup, ReplayError> {
    // Before all else, since a newer format may be laid out in any way.
    match file.get("format").and_then(Value::as_u64) {
        Some(format) if format == u64::from(Replay::FORMAT) => read(file),
        Some(format) => Err(ReplayError::UnknownFormat(format)),
        None => Err(ReplayError::Damaged("it has no `format` number".into())),
    }
}

/// Plays a file, and returns the result of its inputs if the file claims nothing different.
pub fn verify(file: &Value) -> Result<Map<String, Value>, ReplayError> {
    verify_by(setup_of(file)?.game()?, file)
}

/// The same for a page, which has the rules of only the file's own game.
pub fn verify_by(game: &Game, file: &Value) -> Result<Map<String, Value>, ReplayError> {
    let Setup { rules_version, options, seed, .. } = setup_of(file)?;
    if rules_version != game.info.rules_version {
        return Err(SetupError::UnknownVersion(rules_version).into());
    }
    let result = if let Ok(rules) = game.tick_rules() {
        let RunReplay { preset, inputs, .. } = read(file)?;
        to_json(&(rules.replay)(&preset, &options, &seed, &inputs)?)
    } else {
        match_result(&*read::<Replay>(file)?.play_on(game.open_table(&options, &seed)?)?)?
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
