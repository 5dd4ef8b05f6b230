//! How to join a party: its address, its code, and a QR code.

use leptos::prelude::*;
use recess_protocol::Party;

use crate::browser::address;
use crate::components::{Button, copy_box, words};
use crate::connection::Connection;
use crate::qr_code::{closed_to_phones, qr_code};
use crate::reactive::{live, memo, task};

pub fn invitation(connection: Connection<Party>) -> AnyView {
    // The server may have been restarted with --lan since the page loaded.
    task(async move { drop(connection.session.refresh().await) });
    let (site, is_locked) = (
        memo(move || connection.session.site.get()),
        connection.watch(|party| party.settings.locked),
    );
    let draw = move || {
        let (site, code) = (site.get()?, connection.code.get_value());
        let url = connection.session.address_for_others(&format!("party/{code}"));
        let join_at = connection.session.address_for_others("join");
        let picture = match address::lobby_for_others(&site) {
            Some(_) => qr_code(&url),
            None => closed_to_phones(site.reach),
        };
        Some(view! {
            <p class="join-at">
                "Scan, or go to "
                <b>
                    {join_at
                        .trim_start_matches("http://")
                        .trim_start_matches("https://")
                        .to_owned()}
                </b>
            </p>
            <p class="party-code">
                <span class="visually-hidden">"The code is "</span>
                <b>{code.to_string()}</b>
            </p>
            {picture}
            {copy_box(
                "Party link",
                url,
                Button::new("Copy link"),
                Some("Come to my party!".into()),
            )}
        })
    };
    let lock = move || is_locked.get().then(|| words("note", "The door is locked."));
    view! {
        <section class="panel invitation" aria-label="How to join">
            {live(lock)}
            {live(draw)}
        </section>
    }
    .into_any()
}
