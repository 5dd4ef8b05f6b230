//! For a player who has wandered off: the way back to their party, and a call when a round starts.
//! It is in the first download, so it reads only the fields that it needs.

use leptos::prelude::*;
use recess_words::t;
use serde_json::Value;

use crate::api;
use crate::browser::storage::Stored;
use crate::browser::time;
use crate::components::{Button, Toast, icon_button};
use crate::reactive::{effect, live, memo, task};
use crate::route::{self, Route};
use crate::session::Session;

/// This is less than a round's countdown.
const CHECK_EVERY_MS: u32 = 2000;
/// The party's code, and the id of the last round that its page has shown.
const LAST_SEEN: Stored = Stored::for_tab("party");

pub(super) fn remember(code: &str, round_id: &str) {
    LAST_SEEN.write(&(code, round_id));
}

pub(super) fn forget() {
    LAST_SEEN.set("");
}

/// Lives as long as the tab.
pub fn return_banner() -> AnyView {
    let (session, toast, open_code) = (Session::get(), Toast::get(), RwSignal::new(None::<String>));
    let is_away = memo(|| !matches!(route::current(), Route::Party { .. }));
    effect(move || {
        open_code.set(None);
        session
            .me
            .get()
            .filter(|_| is_away.get())
            .map(|me| task(keep_checking(me.id, open_code, toast)))
    });
    live(move || {
        let code = open_code.get().filter(|_| route::current() == Route::Lobby)?;
        let leave = move || {
            LAST_SEEN.set("");
            open_code.set(None);
        };
        let back = Button::primary(t!(party_back_to_it)).to(format!("party/{code}?play"));
        Some(view! {
            <aside class="way-back" data-game="party" aria-label=t!(party_yours)>
                {back}
                {icon_button(t!(party_have_left), "close", leave)}
            </aside>
        })
    })
}

/// Ends when the party is over. It goes on while a class waits for its lesson, whose first round may
/// start at any moment.
async fn keep_checking(player_id: String, open_code: RwSignal<Option<String>>, toast: Toast) {
    while let Some((code, seen_id)) = LAST_SEEN.read::<(String, String)>() {
        match api::get::<Value>(&format!("parties/{code}"), Some(&player_id)).await {
            Ok(party) if party["member"].is_string() && party["stage"] != "over" => {
                open_code.set(Some(code.clone()));
                let round = &party["round"];
                let is_dealt_in = round["room"].is_string() || round["run"].is_object();
                if let Some(id) = round["id"].as_str().filter(|id| is_dealt_in && *id != seen_id) {
                    remember(&code, id);
                    match untrack(route::current) {
                        Route::Lobby | Route::Parties | Route::Replay { .. } => {
                            route::go(&format!("party/{code}?play"))
                        }
                        _ => toast.show(t!(party_round_elsewhere).into()),
                    }
                }
            }
            Err(error) if api::is_transient(&error) => {}
            _ => LAST_SEEN.set(""),
        }
        time::nap(CHECK_EVERY_MS).await;
    }
    open_code.set(None);
}
