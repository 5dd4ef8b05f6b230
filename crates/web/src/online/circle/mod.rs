//! A room for three or more: gathering the group, its matches, and what it plays next.

mod catching_up;
mod gathering;
mod result;
mod table;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use recess_protocol::{PlayerLabel, Room};
use recess_words::{Key, keys, t};

use super::match_screen::{LiveMatch, match_screen};
use super::{FindScreen, LiveRoom};
use crate::browser::sound::Sound;
use crate::layout::outdated;
use crate::reactive::{afresh, effect};

pub const ONLY_FOR_TWO: Key = keys::gathering_only_for_two;

const CREATOR_CHECK_MS: u32 = 5000;

/// A match that starts with only two is played on the screen for two.
pub fn room(live_room: LiveRoom, for_circles: FindScreen, for_two: FindScreen) -> AnyView {
    let connection = live_room.connection;
    look_for_a_new_creator(live_room);
    let shown = connection.watch(move |room| {
        let current = room.current_match.as_ref().map(|current| (current.id.clone(), current.seat));
        (current.is_none() && is_in_group(live_room, room), current)
    });
    let mut was_gathering = false;
    afresh(move || {
        let (is_gathering, current) = shown.get();
        if std::mem::replace(&mut was_gathering, is_gathering) && current.is_some() {
            Sound::Chime.play();
        }
        let draw = || {
            let room = connection.document.get()?;
            let is_duel = current.is_some() && room.players.len() == 2;
            let screen = if is_duel { for_two } else { for_circles }(&room.game)?;
            Some(match current {
                None if is_gathering => gathering::gathering(live_room, screen, &room),
                None => gathering::invited(live_room, screen, &room),
                Some(_) => {
                    let live_match =
                        LiveMatch::new(live_room, screen, for_circles, room, catching_up::pace)?;
                    match_screen(live_match, table::surroundings(live_match))
                }
            })
        };
        untrack(draw).unwrap_or_else(|| outdated(t!(room_new_game), t!(room_new_game_detail)))
    })
}

/// The role passes on when its holder has been away for a while. Nothing is stored then, so the server has
/// no news to send, and the page has to ask.
fn look_for_a_new_creator(live_room: LiveRoom) {
    let is_away = live_room.connection.watch(|room| {
        let mut seats = room.players.iter().zip(&room.seats);
        seats.any(|(player, status)| !status.online && room.creator.as_ref() == Some(&player.id))
    });
    effect(move || {
        is_away.get().then(|| Interval::new(CREATOR_CHECK_MS, move || live_room.connection.sync()))
    });
}

/// Those who mean to play the next match, bots included.
fn group(room: &Room) -> impl Iterator<Item = &PlayerLabel> {
    let seated = room.players.iter().zip(&room.seats).filter(|(_, status)| !status.left);
    seated.map(|(player, _)| player).chain(&room.waiting)
}

/// Reactive.
fn is_own(live_room: LiveRoom, player_id: &str) -> bool {
    live_room.connection.session.me.read().as_ref().is_some_and(|me| me.id == player_id)
}

fn is_in_group(live_room: LiveRoom, room: &Room) -> bool {
    group(room).any(|player| is_own(live_room, &player.id))
}

fn is_creator(live_room: LiveRoom, room: &Room) -> bool {
    room.creator.as_ref().is_some_and(|id| is_own(live_room, id))
}
