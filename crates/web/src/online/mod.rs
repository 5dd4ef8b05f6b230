//! Playing in a room: joining, waiting, and all that surrounds the game's stage during a match.

mod alerts;
mod background_watch;
mod bar;
pub mod circle;
mod history;
mod invite;
mod join_form;
mod live_room;
mod match_screen;
mod pacing;
mod plate;
mod reactions;
mod rematch;
mod result;
mod scene;
mod standing;
mod status;
mod unseated;
mod waiting;

use leptos::prelude::{AnyView, Callback, Memo, StoredValue};

pub use join_form::join_form;
pub use live_room::LiveRoom;
pub use scene::{Scene, duel_scene};

use crate::turn_ui::AnyTurnScreen;

/// Finds another game's screen by its id, for a rematch at that game. It is reactive, and gives
/// `None` until that game's part has been fetched.
type FindScreen = fn(&str) -> Option<&'static AnyTurnScreen>;

/// In the context of a room's screens while they show a round of a party.
#[derive(Clone, Copy)]
pub struct InParty {
    /// Draws the player's place and nearest rivals, in a game for one.
    pub rivals: Option<Callback<(), AnyView>>,
    pub subtitle: Memo<String>,
    pub nickname: Memo<String>,
    /// Goes back to the party's own screen.
    pub leave: Callback<()>,
    /// In an assignment, the address of the pupil's list of work.
    pub way_to_work: Option<StoredValue<String>>,
    /// For a host who is playing, pauses the round for everyone.
    pub pause_all: Option<Callback<()>>,
}
