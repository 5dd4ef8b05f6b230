//! The catalog.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::policy::Policy;
use recess_protocol::{GameList, GameListing, StageListing, boards_of};
use recess_rules::{Preset, catalog};
use serde_json::Value;

use crate::http::Result;

pub async fn list(State(policy): State<Arc<Policy>>) -> Result<Json<GameList>> {
    let stage = |stage: &Preset| {
        Some(StageListing {
            preset: stage.id.into(),
            name: stage.name.into(),
            targets: stage.targets?.0,
        })
    };
    let listing = |game: &catalog::Game| {
        let presets = boards_of(&game.info);
        Ok(GameListing {
            id: game.info.id.into(),
            name: game.info.name.into(),
            presets: presets.iter().map(|preset| preset.id.into()).collect(),
            default_preset: Preset::find(&presets, None).map(|preset| preset.id.into()),
            stages: game.info.stages.iter().filter_map(stage).collect(),
            real_time: game.tick_rules().is_ok(),
            seat_count: game.info.seats,
            max_seats: game.info.max_seats,
            options: policy.house_rules.complete(game, &Value::Null)?,
        })
    };
    Ok(Json(GameList { games: policy.games().map(listing).collect::<Result<_>>()? }))
}
