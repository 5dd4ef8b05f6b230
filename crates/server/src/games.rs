//! The catalog.

use axum::Json;
use axum::extract::State;
use recess_protocol::{GameList, GameListing, boards_of};
use recess_rules::{Preset, catalog};
use serde_json::Value;

use crate::app::App;
use crate::failure::Result;

pub async fn list(State(app): State<App>) -> Result<Json<GameList>> {
    let listing = |game: &catalog::Game| {
        let presets = boards_of(&game.info);
        Ok(GameListing {
            id: game.info.id.into(),
            name: game.info.name.into(),
            presets: presets.iter().map(|preset| preset.id.into()).collect(),
            default_preset: Preset::find(presets, None).map(|preset| preset.id.into()),
            real_time: game.tick_rules().is_ok(),
            seat_count: game.info.seats,
            options: app.policy.house_rules.complete(game, &Value::Null)?,
        })
    };
    Ok(Json(GameList { games: app.policy.games().map(listing).collect::<Result<_>>()? }))
}
