//! Watching another table of the party, from a player's phone or on the projector.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_protocol::{Party, RoomCode};
use recess_words::t;

use crate::connection::Connection;
use crate::online::{InParty, LiveRoom};
use crate::reactive::{afresh, effect, memo};
use crate::room_page::room_at;

/// Long enough to see the last move land and read the result.
const MATCH_END_MS: u32 = 5000;

/// In the context of a party's screens. It holds the room that is being watched.
#[derive(Clone, Copy)]
pub struct Watched(pub RwSignal<Option<RoomCode>>);

/// Shows the table that is being watched, or else the party's own screen.
pub fn or_else(
    connection: Connection<Party>,
    party: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let watched = RwSignal::new(None);
    provide_context(Watched(watched));
    let round_id = connection.watch(|party| party.round.as_ref().map(|round| round.id.clone()));
    effect(move || {
        round_id.track();
        watched.set(None);
    });
    let shown = memo(move || watched.get());
    afresh(move || match shown.get() {
        None => untrack(&party),
        Some(code) => untrack(|| {
            let leave = Callback::new(move |()| watched.set(None));
            let (subtitle, nickname) = (memo(|| t!(party_watching).into()), memo(String::new));
            provide_context(InParty {
                subtitle,
                nickname,
                leave,
                pause_all: None,
                rivals: None,
                way_to_work: None,
            });
            room_at(follow_to_its_end(code, leave))
        }),
    })
}

/// Opens a party's room, and runs `leave` a little after its match or set has ended.
pub fn follow_to_its_end(code: RoomCode, leave: Callback<()>) -> LiveRoom {
    let live_room = LiveRoom::open(code);
    let is_over = live_room.connection.watch(|room| {
        room.next_in_ms.is_none()
            && room.current_match.as_ref().is_some_and(|current| current.outcome.is_some())
    });
    effect(move || is_over.get().then(|| Timeout::new(MATCH_END_MS, move || leave.run(()))));
    live_room
}
