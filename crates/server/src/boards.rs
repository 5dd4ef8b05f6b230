//! The pages of leaderboards.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::boards::{Board, Period};
use recess_domain::policy::Policy;
use recess_live::Clock;
use recess_protocol::{ErrorCode, Leaderboard, RATING};
use recess_store::Store;
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::http::{Paging, Parameters, Result, Segment, refuse};
use crate::logins::Viewer;

const DEFAULT_PAGE_LENGTH: i64 = 20;

#[derive(Deserialize, JsonSchema)]
pub struct BoardQuery {
    preset: Option<String>,
    #[serde(default)]
    period: Period,
}

pub async fn show(
    State(store): State<Arc<Store>>,
    State(policy): State<Arc<Policy>>,
    State(clock): State<Arc<Clock>>,
    viewer: Viewer,
    Segment(game): Segment,
    Parameters(choice): Parameters<BoardQuery>,
    Parameters(paging): Parameters<Paging>,
) -> Result<Json<Leaderboard>> {
    let board = Board::find(&policy, &game, choice.preset.as_deref())?;
    if board.preset == RATING && choice.period != Period::All {
        return refuse(ErrorCode::InvalidOptions, message!(error_rating_has_no_periods));
    }
    page(
        &store,
        &board.name(choice.period, policy.calendar.day_of(clock.now_ms())),
        &paging,
        viewer,
    )
    .await
    .map(Json)
}

pub async fn page(
    store: &Store,
    name: &str,
    paging: &Paging,
    Viewer(viewer): Viewer,
) -> Result<Leaderboard> {
    let (offset, limit) = paging.offset_and_limit(DEFAULT_PAGE_LENGTH)?;
    let viewer_id = viewer.as_ref().map(|viewer| viewer.player.id.as_str());
    Ok(store.leaderboard(name, offset, limit, viewer_id).await?)
}
