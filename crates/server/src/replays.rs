//! Replay files: handing them out, and checking one from the command line.

use std::path::{Path, PathBuf};

use anyhow::Context;
use axum::extract::State;
use clap::Subcommand;
use recess_protocol::{ErrorCode, PlayerLabel};
use recess_rules::Replay;
use recess_rules::replay_file::{self, RunReplay};
use serde_json::{Value, json};

use crate::app::App;
use crate::failure::{Failure, Result, refuse};
use crate::files;
use crate::http::{JsonText, Segment};
use crate::store::{StoreError, StoredRun};

pub async fn show(State(app): State<App>, Segment(id): Segment) -> Result<JsonText> {
    if let Some(stored) = app.store.load_match(&id).await? {
        let file = replay_file::of_match(stored.replay).map_err(StoreError::damaged)?;
        return Ok(with_players(file.ok_or_else(missing)?, app.store.match_players(&id).await?));
    }
    let run = app.store.load_run(&id).await?.ok_or_else(missing)?;
    if app.clock.now_ms() < run.secret_until_ms {
        return refuse(
            ErrorCode::NotFound,
            "That replay waits until its round, or its day, is over.",
        );
    }
    let players = app.store.run_players(&id).await?;
    app.replayers.run(move || Ok(with_players(file_of(run)?, players))).await
}

fn missing() -> Failure {
    ErrorCode::NotFound.because("There is no finished match or run with that id.").into()
}

fn file_of(StoredRun { setup, preset, finish, .. }: StoredRun) -> Result<Value> {
    let finish = finish.ok_or_else(missing)?;
    let inputs = serde_json::from_str(&finish.inputs).map_err(StoreError::damaged)?;
    let replay = RunReplay { format: Replay::FORMAT, setup, preset, inputs };
    Ok(replay_file::of_run(&replay, &finish.result))
}

fn with_players(mut file: Value, players: Vec<PlayerLabel>) -> JsonText {
    file["players"] = json!(players);
    JsonText(file.to_string())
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
    let file = replay_file::parse(&files::read_at_most(path, replay_file::MOST_BYTES as u64 + 1)?)?;
    let mut report = format!("This replay of {} holds.", file["game"].as_str().unwrap_or_default());
    for (field, value) in replay_file::verify(&file)? {
        report += &format!("\n{field}: {value}");
    }
    Ok(report)
}
