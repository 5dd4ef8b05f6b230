//! Calling a player back to a room that they left while waiting there, once the other player has
//! come.

use std::cell::RefCell;

use leptos::prelude::untrack;
use recess_protocol::{Room, RoomCode};
use recess_words::t;

use crate::api;
use crate::browser::sound::Sound;
use crate::browser::{attention, time};
use crate::components::Toast;
use crate::route::{self, Route};
use crate::session::Session;

/// This is much less than the shortest round clock.
const CHECK_EVERY_MS: u32 = 1500;

thread_local! {
    static WATCHED: RefCell<Vec<RoomCode>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq)]
enum News {
    StillWaiting,
    /// The player is to join a circle's next match, which they must be there for.
    InQueue {
        is_match_over: bool,
    },
    Started,
    /// The player is needed now: a clock is running, or their opponent is asking for a rematch.
    Wanted,
    Over,
}

/// Outlives the screen that calls it, and ends when there is nothing more to wait for.
pub fn watch(code: RoomCode, session: Session, toast: Toast) {
    let Some(player_id) = session.player_id() else { return };
    if WATCHED.with_borrow(|watched| watched.contains(&code)) {
        return;
    }
    WATCHED.with_borrow_mut(|watched| watched.push(code.clone()));
    leptos::task::spawn_local(async move {
        // Someone who left between two matches is not called straight back.
        let mut has_seen_play = false;
        loop {
            time::nap(CHECK_EVERY_MS).await;
            // The request names no player, so that the server does not count them as present.
            let news = match api::get::<Room>(&format!("rooms/{code}"), None).await {
                Ok(room) => news_in(&room, &player_id),
                Err(error) if api::is_transient(&error) => News::StillWaiting,
                Err(_) => News::Over,
            };
            let is_back = untrack(route::current) == Route::Room(Some(code.clone()));
            match news {
                _ if is_back || session.player_id().as_ref() != Some(&player_id) => break,
                News::InQueue { is_match_over: false } => has_seen_play = true,
                News::InQueue { .. } if has_seen_play => break call(&code, news, toast),
                News::StillWaiting | News::InQueue { .. } => {}
                News::Over => break,
                News::Started | News::Wanted => break call(&code, news, toast),
            }
        }
        WATCHED.with_borrow_mut(|watched| watched.retain(|other| *other != code));
    });
}

fn news_in(room: &Room, player_id: &str) -> News {
    if room.waiting.iter().any(|player| player.id == player_id) {
        let is_match_over = room.current_match.as_ref().is_some_and(|one| one.outcome.is_some());
        return News::InQueue { is_match_over };
    }
    let own = room.players.iter().position(|player| player.id == player_id);
    let Some(own) = own.and_then(|seat| room.seats.get(seat)).filter(|own| !own.left) else {
        return News::Over;
    };
    match &room.current_match {
        None => News::StillWaiting,
        Some(current) if current.outcome.is_none() && room.clock_seconds.is_none() => News::Started,
        Some(current) if current.outcome.is_none() => News::Wanted,
        Some(_) if room.next_in_ms.is_some() => News::StillWaiting,
        Some(_) if !room.is_circle() && room.seats.iter().any(|seat| seat.left) => News::Over,
        Some(_) if own.rematch.is_some() => News::StillWaiting,
        Some(_) if room.seats.iter().any(|seat| seat.rematch.is_some()) => News::Wanted,
        Some(_) => News::Over,
    }
}

/// Takes the player to the room only from a page where they have nothing to lose.
fn call(code: &RoomCode, news: News, toast: Toast) {
    attention::notify(t!(room_alert_ready));
    match untrack(route::current) {
        // The lobby's list of rooms shows the way.
        Route::Lobby if news == News::Started => return,
        Route::Lobby
        | Route::Join
        | Route::Menu { .. }
        | Route::Rules { .. }
        | Route::Replay { .. }
        | Route::Leaderboard { .. }
        | Route::Profile { .. } => route::go(&format!("room/{code}")),
        _ => toast.show(t!(room_called_back, code = code.to_string())),
    }
    Sound::Chime.play();
}
