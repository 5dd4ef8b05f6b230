//! The catalog, and the replays of finished matches.

use axum::Json;
use axum::extract::State;
use recess_protocol::{ErrorCode, GameList, GameListing};
use recess_rules::{Replay, catalog};
use serde_json::Value;

use crate::app::App;
use crate::failure::{Result, refuse};
use crate::http::Segment;
use crate::store::StoreError;

pub async fn list(State(app): State<App>) -> Result<Json<GameList>> {
    let listing = |game: &catalog::Game| {
        Ok(GameListing {
            id: game.info.id.into(),
            name: game.info.name.into(),
            presets: crate::boards::presets(&game.info)
                .iter()
                .map(|&preset| preset.into())
                .collect(),
            seats: game.info.seats,
            options: game.complete_options(&Value::Null)?,
        })
    };
    Ok(Json(GameList { games: app.policy.games().map(listing).collect::<Result<_>>()? }))
}

pub async fn replay(State(app): State<App>, Segment(id): Segment) -> Result<Json<Replay>> {
    let stored = app.store.load_match(&id).await?;
    let published = stored.map(|stored| stored.replay.published()).transpose();
    match published.map_err(StoreError::damaged)?.flatten() {
        Some(replay) => Ok(Json(replay)),
        None => refuse(ErrorCode::NotFound, "There is no finished match with that id."),
    }
}
