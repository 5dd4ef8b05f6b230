//! A party's run, which goes to the server as it is played. That gives the live score, and lets the run
//! outlive this page: another tab or device carries on from what the server has.

use leptos::prelude::*;
use recess_protocol::{ErrorCode, LiveScore, RunProgress};
use serde_json::Value;

use super::{Attempt, PartyRun, Phase, TickController};
use crate::api;
use crate::browser::time;
use crate::reactive::{effect, task};

const REPORT_EVERY_MS: u32 = 1000;

impl TickController {
    pub(super) fn follow_party(self, PartyRun { is_time_up, is_held, .. }: PartyRun) {
        effect(move || is_time_up.get().then(|| untrack(|| self.end())));
        let mut was_held = false;
        effect(move || match (is_held.get(), std::mem::replace(&mut was_held, is_held.get())) {
            (true, _) => untrack(|| self.pause()),
            // A page that nobody is looking at waits for its player.
            (false, true) if !document().hidden() => untrack(|| self.resume()),
            _ => {}
        });
        if let Some(attempt) = self.attempt() {
            task(self.keep_reporting(attempt));
        }
    }

    /// The tick that the run has reached, and its inputs.
    fn so_far(self) -> (u32, Vec<Value>) {
        match self.drive(|driver| Some(driver.recording())) {
            Some((result, Value::Array(inputs))) => (result.ticks, inputs),
            _ => Default::default(),
        }
    }

    fn is_under_way(self) -> bool {
        !matches!(self.phase.get_untracked(), Phase::Finishing | Phase::Over)
    }

    /// A paused page reports too, since the answer is how it learns that the run has gone on elsewhere.
    async fn keep_reporting(self, Attempt { run_id, player_id, .. }: Attempt) {
        let (path, player_id) = (format!("runs/{run_id}/progress"), Some(player_id.as_str()));
        // How many of this page's inputs the server is known to have. It is `None` when that is in doubt.
        let mut stored_count = None;
        while self.is_under_way() {
            let refusal = match stored_count {
                None => api::get(&path, player_id)
                    .await
                    .map(|stored| stored_count = self.agree_with(stored))
                    .err(),
                Some(from) => {
                    let (tick, mut inputs) = self.so_far();
                    let sent_count = inputs.len() as u32;
                    let inputs = inputs.split_off(inputs.len().min(from as usize));
                    let body = api::body(&RunProgress { from, inputs, tick });
                    let answer =
                        api::post_with_key::<LiveScore>(&path, player_id, &body, &api::new_key())
                            .await;
                    answer
                        .map(|live| stored_count = (live.count == sent_count).then_some(live.count))
                        .err()
                }
            };
            match refusal.map(|error| error.code) {
                Some(ErrorCode::InvalidRun) => stored_count = None,
                Some(ErrorCode::AlreadyFinished | ErrorCode::Forbidden | ErrorCode::NotFound) => {
                    return;
                }
                _ => {}
            }
            // It wakes as the page is hidden, so the last inputs go before a phone is locked.
            time::nap(REPORT_EVERY_MS).await;
        }
    }

    /// Takes over the stored run, unless this page's own goes on from it. Returns the number of its inputs.
    fn agree_with(self, stored: RunProgress) -> Option<u32> {
        let (tick, inputs) = self.so_far();
        let is_behind =
            inputs.len() == stored.inputs.len() && tick < stored.tick && !inputs.is_empty();
        let count = stored.inputs.len().try_into().ok();
        if self.is_under_way() && (is_behind || !inputs.starts_with(&stored.inputs)) {
            self.carry_on_from(&stored.inputs.into(), stored.tick);
        }
        count
    }
}
