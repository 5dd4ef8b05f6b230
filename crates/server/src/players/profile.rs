//! What anyone may see of a player, and what they may take away themselves.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use recess_domain::boards::Board;
use recess_protocol::{ErrorCode, Profile};
use recess_words::message;
use serde_json::{Value, json};

use super::Players;
use crate::http::{Result, Segment, WithHeaders, refuse};
use crate::logins::{AnyLogin, Viewer};

const RECENT_GAMES: i64 = 20;
const EXPORT_FORMAT: u32 = 1;

pub async fn show(
    State(players): State<Arc<Players>>,
    Viewer(viewer): Viewer,
    Segment(id): Segment,
) -> Result<Json<Profile>> {
    let Some(found) = players.store.player(&id).await?.filter(|found| !found.banned) else {
        return refuse(ErrorCode::NotFound, message!(error_no_profile));
    };
    Ok(Json(Profile {
        player: (&found.player).into(),
        guest: found.player.guest,
        games: players.store.game_records(&id).await?,
        matches: players.store.past_matches(&id, RECENT_GAMES).await?,
        bests: players.store.bests(&id, Board::of_high_scores(&players.policy)).await?,
        runs: players.store.past_runs(&id, RECENT_GAMES, players.clock.now_ms()).await?,
        without_profile: players.store.removed_opponents(&id).await?,
        head_to_head: players
            .store
            .head_to_head(&id, viewer.as_ref().map_or("", |viewer| &viewer.player.id))
            .await?,
    }))
}

pub async fn export(
    State(players): State<Arc<Players>>,
    AnyLogin(caller): AnyLogin,
) -> Result<WithHeaders<[(header::HeaderName, &'static str); 1], Json<Value>>> {
    let id = &caller.player.id;
    players.throttle.export_by(id)?;
    let export = json!({
        "format": EXPORT_FORMAT,
        "player": caller.player,
        "details": players.store.private_details(id).await?,
        "games": players.store.game_records(id).await?,
        "matches": players.store.past_matches(id, i64::MAX).await?,
        "runs": players.store.past_runs(id, i64::MAX, i64::MAX).await?,
        "run_details": players.store.own_runs(id, "", 0, i64::MAX).await?.runs,
        "bests": players.store.own_bests(id).await?.bests,
        "parties": players.store.parties_of(id).await?,
        "party_results": players.store.results_held_by(id).await?,
    });
    Ok(WithHeaders(
        [(header::CONTENT_DISPOSITION, "attachment; filename=\"recess-export.json\"")],
        Json(export),
    ))
}
