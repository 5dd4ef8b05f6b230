//! The caller's own stars, bests, runs and avatar.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::progress::{KeptRun, require_unlocked};
use recess_domain::{Failure, limits};
use recess_protocol::{
    DeviceRuns, ErrorCode, HandedIn, MOST_DEVICE_RUNS, NewAvatar, OwnBest, OwnBests, OwnRuns,
    OwnStars, Player, StageStars,
};
use recess_rules::catalog;
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Players;
use crate::http::{Body, Paging, Parameters, Result, UnreadBody, as_sent, parse_body};
use crate::logins::Caller;
use crate::workers::Workers;

const USUAL_PAGE_LENGTH: i64 = 20;

pub async fn bests(
    State(players): State<Arc<Players>>,
    Caller(caller): Caller,
) -> Result<Json<OwnBests>> {
    Ok(Json(players.store.own_bests(&caller.player.id).await?))
}

pub async fn stars(
    State(players): State<Arc<Players>>,
    Caller(caller): Caller,
) -> Result<Json<OwnStars>> {
    let own = players.store.own_bests(&caller.player.id).await?;
    let (total, starred) = (own.stars(None), own.bests.into_iter().filter(|best| best.stars() > 0));
    let of_stage =
        |best: OwnBest| StageStars { stars: best.stars(), game: best.game, preset: best.preset };
    Ok(Json(OwnStars { stars: starred.map(of_stage).collect(), total }))
}

#[derive(Deserialize, JsonSchema)]
pub struct GameQuery {
    /// Every game, if it is left out.
    #[serde(default)]
    game: String,
}

pub async fn runs(
    State(players): State<Arc<Players>>,
    Caller(caller): Caller,
    Parameters(GameQuery { game }): Parameters<GameQuery>,
    Parameters(paging): Parameters<Paging>,
) -> Result<Json<OwnRuns>> {
    if !game.is_empty() {
        catalog::find(&game)?;
    }
    let (offset, limit) = paging.offset_and_limit(USUAL_PAGE_LENGTH)?;
    Ok(Json(players.store.own_runs(&caller.player.id, &game, offset, limit).await?))
}

/// A run that does not hold is refused alone, so that it cannot keep the others from being kept.
pub async fn hand_in(
    State(players): State<Arc<Players>>,
    State(replayers): State<Arc<Workers>>,
    Caller(caller): Caller,
    request: UnreadBody<DeviceRuns>,
) -> Result<Json<HandedIn>> {
    let (id, now_ms) = (caller.player.id, players.clock.now_ms());
    players.throttle.run_by(&id)?;
    let body = request.read(limits::RUN_BODY_BYTES).await?;
    let (bytes, player_id, throttle) = (body.len(), id.clone(), players.throttle.clone());
    let judge = move || {
        let DeviceRuns { runs } = parse_body(&body)?;
        if runs.len() > MOST_DEVICE_RUNS {
            return recess_domain::refuse(
                ErrorCode::InvalidOptions,
                message!(error_too_many_runs, most = MOST_DEVICE_RUNS),
            );
        }
        runs.iter()
            .filter(|run| run.played.is_some())
            .skip(1)
            .try_for_each(|_| throttle.run_by(&player_id))?;
        Ok(Vec::from_iter(
            runs.into_iter()
                .map(|run| (run.played.is_none(), KeptRun::of(run, &player_id, now_ms))),
        ))
    };
    let (mut kept, mut refusals) = (Vec::new(), Vec::new());
    for (is_only_told, verdict) in replayers.run_holding(bytes, judge).await? {
        refusals.push(verdict.as_ref().err().map(|failure| match failure {
            Failure::Refused(error) => as_sent(&error.message),
            other => other.to_string(),
        }));
        if let Ok(run) = verdict
            && !(is_only_told && players.store.is_checked_already(&id, &run).await?)
        {
            kept.push(run);
        }
    }
    players.store.keep_device_runs(&id, kept).await?;
    Ok(Json(HandedIn { refusals }))
}

pub async fn set_avatar(
    State(players): State<Arc<Players>>,
    Caller(caller): Caller,
    Body(NewAvatar { avatar }): Body<NewAvatar>,
) -> Result<Json<Player>> {
    let id = &caller.player.id;
    if let Some(avatar) = &avatar {
        require_unlocked(avatar, &players.store.own_bests(id).await?)?;
    }
    players.store.set_avatar(id, avatar.clone()).await?;
    players.rooms.reload_rooms_of(id).await?;
    Ok(Json(Player { avatar, ..caller.player }))
}
