use leptos::prelude::*;
use recess_protocol::{React, Reaction};
use recess_rules::Seat;
use recess_words::{Key, keys, t};

use super::LiveRoom;
use super::match_screen::LiveMatch;
use crate::api;
use crate::browser::sound::Sound;
use crate::browser::time;
use crate::components::{art, dialog, icon_button};
use crate::reactive::live;

const SHOWN_MS: u32 = 3000;

/// Each with its picture and its words.
const REACTIONS: [(Reaction, &str, Key); 6] = [
    (Reaction::Hello, "reactions/hello", keys::room_reaction_hello),
    (Reaction::Nice, "reactions/nice", keys::room_reaction_nice),
    (Reaction::Wow, "reactions/wow", keys::room_reaction_wow),
    (Reaction::Oops, "reactions/oops", keys::room_reaction_oops),
    (Reaction::Thinking, "reactions/thinking", keys::room_reaction_thinking),
    (Reaction::GoodGame, "reactions/good-game", keys::room_reaction_good_game),
];

pub fn picker(live_room: LiveRoom) -> AnyView {
    let is_open = RwSignal::new(false);
    let sticker = move |(reaction, picture, words): (Reaction, &str, Key)| {
        let send = move |_| {
            live_room.connection.send("reactions", api::body(&React { reaction }));
            is_open.set(false);
        };
        view! {
            <button type="button" class="sticker" on:click=send>
                {art(picture, "")}
                {words.text()}
            </button>
        }
    };
    view! {
        {icon_button(t!(room_send_reaction), "smile", move || is_open.set(true))}
        {dialog(
            t!(room_send_reaction),
            is_open,
            move || view! { <div class="stickers">{REACTIONS.map(sticker)}</div> }.into_any(),
        )}
    }
    .into_any()
}

pub fn bubble(live_match: LiveMatch, seat: Seat) -> AnyView {
    let speaker = move || {
        let seating = live_match.controller.seating.read_untracked();
        t!(room_speaker, is_you = seating.is_own(seat), name = seating.name(seat))
    };
    draw_bubble(live_match.live_room.reactions[seat.index()], "reaction-spot", Box::new(speaker))
}

pub fn cheer(live_room: LiveRoom) -> AnyView {
    draw_bubble(
        live_room.cheer,
        "reaction-spot cheer",
        Box::new(|| t!(room_speaker_watching).into()),
    )
}

fn draw_bubble(
    shown: RwSignal<Option<Reaction>>,
    class: &'static str,
    speaker: Box<dyn Fn() -> String + Send>,
) -> AnyView {
    // One left over from before a rematch would now sit beside the other player.
    shown.set(None);
    time::fade(shown, SHOWN_MS);
    let draw = move || {
        let reaction = shown.get()?;
        let (_, picture, words) = REACTIONS.into_iter().find(|(each, ..)| *each == reaction)?;
        Sound::Pop.play();
        Some(view! {
            <p class="reaction">
                {art(picture, "")}<span class="visually-hidden">{speaker()} " "</span>{words.text()}
            </p>
        })
    };
    view! {
        <div class=class aria-live="polite">
            {live(draw)}
        </div>
    }
    .into_any()
}
