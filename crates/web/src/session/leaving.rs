//! Logging out, "Not you?" and being deleted. An account's things wait in the browser for its next
//! login. Those of a guest or a visitor, who cannot come back, are erased.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, ErrorCode, Player};
use recess_words::t;
use serde_json::Value;

use super::{Session, is_page_personal};
use crate::browser::listen;
use crate::browser::storage::{self, Owner, Stored};
use crate::{api, route};

/// The latest departure, so that the browser's other tabs hear of it.
const DEPARTURE: Stored = Stored::for_device("departure");
const DEPARTURE_SEEN: Stored = Stored::for_device_tab("departure");

/// When it was, the ids of those who left, and whether it was everyone, the visitor included.
type Departure = (i64, Vec<String>, bool);

/// The id of each player who logged out while offline, and whether they are a guest. Only the
/// server can remove a cookie, so they stay on this list, and count as logged out, until it has
/// done so.
fn leavers() -> Stored {
    Stored::for_device("leavers").per_site()
}

pub(super) fn cancel_departure(player_id: &str) {
    leavers().edit_list(|all: &mut Vec<(String, bool)>| all.retain(|(id, _)| id != player_id));
}

impl Session {
    /// Ends this tab's login with a request to `path`, and leaves the tab as nobody, in the lobby.
    pub fn log_out(self, path: &'static str, body: Value) {
        self.leave(path, body, Vec::from_iter(self.me.get_untracked()), false);
    }

    /// Leaves the browser with no login and no visitor.
    pub fn log_everyone_out(self) {
        self.leave("sessions/clear", api::body(&Empty {}), self.logins.get_untracked(), true);
    }

    fn leave(self, path: &'static str, body: Value, players: Vec<Player>, is_everyone: bool) {
        // Other devices are only logged out once the server has heard.
        let can_wait = body["everywhere"] != true;
        spawn_local(async move {
            let mut is_heard = false;
            let mut must_wait = can_wait && self.is_offline.get_untracked();
            for player in &players {
                must_wait =
                    must_wait || (self.flush_outbox)(player.id.clone()).await.is_err() && can_wait;
            }
            if !must_wait {
                match api::post::<Value>(path, self.player_id().as_deref(), &body).await {
                    Err(error) if can_wait && api::is_transient(&error) => {}
                    Err(error) if error.code != ErrorCode::Unauthorized => {
                        return self.toast.show(error.message.into());
                    }
                    _ => is_heard = true,
                }
            }
            if is_heard {
                players.iter().filter(|one| one.guest).for_each(erase);
            } else {
                let leaving = players.iter().map(|one| (one.id.clone(), one.guest));
                leavers().edit_list(|all| all.extend(leaving));
            }
            if is_everyone {
                Owner::VISITOR.erase();
            }
            self.depart(&players, is_everyone);
            self.toast.show(match self.logins.read_untracked().first() {
                Some(other) => {
                    t!(session_still_logged_in, name = other.name)
                }
                None => t!(session_nobody_logged_in).into(),
            });
            self.refresh_until_answered().await;
        });
    }

    /// For a player whom the server has deleted. Their things go from this browser too.
    pub fn forget_me(self) {
        let deleted = Vec::from_iter(self.me.get_untracked().or(self.ended.get_untracked()));
        deleted.iter().for_each(erase);
        self.depart(&deleted, false);
    }

    fn depart(self, players: &[Player], is_everyone: bool) {
        let ids: Vec<_> = players.iter().map(|player| player.id.clone()).collect();
        let mut staying = self.logins.get_untracked();
        staying.retain(|player| !ids.contains(&player.id));
        self.keep_logins(staying);
        let departure: Departure = (js_sys::Date::now() as i64, ids, is_everyone);
        DEPARTURE.write(&departure);
        self.apply_departure(departure);
        route::go("./");
    }

    pub(super) fn hear_of_departures(self) {
        let news = || DEPARTURE.read().filter(|_| DEPARTURE.get() != DEPARTURE_SEEN.get());
        // This tab may have been showing another site at the time.
        if let Some(departure) = news() {
            erase_in_tab(&departure);
            self.set_ended(None);
        }
        let hear = move || {
            // A game's page would otherwise go on to make a new guest, with nobody there.
            if news().is_some_and(|departure| self.apply_departure(departure)) && is_page_personal()
            {
                route::go("./");
            }
        };
        DEPARTURE.on_change_elsewhere(hear);
        // Going Back can wake a page that the browser had frozen, and that has heard nothing since.
        listen("pageshow", move |_| {
            hear();
            self.follow_logins();
        });
    }

    /// Returns whether this tab's player was among those who left.
    fn apply_departure(self, departure: Departure) -> bool {
        erase_in_tab(&departure);
        let (_, ids, is_everyone) = departure;
        let own_id = self.player_id().or(self.ended.get_untracked().map(|was| was.id));
        let has_left = is_everyone || own_id.is_some_and(|id| ids.contains(&id));
        if has_left {
            self.is_renaming.set(false);
            self.is_mid_run.set(false);
            self.set_ended(None);
            self.switch_to(None);
            storage::note_handover();
        }
        has_left
    }

    /// Ends the logins of those who left while the server was away, and returns the other players.
    pub(super) async fn finish_departures(
        self,
        mut players: Vec<Player>,
    ) -> api::Result<Vec<Player>> {
        for (id, is_guest) in leavers().list::<(String, bool)>() {
            if players.iter().any(|player| player.id == id) {
                (self.flush_outbox)(id.clone()).await?;
                match api::post::<Value>("me/logout", Some(&id), &api::body(&Empty {})).await {
                    Err(error) if api::is_transient(&error) => return Err(error),
                    _ => players.retain(|player| player.id != id),
                }
            }
            if is_guest {
                Owner::player(&id).erase();
            }
            cancel_departure(&id);
        }
        Ok(players)
    }
}

fn erase(player: &Player) {
    Owner::player(&player.id).erase();
}

fn erase_in_tab((_, ids, is_everyone): &Departure) {
    DEPARTURE_SEEN.set(&DEPARTURE.get().unwrap_or_default());
    ids.iter().for_each(|id| Owner::player(id).erase_in_tab());
    if *is_everyone {
        Owner::VISITOR.erase_in_tab();
    }
}
