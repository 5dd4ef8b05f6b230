//! The screens that a room's page can show.

use leptos::prelude::*;
use recess_protocol::Player;
use recess_rules::Seat;

use super::match_screen::{LiveMatch, Surroundings, match_screen};
use super::pacing::Pacing;
use super::{FindScreen, LiveRoom, result, unseated, waiting};
use crate::turn_ui::AnyTurnScreen;

#[derive(Clone, PartialEq)]
pub enum Scene {
    Loading,
    Unreachable,
    Missing {
        was_open: bool,
    },
    ShutOut(Player),
    Waiting,
    Invited,
    WaitingToWatch,
    Solo,
    /// A room for three or more has scenes of its own.
    Circle,
    Full,
    Finished,
    Match {
        id: String,
        seat: Option<Seat>,
    },
}

/// Draws a scene of a game for two.
pub fn duel_scene(
    screen: &'static AnyTurnScreen,
    scene: &Scene,
    live_room: LiveRoom,
    find_screen: FindScreen,
) -> Option<AnyView> {
    let room = live_room.connection.document.get().filter(|room| room.game == screen.info.id)?;
    Some(match scene {
        Scene::Waiting => waiting::waiting(live_room, screen, &room),
        Scene::Invited => unseated::invited(live_room, screen, &room),
        Scene::WaitingToWatch => unseated::waiting_to_watch(screen, &room),
        Scene::Full => unseated::full(screen, &room),
        Scene::Finished => unseated::finished(screen, &room),
        _ => {
            let live_match = LiveMatch::new(live_room, screen, find_screen, room, Pacing::of_duel)?;
            match_screen(live_match, Surroundings::of_duel(live_match, result::panel))
        }
    })
}
