//! A bot answers in the same commit as the move before it. Shown that way, the player's own move
//! would never be seen, so the page stops for a moment at the room between the two.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_page_logic::pacing::before_the_bot;
use recess_protocol::Room;
use serde_json::Value;

use super::LiveRoom;
use super::history::rounds;
use crate::reactive::{effect, memo};
use crate::turn_ui::{AnyTurnScreen, PlayedRound};

pub const THINKING_MS: u32 = 1100;

/// Makes the pacing of a match from its latest room.
pub type Pace = fn(LiveRoom, &'static AnyTurnScreen, Memo<Room>) -> Option<Pacing>;

#[derive(Clone, Copy)]
pub struct Pacing {
    /// The room to show.
    pub room: Memo<Room>,
    pub rounds: Signal<Vec<PlayedRound>>,
    /// It is run with each move as that is sent.
    pub expect: Callback<Value>,
}

impl Pacing {
    pub fn of_duel(
        live_room: LiveRoom,
        screen: &'static AnyTurnScreen,
        latest: Memo<Room>,
    ) -> Option<Self> {
        let between = RwSignal::new(None::<Room>);
        let round = |room: &Room| room.current_match.as_ref().map(|current| current.round);
        let is_thinking = memo(move || {
            between.read().as_ref().is_some_and(|room| round(room) < round(&latest.read()))
        });
        effect(move || {
            is_thinking.get().then(|| Timeout::new(THINKING_MS, move || between.set(None)))
        });
        let room = memo(move || {
            between.get().filter(|_| is_thinking.get()).unwrap_or_else(|| latest.get())
        });
        let expect = Callback::new(move |played| {
            between.set(before_the_bot(&screen.game, room.get_untracked(), &played))
        });
        Some(Self { room, rounds: rounds(live_room, screen, room)?, expect })
    }
}
