//! The daily challenge. Each of the site's days has one seed for each game, and an account's first attempt counts.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::boards::Board;
use recess_domain::limits::DAILY_SPARE_MS;
use recess_domain::policy::Policy;
use recess_domain::runs::{IssuedRun, duration_ms};
use recess_domain::time::Calendar;
use recess_protocol::{Daily, DailyGame, DailyRun, ErrorCode, Leaderboard, StartDaily};
use recess_rules::{Seed, Setup, catalog};
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::boards;
use crate::http::{Created, Creating, Paging, Parameters, Result, Segment};
use crate::logins::Viewer;
use crate::runs::Runs;

fn games(policy: &Policy) -> impl Iterator<Item = &'static catalog::Game> {
    policy.games().filter(|game| game.tick_rules().is_ok_and(|rules| rules.is_daily))
}

fn find(policy: &Policy, id: &str) -> Result<&'static catalog::Game> {
    let missing = || ErrorCode::NotFound.because(message!(error_no_daily)).into();
    games(policy).find(|game| game.info.id == id).ok_or_else(missing)
}

/// A run that began before midnight may end after it, and must have no replay to copy from.
fn secret_until_ms(calendar: &Calendar, day: i64) -> i64 {
    calendar.start_of(day + 1) + DAILY_SPARE_MS
}

pub async fn show(State(runs): State<Arc<Runs>>, Viewer(viewer): Viewer) -> Result<Json<Daily>> {
    let (now_ms, player_id) =
        (runs.clock.now_ms(), viewer.map(|viewer| viewer.player.id).unwrap_or_default());
    let day = runs.policy.calendar.day_of(now_ms);
    let mut listed = Vec::new();
    for game in Vec::from_iter(games(&runs.policy)) {
        let (attempt, score) =
            runs.store.daily_attempt(&player_id, day, game.info.id).await?.unzip();
        let run = runs.store.load_run(attempt.as_deref().unwrap_or_default()).await?;
        let open = run.is_some_and(|run| run.finish.is_none() && now_ms <= run.expires_at_ms);
        let preset = game.preset(None)?.id.into();
        listed.push(DailyGame {
            game: game.info.id.into(),
            preset,
            attempt,
            open,
            score: score.flatten(),
        });
    }
    let streak = runs.store.daily_streak(&player_id, day).await?;
    Ok(Json(Daily {
        day_started_at_ms: runs.policy.calendar.start_of(day),
        ends_in_ms: runs.policy.calendar.start_of(day + 1) - now_ms,
        streak,
        games: listed,
    }))
}

pub async fn start(
    State(runs): State<Arc<Runs>>,
    Viewer(viewer): Viewer,
    Segment(game_id): Segment,
    Creating(request, creation): Creating<StartDaily>,
) -> Result<Created<DailyRun>> {
    // A repeat counts from its first try, so it gets the same day and no more time.
    let (game, started_at_ms) = (find(&runs.policy, &game_id)?, creation.first_at_ms);
    let (day, preset) = (runs.policy.calendar.day_of(started_at_ms), game.preset(None)?.id);
    let (options, rules_version) =
        (game.complete_options(&request.options)?, game.info.rules_version);
    let (seed, mut id) = (runs.store.daily_seed(day, game.info.id).await?, None);
    let longest_ms = duration_ms((game.tick_rules()?.longest_ticks)(preset)?);
    let expires_at_ms = secret_until_ms(&runs.policy.calendar, day)
        .min(started_at_ms + longest_ms + DAILY_SPARE_MS);
    if let Some(player) =
        viewer.map(|viewer| viewer.player).filter(|player| !player.guest && !player.bot)
    {
        let run = IssuedRun {
            id: creation.id_in_time_order(),
            player_id: player.id,
            setup: Setup::current(&game.info, options.clone(), seed),
            party_id: None,
            preset: preset.into(),
            started_at_ms,
            expires_at_ms,
            day: Some(day),
            secret_until_ms: secret_until_ms(&runs.policy.calendar, day),
            progress: Default::default(),
            finish: None,
        };
        let run_id = run.id.clone();
        id = runs.store.spend_daily_attempt(run).await?.then_some(run_id);
    }
    Ok(Created(DailyRun {
        expires_in_ms: id.as_ref().map(|_| (expires_at_ms - runs.clock.now_ms()).max(0)),
        seed: if id.is_some() { seed } else { practice_seed(seed) },
        id,
        day_started_at_ms: runs.policy.calendar.start_of(day),
        preset: preset.into(),
        options,
        rules_version,
    }))
}

/// The same for everyone that day, and no clue to the seed that counts.
fn practice_seed(ranked: Seed) -> Seed {
    Seed(Sha256::digest(ranked.0).into())
}

#[derive(Deserialize, JsonSchema)]
pub struct DayQuery {
    /// 0 is today.
    #[serde(default)]
    days_ago: u16,
}

pub async fn leaderboard(
    State(runs): State<Arc<Runs>>,
    viewer: Viewer,
    Segment(game_id): Segment,
    Parameters(DayQuery { days_ago }): Parameters<DayQuery>,
    Parameters(paging): Parameters<Paging>,
) -> Result<Json<Leaderboard>> {
    let (game, now_ms) = (find(&runs.policy, &game_id)?, runs.clock.now_ms());
    let day = runs.policy.calendar.day_of(now_ms) - i64::from(days_ago);
    let name = Board::find(&runs.policy, game.info.id, None)?.daily(day);
    let mut board = boards::page(&runs.store, &name, &paging, viewer).await?;
    if now_ms < secret_until_ms(&runs.policy.calendar, day) {
        board.entries.iter_mut().chain(&mut board.me).for_each(|entry| entry.replay = None);
    }
    Ok(Json(board))
}
