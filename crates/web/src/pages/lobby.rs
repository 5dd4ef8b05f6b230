//! The lobby. Its cards come ready-made in the HTML, and this adds the player's open games.

use std::cell::OnceCell;

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, Opponent, Room, RoomList};

use crate::components::{Button, Toast, icon_button, page};
use crate::session::Session;
use crate::{api, games};

thread_local! {
    static CARDS: OnceCell<Option<web_sys::Element>> = const { OnceCell::new() };
}

/// Removes the page that the server sent, keeping the lobby so that it is never drawn twice.
pub fn take_over_shell() {
    CARDS.with(|cards| drop(cards.set(document().get_element_by_id("lobby"))));
    if let Some(shell) = document().get_element_by_id("shell") {
        shell.remove();
    }
}

#[component]
pub fn LobbyPage() -> AnyView {
    let holder = NodeRef::<html::Div>::new();
    holder.on_load(|holder| {
        if let Some(cards) = CARDS.with(|cards| cards.get().cloned().flatten()) {
            let _ = holder.append_child(&cards);
        }
    });
    page("", None, view! { <div node_ref=holder></div>{open_games()} }.into_any())
}

fn open_games() -> AnyView {
    let (session, toast) = (Session::get(), Toast::get());
    let rooms = RwSignal::new(Vec::new());
    let refresh = move || async move {
        if let Some(id) = session.player_id()
            && let Ok(RoomList { rooms: mut open }) = api::get("me/rooms", Some(&id)).await
        {
            open.sort_by_key(|room| room.current_match.is_none());
            rooms.set(open);
        }
    };
    Effect::new(move |_| {
        session.me.track();
        spawn_local(refresh());
    });
    let row = move |room: Room| {
        let game = games::find(&room.game)?.info;
        let leave = format!("rooms/{}/leave", room.code);
        let close = move || {
            let leave = leave.clone();
            spawn_local(async move {
                // Leaving a room that a friend has just joined would resign the match.
                let latest: api::Result<Room> =
                    api::get(leave.trim_end_matches("/leave"), None).await;
                if latest.is_ok_and(|room| room.current_match.is_none())
                    && let Err(error) = session.post::<Room>(&leave, api::body(&Empty {})).await
                {
                    toast.show(error.message);
                }
                refresh().await;
            });
        };
        let way_back = if room.current_match.is_some() {
            Button::primary("Carry on")
        } else {
            Button::new("Open")
        };
        Some(view! {
            <li data-game=game.id>
                <p><b>{game.name}</b><small>{standing(&room)}</small></p>
                {way_back.to(format!("room/{}", room.code))}
                {room.current_match.is_none().then(|| icon_button("Close this room", "close", close))}
            </li>
        })
    };
    let list = move || {
        let rooms = Some(rooms.get()).filter(|rooms| !rooms.is_empty())?;
        Some(
            view! { <ul class="open-games" aria-label="Your open games">{rooms.into_iter().map(row).collect_view()}</ul> },
        )
    };
    list.into_any()
}

fn standing(room: &Room) -> String {
    let Some(current) = &room.current_match else {
        let awaited = if room.opponent == Opponent::Friend { "a friend" } else { "anyone" };
        return format!("Room {}, waiting for {awaited}", room.code);
    };
    let opponent = current.seat.and_then(|seat| room.players.get(seat.other().index()));
    let turn = if current.legal_moves.is_empty() { "Playing" } else { "Your turn against" };
    format!("{turn} {}", opponent.map_or("", |opponent| &opponent.name))
}
