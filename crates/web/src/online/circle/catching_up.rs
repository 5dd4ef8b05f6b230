//! Bots move as soon as they can, so one document may bring many rounds. The page shows them one by one.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_page_logic::pacing::{next_to_show, rewound};
use recess_protocol::Room;

use crate::online::LiveRoom;
use crate::online::history::{match_in, rounds};
use crate::online::pacing::{Pacing, THINKING_MS};
use crate::reactive::{effect, memo, memo_from};
use crate::turn_ui::AnyTurnScreen;

/// In the context of a circle's match.
#[derive(Clone, Copy)]
pub struct Backlog {
    /// Whether the match is over, and the page has yet to show the end of it.
    pub can_be_skipped: Memo<bool>,
    pub skip: Callback<()>,
}

pub fn pace(
    live_room: LiveRoom,
    screen: &'static AnyTurnScreen,
    latest: Memo<Room>,
) -> Option<Pacing> {
    let (current, rounds) = (match_in(latest)?, rounds(live_room, screen, latest)?);
    // The last round that has had its time on the table.
    let seen = RwSignal::new(current.read_untracked().round);
    let shown = memo_from(move |before: Option<&u32>| {
        let (current, seen) = (current.read(), seen.get());
        let shown = before.map_or(seen, |&before| before.max(seen));
        let next = if shown == seen { next_to_show(shown, &current) } else { shown };
        let is_known = next == current.round || rounds.read().len() >= next as usize;
        if is_known { next } else { shown }
    });
    let beat_ms = THINKING_MS + 2 * screen.suspense_ms;
    effect(move || {
        let round = shown.get();
        Timeout::new(beat_ms, move || seen.set(round))
    });
    let room = memo_from(move |before: Option<&Room>| {
        let (round, latest) = (shown.get(), latest.get());
        let rounds = rounds.read();
        let view = match round.checked_sub(1) {
            _ if round == current.read().round => return latest,
            Some(last) => rounds.get(last as usize).map(|played| played.after.clone()),
            None => rounds.first().map(|played| played.before.clone()),
        };
        // With no view, as before the first round has been fetched, a game shows its opening position.
        let out = before.and_then(|room| Some(room.current_match.as_ref()?.out.clone()));
        rewound(latest, round, view.unwrap_or_default(), out.unwrap_or_default())
    });
    provide_context(Backlog {
        can_be_skipped: memo(move || {
            current.with(|current| current.outcome.is_some() && shown.get() + 1 < current.round)
        }),
        skip: Callback::new(move |()| seen.set(current.read_untracked().round - 1)),
    });
    // A player who has moved on has seen enough of the round before.
    let expect = Callback::new(move |_| seen.set(shown.get_untracked()));
    Some(Pacing { room, rounds, expect })
}
