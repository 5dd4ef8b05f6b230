//! Finished runs on their way to the server. They outlast a lost connection, a reload, the tab and
//! the end of a login.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ApiError, ErrorCode, FinishedRun};
use recess_words::t;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::browser::storage::{Owner, Stored};
use crate::browser::time::Backoff;
use crate::components::Toast;
use crate::reactive::{effect, memo, task};
use crate::session::Session;
use crate::{api, progress};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Unsent {
    pub id: String,
    pub player_id: String,
    pub inputs: Value,
    /// The same run as a `DeviceRun`, without its inputs. If the server refuses the run, as it does
    /// a late one, this is sent instead, so that it can still count for the player's own progress.
    #[serde(default)]
    pub as_own: Value,
}

/// The result of the latest try at sending a run. It is `None` until the first try has ended.
pub(super) type Delivery = ArcRwSignal<Option<api::Result<FinishedRun>>>;

fn unsent_of(player_id: &str) -> Stored {
    Stored::for_browser("unsent-runs").of(Owner::player(player_id))
}

pub(super) fn send(run: Unsent, delivery: Delivery, session: Session, toast: Toast) {
    unsent_of(&run.player_id).edit_list(|unsent: &mut Vec<Unsent>| {
        unsent.retain(|other| other.id != run.id);
        unsent.push(run.clone());
    });
    spawn_local(deliver(run, Some(delivery), session, toast));
}

/// Sends what earlier pages left behind, for everyone who is logged in or who logs in later.
/// Another tab may do so too, which is harmless.
pub fn send_leftovers() {
    let (session, toast) = (Session::get(), Toast::get());
    let player_ids = memo(move || {
        Vec::from_iter(session.logins.get().into_iter().filter(|one| !one.banned).map(|one| one.id))
    });
    effect(move || {
        for run in player_ids.get().iter().flat_map(|id| unsent_of(id).list()) {
            task(deliver(run, None, session, toast));
        }
    });
}

/// For a player who is about to log out or to give up their place in a class, after which the server
/// would refuse their runs. If this fails, it is worth trying again, and the leaving must wait.
pub async fn flush(player_id: String) -> api::Result<()> {
    for run in unsent_of(&player_id).list() {
        if let Some(error) = post(&run).await.err().filter(api::is_transient) {
            return Err(error);
        }
    }
    // These count only for the player's own progress, and can wait for their next login.
    let _ = progress::send_unsent(&player_id).await;
    Ok(())
}

/// The run stays stored unless the server has judged it.
async fn post(run: &Unsent) -> api::Result<FinishedRun> {
    let (path, body) = (format!("runs/{}/finish", run.id), json!({"inputs": run.inputs}));
    let answer = api::post(&path, Some(&run.player_id), &body).await;
    if !answer.as_ref().is_err_and(|error| api::is_transient(error) || awaits_login(error)) {
        let stored = unsent_of(&run.player_id);
        let mut unsent: Vec<Unsent> = stored.list();
        unsent.retain(|other| other.id != run.id);
        if unsent.is_empty() {
            stored.remove()
        } else {
            stored.write(&unsent)
        }
        if answer.is_err() && run.as_own.is_object() {
            let mut own = run.as_own.clone();
            own["played"]["inputs"] = run.inputs.clone();
            progress::hand_in_for(run.player_id.clone(), own);
        }
    }
    answer
}

/// Whether a run is refused only until its player logs in again.
pub fn awaits_login(error: &ApiError) -> bool {
    error.code == ErrorCode::Unauthorized
}

/// An answer that kept the player waiting is announced, since they may have moved on.
async fn deliver(run: Unsent, delivery: Option<Delivery>, session: Session, toast: Toast) {
    let (mut backoff, mut is_late) = (Backoff::default(), delivery.is_none());
    let answer = loop {
        let answer = post(&run).await;
        delivery.as_ref().inspect(|delivery| delivery.set(Some(answer.clone())));
        if !answer.as_ref().is_err_and(api::is_transient) {
            break answer;
        }
        is_late = true;
        backoff.wait().await;
    };
    match answer {
        Err(error) if awaits_login(&error) => session.refresh_until_answered().await,
        _ if !is_late || Owner::current() != Owner::player(&run.player_id) => {}
        Ok(run) => toast.show(t!(run_score_saved, score = run.score)),
        Err(error) => toast.show(t!(run_earlier_refused, error = error.message)),
    }
}
