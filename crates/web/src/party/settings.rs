//! The host's switches, and deleting the party.

use leptos::prelude::*;
use recess_protocol::{Empty, Party, PartySettings};
use serde_json::json;

use super::{host_link, time_zone};
use crate::components::{Button, Choice, checkbox, dialog_button, foldout, group, words};
use crate::connection::Connection;
use crate::remote::Post;
use crate::route;

type Switch = (&'static str, &'static str, fn(PartySettings) -> bool, &'static str);

const SWITCHES: [Switch; 4] = [
    ("locked", "Lock the door", |settings| settings.locked, "Nobody new can join."),
    (
        "generated_names",
        "Generated names only",
        |settings| settings.generated_names,
        "Whoever joins from now on is given a name.",
    ),
    (
        "top_five",
        "Show only the top five",
        |settings| settings.top_five,
        "Each player still sees their own place.",
    ),
    (
        "hold",
        "Hold between rounds",
        |settings| settings.hold,
        "Without this, each round starts 15 seconds after the last.",
    ),
];

pub fn button(connection: Connection<Party>) -> AnyView {
    dialog_button("sliders", "Settings", move || {
        let switch = |(key, label, read, hint): Switch| {
            let is_on = move || connection.see(|party| read(party.settings));
            let choice = Choice::new(label, is_on, move || {
                connection.send("settings", json!({key: !is_on()}))
            });
            group("switch", vec![checkbox(choice), words("hint", hint)])
        };
        let mut parts = Vec::from(SWITCHES.map(switch));
        parts.push(
            Button::new("Play in this party myself")
                .icon("person")
                .to(format!("party/{}?play", connection.code.get_value())),
        );
        parts.push(time_zone::setting(connection));
        if connection.see(|party| party.invited_host) {
            return group("stack", parts);
        }
        parts.push(host_link::section(connection));
        if connection.session.me.get().is_some_and(|me| me.guest) {
            parts.push(
                view! {
                    <p class="hint">
                        "To host this party from anywhere with a password, "
                        <a href=format!(
                            "signup?back=party/{}",
                            connection.code.get_value(),
                        )>"make an account"</a>"."
                    </p>
                }
                .into_any(),
            );
        }
        let delete = Post::to(connection.path("delete"))
            .form(Button::new("Delete it for good"), |_: Empty| route::go("party"));
        let warning = words(
            "",
            "Its code stops working, and every nickname, result and replay in it is deleted. This cannot be undone.",
        );
        parts.push(foldout("close", "Delete this party", vec![warning, delete]));
        group("stack", parts)
    })
}
