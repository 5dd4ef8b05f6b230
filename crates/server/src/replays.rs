//! Replay files: handing them out, and checking one from the command line.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use clap::Subcommand;
use recess_protocol::ErrorCode;
use recess_rules::replay_file::{self, RunReplay};
use recess_rules::{Replay, ReplayError};
use serde_json::Value;

use crate::app::App;
use crate::failure::{Result, refuse};
use crate::http::Segment;
use crate::store::{StoreError, StoredRun};
use crate::{files, limits};

pub async fn show(State(app): State<App>, Segment(id): Segment) -> Result<impl IntoResponse> {
    let file = match app.store.load_match(&id).await? {
        Some(stored) => replay_file::of_match(stored.replay)
            .map_err(StoreError::damaged)?
            .map(|file| file.to_string()),
        None => match app.store.load_run(&id).await? {
            Some(run) => app.replayers.run(move || file_of(run)).await?,
            None => None,
        },
    };
    match file {
        Some(file) => Ok(([(header::CONTENT_TYPE, "application/json")], file)),
        None => refuse(ErrorCode::NotFound, "There is no finished match or run with that id."),
    }
}

fn file_of(StoredRun { setup, preset, finish, .. }: StoredRun) -> Result<Option<String>> {
    let Some(finish) = finish else { return Ok(None) };
    let inputs = serde_json::from_str(&finish.inputs).map_err(StoreError::damaged)?;
    let replay = RunReplay { format: Replay::FORMAT, setup, preset, inputs };
    Ok(Some(replay_file::of_run(&replay, &finish.result).to_string()))
}

#[derive(Clone, Subcommand)]
pub enum ReplayCommand {
    /// Play a replay file and print its result. Fails if it does not hold
    Verify { file: PathBuf },
}

impl ReplayCommand {
    pub fn run(&self) -> anyhow::Result<String> {
        let Self::Verify { file } = self;
        verify(file).with_context(|| file.display().to_string())
    }
}

fn verify(path: &Path) -> anyhow::Result<String> {
    let bytes = files::read_at_most(path, limits::REPLAY_FILE_BYTES + 1)?;
    if bytes.len() as u64 > limits::REPLAY_FILE_BYTES {
        return Err(anyhow!("A replay can be {} bytes at most.", limits::REPLAY_FILE_BYTES));
    }
    let text = recess_rules::text::decode(&bytes);
    let file: Value =
        serde_json::from_str(&text).map_err(|error| ReplayError::Damaged(error.to_string()))?;
    let mut report = format!("This replay of {} holds.", file["game"].as_str().unwrap_or_default());
    for (field, value) in replay_file::verify(&file)? {
        report += &format!("\n{field}: {value}");
    }
    Ok(report)
}
