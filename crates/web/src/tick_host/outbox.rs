//! Finished runs on their way to the server. They outlast a lost connection, a reload and the tab.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::FinishedRun;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::api;
use crate::browser::storage::Stored;
use crate::browser::time::Backoff;
use crate::components::{Toast, grouped};

const UNSENT: Stored = Stored::for_browser("unsent-runs");

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Unsent {
    pub id: String,
    pub player_id: String,
    pub inputs: Value,
}

/// The latest word on a run: nothing yet, a passing failure, or the server's last word.
pub(super) type Delivery = ArcRwSignal<Option<api::Result<FinishedRun>>>;

pub(super) fn send(run: Unsent, delivery: Delivery, toast: Toast) {
    UNSENT.edit_list(|unsent| unsent.push(run.clone()));
    spawn_local(deliver(run, Some(delivery), toast));
}

/// Sends what an earlier page left behind. Another tab may do so too, which is harmless.
pub fn send_leftovers() {
    for run in UNSENT.list() {
        spawn_local(deliver(run, None, Toast::get()));
    }
}

/// An answer that kept the player waiting is announced, since they may have moved on.
async fn deliver(run: Unsent, delivery: Option<Delivery>, toast: Toast) {
    let (path, body) = (format!("runs/{}/finish", run.id), json!({"inputs": run.inputs}));
    let (mut backoff, mut is_late) = (Backoff::default(), delivery.is_none());
    let answer = loop {
        let answer = api::post::<FinishedRun>(&path, Some(&run.player_id), &body).await;
        delivery.as_ref().inspect(|delivery| delivery.set(Some(answer.clone())));
        if !answer.as_ref().is_err_and(api::is_passing) {
            break answer;
        }
        is_late = true;
        backoff.wait().await;
    };
    UNSENT.edit_list(|unsent: &mut Vec<Unsent>| unsent.retain(|other| other.id != run.id));
    match answer {
        _ if !is_late => {}
        Ok(run) => toast.show(format!("Your score of {} is saved.", grouped(run.score))),
        Err(error) => toast.show(format!("An earlier score was not saved. {error}")),
    }
}
