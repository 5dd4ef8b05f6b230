//! Reviews of finished matches, and of a player's habits over them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_bots::{Habits, Review};
use recess_domain::bots::solution;
use recess_domain::policy::Policy;
use recess_domain::{Failure, limits};
use recess_protocol::ErrorCode;
use recess_rules::{Seat, Seed};
use recess_store::Store;
use recess_words::message;
use serde_json::Value;

use crate::http::{Result, Segment, refuse};
use crate::logins::{Caller, Viewer};
use crate::replays::require_open;
use crate::rooms::Rooms;
use crate::workers::Workers;

pub async fn of_match(
    State(store): State<Arc<Store>>,
    State(replayers): State<Arc<Workers>>,
    Viewer(viewer): Viewer,
    Segment(id): Segment,
) -> Result<Json<Review>> {
    require_open(&store, &id, viewer).await?;
    let missing = || ErrorCode::NotFound.because(message!(error_no_finished_match));
    let replay = store.load_match(&id).await?.ok_or_else(missing)?.replay;
    let review = move || {
        let end = replay.play().map_err(Failure::damaged)?;
        end.outcome().ok_or_else(missing)?;
        if end.seats() > 2 {
            return Err(ErrorCode::InvalidOptions.because(message!(error_review_needs_two)).into());
        }
        let (setup, rounds) = (&replay.setup, end.history());
        let review =
            solution(setup.game()?, &setup.options)?.review(&*setup.open_table()?, &rounds);
        Ok(Json(review.ok_or_else(|| Failure::damaged("a match cannot be reviewed"))?))
    };
    Ok(replayers.run(review).await?)
}

pub async fn habits(
    State(store): State<Arc<Store>>,
    State(replayers): State<Arc<Workers>>,
    State(policy): State<Arc<Policy>>,
    State(rooms): State<Arc<Rooms>>,
    Caller(caller): Caller,
    Segment(game_id): Segment,
) -> Result<Json<Habits>> {
    let missing = |_| ErrorCode::NotFound.because(message!(error_no_game));
    let (game, player_id) = (policy.game(&game_id).map_err(missing)?, &caller.player.id);
    let options = game.complete_options(&Value::Null)?;
    let solution = solution(game, &options)?;
    if solution.is_alternating() {
        return refuse(ErrorCode::InvalidOptions, message!(error_habits_need_sealed_moves));
    }
    let rooms = rooms.open_rooms_of(player_id).await?;
    if rooms.iter().any(|room| {
        room.terms.offer.game == game_id
            && room.live_match().is_some()
            && !room.terms.opponent.is_bot()
    }) {
        return refuse(ErrorCode::Forbidden, message!(error_habits_wait));
    }
    let mut replays = Vec::new();
    for (id, seat) in
        store.recent_seats(player_id, &game_id, limits::MATCHES_READ_FOR_HABITS).await?
    {
        let seat = if seat == 0 { Seat::FIRST } else { Seat::SECOND };
        replays.extend(store.load_match(&id).await?.map(|stored| (seat, stored.replay)));
    }
    replays.retain(|(_, replay)| {
        (replay.setup.rules_version, &replay.setup.options) == (game.info.rules_version, &options)
    });
    let read = move || {
        let rounds =
            replays.iter().map(|(seat, replay)| Some((*seat, replay.play().ok()?.history())));
        let start = game.open_table(&options, &Seed::default())?;
        let habits = rounds
            .collect::<Option<Vec<_>>>()
            .and_then(|matches| solution.habits(&*start, &matches));
        Ok(Json(habits.ok_or_else(|| Failure::damaged("a match cannot be reviewed"))?))
    };
    Ok(replayers.run(read).await?)
}
