//! How to join a party: its address, its code, and a QR code.

use leptos::prelude::*;
use recess_protocol::Party;
use recess_words::t;

use crate::browser::address;
use crate::components::{Button, GAPS, copy_box, weave, words};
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
        let join_at = join_at.trim_start_matches("http://").trim_start_matches("https://");
        let bold = |text: &str| view! { <b>{text.to_owned()}</b> }.into_any();
        Some(view! {
            <p class="join-at">
                {weave(t!(host_scan_or_go, address = GAPS[0]), vec![bold(join_at)])}
            </p>
            <p class="party-code">
                <span class="visually-hidden">{t!(host_code_is)}" "</span>
                {bold(code.as_str())}
            </p>
            {picture}
            {copy_box(
                t!(host_party_link),
                url,
                Button::new(t!(host_copy_link)),
                Some(t!(host_come_to_party).into()),
            )}
        })
    };
    let lock = move || is_locked.get().then(|| words("note", t!(host_door_locked)));
    view! {
        <section class="panel invitation" aria-label=t!(host_how_to_join)>
            {live(lock)}
            {live(draw)}
        </section>
    }
    .into_any()
}
