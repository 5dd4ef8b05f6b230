//! The three ways to invite a friend: link, QR code and room code.

use leptos::prelude::*;
use recess_protocol::{RoomCode, Site};
use recess_words::t;

use crate::browser::address;
use crate::components::{Button, copy_box, loading};
use crate::qr_code::{closed_to_phones, qr_code};
use crate::reactive::{live, memo, task};
use crate::session::Session;

pub fn invite(code: RoomCode, game_name: &'static str) -> AnyView {
    let session = Session::get();
    let site = memo(move || session.site.get());
    // The server may have been restarted with --lan since the page loaded.
    task(async move { drop(session.refresh().await) });
    live(move || site.get().map_or_else(loading, |site| ways_to_invite(&site, &code, game_name)))
}

fn ways_to_invite(site: &Site, code: &RoomCode, game_name: &'static str) -> AnyView {
    let lobby = address::lobby_for_others(site);
    let url = format!("{}room/{code}", lobby.clone().unwrap_or_else(address::base_url));
    let link = copy_box(
        t!(room_invite_link),
        url.clone(),
        Button::primary(t!(room_copy_link)),
        Some(t!(room_invite_pitch, game_name)),
    );
    let for_phones = match lobby {
        Some(_) => view! { <figure>{qr_code(&url)} <figcaption class="hint">{t!(room_scan)}</figcaption></figure> }
        .into_any(),
        None => closed_to_phones(site.reach),
    };
    view! {
        <div class="invite">
            <div class="stack">
                {link} <p class="room-code">
                    <small>{t!(room_tell_code)}</small>
                    " "
                    <b>{code.to_string()}</b>
                </p>
            </div>
            {for_phones}
        </div>
    }
    .into_any()
}
