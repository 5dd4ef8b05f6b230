//! The three ways to invite a friend: link, QR code and room code.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Reach, RoomCode, Site};

use crate::browser::sound::Sound;
use crate::browser::{address, sharing};
use crate::components::{Button, loading, qr_code};
use crate::reactive::{bound, live, memo, task};
use crate::session::Session;

pub fn invite(code: RoomCode, game_name: &'static str) -> AnyView {
    let session = Session::get();
    let site = memo(move || session.site.get());
    // The server may have been restarted with --lan since the page loaded.
    task(async move { drop(session.look_up().await) });
    live(move || site.get().map_or_else(loading, |site| ways_to_invite(&site, &code, game_name)))
}

fn ways_to_invite(site: &Site, code: &RoomCode, game_name: &'static str) -> AnyView {
    let lobby = address::lobby_for_others(site);
    let url = format!("{}room/{code}", lobby.clone().unwrap_or_else(address::base_url));
    let (field, copied) = (NodeRef::<html::Input>::new(), RwSignal::new(""));
    let copy = Button::primary("Copy link").icon("copy").on_press(move || {
        let Some(field) = field.get_untracked() else { return };
        Sound::Tap.play();
        spawn_local(async move {
            let has_worked = sharing::copy(&field).await;
            copied.set(if has_worked {
                "Copied! Paste it into a chat."
            } else {
                "The link is selected. Copy it from the box."
            });
        });
    });
    let share = sharing::can_share().then(|| {
        let url = url.clone();
        Button::new("Share").icon("share").on_press(move || {
            let url = url.clone();
            spawn_local(async move {
                sharing::share(&format!("Play {game_name} with me!"), &url).await
            });
        })
    });
    let for_phones = match lobby {
        Some(_) => view! { <figure>{qr_code(&url)}<figcaption class="hint">"Scan it with a phone’s camera"</figcaption></figure> }.into_any(),
        None => closed_to_phones(site.reach),
    };
    view! {
        <div class="invite">
            <div class="stack">
                <div>
                    <label class="field">"Invite link"<input node_ref=field readonly value=url /></label>
                    <div class="actions">{copy}{share}</div>
                    <p class="hint" role="status">{bound(move || copied.get())}</p>
                </div>
                <p class="room-code"><small>"Or tell them the code"</small>" "<b>{code.to_string()}</b></p>
            </div>
            {for_phones}
        </div>
    }
    .into_any()
}

fn closed_to_phones(reach: Reach) -> AnyView {
    let remedy = if reach == Reach::Loopback {
        view! { "To let phones on your Wi-Fi join, stop Recess and start it again with "<code>"--lan"</code>". This room will still be here." }.into_any()
    } else {
        "It is not on a network. Connect it to Wi-Fi, then reload this page.".into_any()
    };
    view! {
        <div class="note stack">
            <p><b>"This link works only on this computer."</b></p>
            <p>{remedy}</p>
        </div>
    }
    .into_any()
}
