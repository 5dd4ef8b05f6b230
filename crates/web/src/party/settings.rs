//! The host's switches, and deleting the party.

use leptos::prelude::*;
use recess_protocol::{Empty, Party, PartySettings};
use recess_words::{Key, keys, t};
use serde_json::json;

use super::{host_link, time_zone};
use crate::components::{
    Button, Choice, GAPS, checkbox, dialog_button, foldout, group, weave, words,
};
use crate::connection::Connection;
use crate::remote::Post;
use crate::route;

type Switch = (&'static str, Key, fn(PartySettings) -> bool, Key);

const SWITCHES: [Switch; 4] = [
    ("locked", keys::host_lock, |settings| settings.locked, keys::host_lock_hint),
    (
        "generated_names",
        keys::host_generated_names,
        |settings| settings.generated_names,
        keys::host_generated_names_hint,
    ),
    ("top_five", keys::host_top_five, |settings| settings.top_five, keys::host_top_five_hint),
    ("hold", keys::host_hold, |settings| settings.hold, keys::host_hold_hint),
];

pub fn button(connection: Connection<Party>) -> AnyView {
    dialog_button("sliders", t!(host_settings), move || {
        let switch = |(key, label, read, hint): Switch| {
            let is_on = move || connection.see(|party| read(party.settings));
            let choice = Choice::new(label.text(), is_on, move || {
                connection.send("settings", json!({key: !is_on()}))
            });
            group("switch", vec![checkbox(choice), words("hint", hint)])
        };
        let mut parts = Vec::from(SWITCHES.map(switch));
        parts.push(
            Button::new(t!(host_play_myself))
                .icon("person")
                .to(format!("party/{}?play", connection.code.get_value())),
        );
        parts.push(time_zone::setting(connection));
        if connection.see(|party| party.invited_host) {
            return group("stack", parts);
        }
        parts.push(host_link::section(connection));
        if connection.session.me.get().is_some_and(|me| me.guest) {
            let href = format!("signup?back=party/{}", connection.code.get_value());
            let link = view! { <a href=href>{t!(host_sign_up_link)}</a> }.into_any();
            let hint = weave(t!(host_sign_up_hint, link = GAPS[0]), vec![link]);
            parts.push(view! { <p class="hint">{hint}</p> }.into_any());
        }
        // Here it would seem to delete only a lesson. A class is erased from its own settings.
        if connection.see(|party| party.class || party.name.is_some()) {
            return group("stack", parts);
        }
        let delete = Post::to(connection.path("delete"))
            .form(Button::new(t!(host_delete_for_good)), |_: Empty| route::go("party"));
        let warning = words("", t!(host_delete_warning));
        parts.push(foldout("close", t!(host_delete), vec![warning, delete]));
        group("stack", parts)
    })
}
