//! The screen of the player who made a room, until someone joins.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, Opponent, Room, SeatBot};
use recess_words::t;

use super::LiveRoom;
use super::invite::invite;
use super::unseated::terms;
use crate::components::{Button, Toast, art, bot_buttons};
use crate::connection::Status;
use crate::layout::page;
use crate::reactive::{bound, effect};
use crate::turn_ui::AnyTurnScreen;
use crate::{api, route};

pub fn waiting(live_room: LiveRoom, screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let game = screen.info;
    let (title, detail) = if room.opponent == Opponent::Anyone {
        keep_searching(live_room);
        (t!(room_nobody_waiting).into(), t!(room_nobody_waiting_detail, game = game.name))
    } else {
        (t!(room_invite_friend, game = game.name), t!(room_invite_friend_detail).into())
    };
    let toast = Toast::get();
    let close = Button::new(t!(room_close)).icon("close").on_press(move || {
        spawn_local(async move {
            match live_room.connection.request("leave", LiveRoom::leaving()).await {
                Ok(()) => route::replace(&format!("play/{}", game.id)),
                Err(error) => toast.show(error.message.into()),
            }
        });
    });
    let state = move || {
        if live_room.connection.status() == Status::Reconnecting {
            t!(room_reconnecting)
        } else {
            t!(room_waiting)
        }
    };
    let seat_bot = move |button: Button, bot: Opponent| {
        button.on_press(move || {
            live_room.connection.send("bot", api::body(&SeatBot { opponent: bot.id().into() }))
        })
    };
    // Someone who waits for a stranger may wait long, so they see the bots first.
    let mut next_steps = vec![
        invite(room.code.clone(), game.name.text()),
        bot_buttons(t!(room_play_bot), &Opponent::BOTS, seat_bot),
    ];
    if room.opponent == Opponent::Anyone {
        next_steps.reverse();
    }
    let body = view! {
        <section class="panel waiting stack">
            <header>
                {art("scene-waiting", "scene")} <div>
                    <h1>{title}</h1>
                    <p>{detail}</p>
                    {terms(screen, room)}
                </div>
            </header>
            {next_steps}
            <footer>
                <p class="pulse" role="status">
                    {bound(state)}
                </p>
                {close}
            </footer>
        </section>
    };
    page(t!(room_waiting_title), Some(game.id), body.into_any())
}

/// The server stops offering a room whose player has gone. Back again, they ask anew, and may be
/// seated with someone who began waiting meanwhile.
fn keep_searching(live_room: LiveRoom) {
    let is_asking = StoredValue::new(false);
    effect(move || {
        let is_withdrawn = |room: &Room| {
            !room.searching && room.current_match.is_none() && !room.players.is_empty()
        };
        let Some(room) = live_room
            .connection
            .document
            .get()
            .filter(|room| is_withdrawn(room) && !is_asking.get_value())
        else {
            return;
        };
        is_asking.set_value(true);
        spawn_local(async move {
            let answer = live_room
                .connection
                .session
                .post::<Room>(&live_room.connection.path("search"), api::body(&Empty {}))
                .await;
            is_asking.try_set_value(false);
            if let Ok(paired) = answer
                && paired.code != room.code
                && !live_room.connection.document.is_disposed()
            {
                route::replace(&format!("room/{}", paired.code));
            }
        });
    });
}
