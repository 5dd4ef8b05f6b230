//! A room's page, which is whichever of several screens fits the room and who is looking.

use leptos::prelude::*;
use recess_protocol::{Player, RoomCode};
use recess_words::t;

use crate::browser::sound::Sound;
use crate::components::{Button, loading, notice, out_of_reach};
use crate::connection::Status;
use crate::layout::{outdated, page};
use crate::lazy::page_from;
use crate::online::{LiveRoom, Scene};
use crate::reactive::{afresh, memo_from};
use crate::{game_list, games, route, session};

pub fn room(code: Option<RoomCode>) -> AnyView {
    let Some(code) = code else { return missing(false) };
    let live_room = LiveRoom::open(code);
    on_cleanup(move || live_room.watch_in_background());
    room_at(live_room)
}

pub fn room_at(live_room: LiveRoom) -> AnyView {
    let scene = memo_from(move |known: Option<&Scene>| {
        match (known, scene(live_room, route::parameter("watch").is_some())) {
            // The seat is still theirs after they have closed the dialog that offers to log in.
            (Some(known @ Scene::ShutOut(_)), Scene::Full)
                if live_room.connection.session.me.read().is_none() =>
            {
                known.clone()
            }
            (_, scene) => scene,
        }
    });
    let mut was_waiting = false;
    afresh(move || {
        let scene = scene.get();
        if std::mem::replace(&mut was_waiting, scene == Scene::Waiting)
            && matches!(scene, Scene::Match { .. })
        {
            Sound::Chime.play();
        }
        untrack(|| draw(scene, live_room))
    })
}

fn scene(live_room: LiveRoom, wants_to_watch: bool) -> Scene {
    let (room, connection) = (live_room.connection.document.read(), live_room.connection.status());
    let room = match &*room {
        _ if connection == Status::Missing => {
            return Scene::Missing { was_open: room.is_some() };
        }
        Some(room) => room,
        None if connection == Status::Reconnecting
            || live_room.connection.session.is_unreachable.get() =>
        {
            return Scene::Unreachable;
        }
        None => return Scene::Loading,
    };
    let sits_here = |one: &Player| room.players.iter().any(|player| player.id == one.id);
    if let Some(was) =
        live_room.connection.session.shut_out().filter(|was| sits_here(was) || room.party)
    {
        return Scene::ShutOut(was);
    }
    let is_seated = live_room.connection.session.me.read().as_ref().is_some_and(sits_here);
    match &room.current_match {
        _ if !game_list::is_for_two(&room.game) => Scene::Solo,
        _ if room.is_circle() => Scene::Circle,
        Some(current) if current.seat.is_some() || wants_to_watch || room.party => {
            Scene::Match { id: current.id.clone(), seat: current.seat }
        }
        // The login has just changed, and the room has yet to be read under the new one.
        Some(_) if is_seated => Scene::Loading,
        Some(current) if current.outcome.is_some() => Scene::Finished,
        Some(_) => Scene::Full,
        // The last to leave a room sees it empty, in the moment before they are taken elsewhere.
        None if room.players.is_empty() => Scene::Loading,
        None if is_seated => Scene::Waiting,
        None if wants_to_watch => Scene::WaitingToWatch,
        None => Scene::Invited,
    }
}

fn draw(scene: Scene, live_room: LiveRoom) -> AnyView {
    let pages =
        live_room.connection.document.read().as_ref().and_then(|room| games::pages(&room.game));
    match (scene, pages) {
        (Scene::Loading, _) => page(t!(room_title), None, loading()),
        (Scene::Unreachable, _) => page(t!(room_offline), None, out_of_reach()),
        (Scene::Missing { was_open }, _) => missing(was_open),
        (Scene::ShutOut(was), _) => shut_out(&was),
        (Scene::Circle, Some(_)) => games::circle_room(live_room),
        (scene, Some(pages)) => {
            page_from(pages, move |pages| pages.room(&scene, live_room).into_any())
        }
        (_, None) => outdated(t!(room_new_game), t!(room_new_game_detail)),
    }
}

fn shut_out(was: &Player) -> AnyView {
    let lobby = Button::new(t!(go_to_lobby)).to("./");
    let (title, detail, next_steps) = if was.banned {
        (t!(room_banned), t!(room_banned_detail), vec![lobby])
    } else if was.guest {
        (t!(room_logged_out), t!(room_seat_lost), vec![lobby])
    } else {
        let log_in = Button::primary(t!(log_in)).to(format!("login{}", session::return_query()));
        (t!(room_logged_out), t!(room_seat_kept), vec![log_in, lobby])
    };
    page(title, None, notice("missing", title, detail, next_steps))
}

fn missing(was_open: bool) -> AnyView {
    let (title, detail) = if was_open {
        (t!(room_closed), t!(room_closed_detail))
    } else {
        (t!(room_missing), t!(room_missing_detail))
    };
    let next_steps = vec![
        Button::primary(t!(pick_a_game)).to("./"),
        Button::new(t!(room_type_code)).icon("key").to("join"),
    ];
    page(t!(room_missing_title), None, notice("missing", title, detail, next_steps))
}
