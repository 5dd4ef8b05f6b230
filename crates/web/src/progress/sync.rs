//! Hands the server what this device played without it, and fetches what the player did elsewhere.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_page_logic::records::Record;
use recess_protocol::{DeviceRun, ErrorCode, MOST_DEVICE_RUNS, OwnBests};
use recess_rules::catalog;
use serde_json::{Value, json};

use crate::api;
use crate::browser::storage::{Owner, Stored};
use crate::browser::time::Backoff;
use crate::reactive::{effect, memo, task};
use crate::session::Session;

/// They are kept as JSON, since the page only passes them on.
fn unsent(game_id: &str, owner: Owner) -> Stored {
    Stored::for_game(game_id, "unsent-progress").of(owner)
}

/// Returns whether the browser had room for it.
fn keep_to_send(owner: Owner, run: &Value) -> bool {
    let stored = unsent(run["game"].as_str().unwrap_or_default(), owner);
    let mut runs: Vec<Value> = stored.list();
    runs.push(run.clone());
    stored.try_set(&Value::from(runs).to_string())
}

/// Takes back a run that someone other than its owner played. Returns whether it had yet to be sent.
pub fn take_back(owner: Owner, game_id: &str, finished_at_ms: i64) -> bool {
    let mut was_waiting = false;
    unsent(game_id, owner).edit_list(|runs: &mut Vec<Value>| {
        was_waiting =
            runs.extract_if(.., |run| run["finished_at_ms"] == finished_at_ms).count() > 0;
    });
    was_waiting
}

/// Like [`hand_in`], for a known player's run that is already JSON.
pub fn hand_in_for(player_id: String, run: Value) {
    let is_kept = keep_to_send(Owner::player(&player_id), &run);
    spawn_local(async move { keep_sending(&player_id, Some(run).filter(|_| !is_kept)).await });
}

/// `not_kept` is a run that the browser had no room for, which can still be sent from memory.
async fn keep_sending(player_id: &str, not_kept: Option<Value>) {
    let mut backoff = Backoff::default();
    while not_kept.is_some()
        && post(player_id, not_kept.as_slice()).await.is_err_and(|error| api::is_transient(&error))
    {
        backoff.wait().await;
    }
    while send_unsent(player_id).await.is_err_and(|error| api::is_transient(&error)) {
        backoff.wait().await;
    }
}

/// Keeps a run until the server has it, and keeps trying. A visitor becomes a guest for this, if the
/// server is there. Otherwise the run waits until they have become someone.
pub fn hand_in(session: Session, owner: Owner, run: &DeviceRun) {
    // An unranked level makes nobody a guest. Its result is carried over from the records when they become one.
    if run.played.is_none() && owner == Owner::VISITOR {
        return;
    }
    let body = api::body(run);
    let is_kept = keep_to_send(owner.clone(), &body);
    // Someone else may yet sign a guest's result as their own, so it waits for the next screen.
    if is_kept && run.played.is_none() && session.me.get_untracked().is_some_and(|me| me.guest) {
        return;
    }
    let mut player_id = session
        .logins
        .get_untracked()
        .into_iter()
        .map(|one| one.id)
        .find(|id| Owner::player(id) == owner);
    spawn_local(async move {
        let mut backoff = Backoff::default();
        while player_id.is_none()
            && owner == Owner::VISITOR
            && Owner::current() == owner
            && Owner::VISITOR.has_things()
        {
            match session.post::<Value>("me/runs", json!({"runs": []})).await {
                Err(error) if api::is_transient(&error) => backoff.wait().await,
                _ => break,
            }
        }
        player_id = player_id.or_else(|| session.player_id().filter(|_| owner == Owner::VISITOR));
        let Some(player_id) = player_id else { return };
        keep_sending(&player_id, Some(body).filter(|_| !is_kept)).await;
    });
}

/// A request that can never be read counts as answered, so that it does not hold up the runs behind it.
async fn post(player_id: &str, runs: &[Value]) -> api::Result<()> {
    match api::post::<Value>("me/runs", Some(player_id), &json!({"runs": runs})).await {
        Err(error) if !matches!(error.code, ErrorCode::TooLarge | ErrorCode::Malformed) => {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// One try. Another tab may do the same, which is harmless. A run that the server refuses is dropped,
/// but its score stays in this browser.
pub async fn send_unsent(player_id: &str) -> api::Result<()> {
    for game in &catalog::INFOS {
        let stored = unsent(game.id, Owner::player(player_id));
        // Each may be as large as a request can be, so they go one at a time.
        for run in stored.list::<Value>() {
            post(player_id, std::slice::from_ref(&run)).await?;
            stored.edit_list(|runs: &mut Vec<Value>| runs.retain(|other| *other != run));
        }
    }
    Ok(())
}

/// Sends the results that were kept before the server had a history, or that the player has claimed.
async fn carry_over(game_id: &str, player_id: &str) -> api::Result<()> {
    let stored = Stored::records_of(game_id).of(Owner::player(player_id));
    let mut records: Vec<Record> = stored.list();
    records.retain(|record| record.sent_for.as_deref() != Some(player_id));
    for batch in records.chunks(MOST_DEVICE_RUNS) {
        let as_run = |Record { level, score, at_ms, figures, .. }: &Record| json!({"game": game_id, "preset": level, "finished_at_ms": at_ms, "score": score, "figures": figures});
        post(player_id, &Vec::from_iter(batch.iter().map(as_run))).await?;
        stored.edit_list(|records: &mut Vec<Record>| {
            let sent = records
                .iter_mut()
                .filter(|record| batch.iter().any(|sent| sent.at_ms == record.at_ms));
            sent.for_each(|record| record.sent_for = Some(player_id.into()));
        });
    }
    Ok(())
}

async fn sync(player_id: &str) -> api::Result<()> {
    send_unsent(player_id).await?;
    for game in &catalog::INFOS {
        carry_over(game.id, player_id).await?;
    }
    let OwnBests { bests } = api::get("me/bests", Some(player_id)).await?;
    for game in &catalog::INFOS {
        let of_game = bests.iter().filter(|best| best.game == game.id).cloned();
        super::add(game.id, Owner::player(player_id), of_game);
    }
    Ok(())
}

/// Brings the player's progress up to date both ways, for as long as the calling screen is there.
pub fn catch_up() {
    let session = Session::get();
    let player_id = memo(move || session.me.get().filter(|me| !me.banned).map(|me| me.id));
    effect(move || {
        let player_id = player_id.get()?;
        task(async move {
            let mut backoff = Backoff::default();
            while sync(&player_id).await.is_err_and(|error| api::is_transient(&error)) {
                backoff.wait().await;
            }
        });
        Some(())
    });
}
