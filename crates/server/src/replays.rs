//! Handing out replay files.

use std::sync::Arc;

use axum::extract::State;
use recess_domain::runs::IssuedRun;
use recess_domain::{Failure, ids};
use recess_live::Clock;
use recess_protocol::{ErrorCode, PlayerLabel};
use recess_rules::Replay;
use recess_rules::replay_file::{self, RunReplay};
use recess_store::{Identity, Store};
use recess_words::message;
use serde_json::{Value, json};

use crate::http::{JsonText, Result, Segment, refuse};
use crate::logins::Viewer;
use crate::workers::Workers;

pub async fn show(
    State(store): State<Arc<Store>>,
    State(clock): State<Arc<Clock>>,
    State(replayers): State<Arc<Workers>>,
    Viewer(viewer): Viewer,
    Segment(id): Segment,
) -> Result<JsonText> {
    require_open(&store, &id, viewer).await?;
    if let Some(stored) = store.load_match(&id).await? {
        let file = replay_file::of_match(stored.replay).map_err(Failure::damaged)?;
        return Ok(with_players(file.ok_or_else(missing)?, store.match_players(&id).await?));
    }
    let run = store.load_run(&id).await?.ok_or_else(missing)?;
    if clock.now_ms() < run.secret_until_ms {
        return refuse(ErrorCode::NotFound, message!(error_replay_waits));
    }
    let players = store.run_players(&id).await?;
    let bytes = run.finish.as_ref().map_or(0, |finish| finish.inputs.len());
    Ok(replayers.run_holding(bytes, move || Ok(with_players(file_of(run)?, players))).await?)
}

/// A class's replays are for its pupils and hosts.
pub async fn require_open(store: &Store, replay_id: &str, viewer: Option<Identity>) -> Result<()> {
    let viewer_id = viewer.as_ref().map(|viewer| viewer.player.id.as_str());
    if ids::is_id(replay_id)
        && let Some(party_id) = store.party_of_replay(replay_id).await?
        && store.is_closed_to(&party_id, viewer_id).await?
    {
        return refuse(ErrorCode::Forbidden, message!(error_replay_of_class));
    }
    Ok(())
}

fn missing() -> Failure {
    ErrorCode::NotFound.because(message!(error_no_replay)).into()
}

fn file_of(IssuedRun { setup, preset, finish, .. }: IssuedRun) -> recess_domain::Result<Value> {
    let finish = finish.ok_or_else(missing)?;
    let inputs = serde_json::from_str(&finish.inputs).map_err(Failure::damaged)?;
    let replay = RunReplay { format: Replay::FORMAT, setup, preset, inputs };
    Ok(replay_file::of_run(&replay, &finish.result))
}

fn with_players(mut file: Value, players: Vec<PlayerLabel>) -> JsonText {
    file["players"] = json!(players);
    JsonText(file.to_string())
}
