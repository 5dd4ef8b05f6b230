//! The host's switches, downloads, and deleting the party.

use leptos::prelude::*;
use recess_protocol::{Empty, PartySettings};
use serde_json::json;

use super::Line;
use crate::components::{
    Button, Choice, Post, checkbox, dialog_button, foldout, group, icon, words,
};
use crate::{api, route};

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

pub fn button(line: Line) -> AnyView {
    dialog_button("sliders", "Settings", move || {
        let switch = |(key, label, read, hint): Switch| {
            let is_on = move || line.see(|party| read(party.settings));
            let choice =
                Choice::new(label, is_on, move || line.send("settings", json!({key: !is_on()})));
            group("switch", vec![checkbox(choice), words("hint", hint)])
        };
        let mut parts = Vec::from(SWITCHES.map(switch));
        parts.push(
            Button::new("Play in this party myself")
                .icon("person")
                .to(format!("party/{}?play", line.code.get_value())),
        );
        if line.session.me.get().is_some_and(|me| me.guest) {
            parts.push(view! { <p class="hint">"Only this browser can host this party. To host it from anywhere, "<a href=format!("signup?back=party/{}", line.code.get_value())>"make an account"</a>"."</p> }.into_any());
        }
        let delete = Post::to(line.path("delete"))
            .form(Button::new("Delete it for good"), |_: Empty| route::go("party"));
        let warning = words(
            "",
            "Its code stops working, and every nickname, result and replay in it is deleted. This cannot be undone.",
        );
        parts.push(foldout("close", "Delete this party", vec![warning, delete]));
        group("stack", parts)
    })
}

pub fn results_button(line: Line) -> AnyView {
    dialog_button("download", "Results", move || {
        let download = |file, label: &'static str, hint| {
            let href = api::url(&line.path(file), line.session.player_id().as_deref());
            group(
                "switch",
                vec![
                    view! { <a class="button" href=href download>{icon("download")}{label}</a> }
                        .into_any(),
                    words("hint", hint),
                ],
            )
        };
        let parts = vec![
            download(
                "results.csv",
                "Today’s standings (CSV)",
                "A row for each player: rank, points, and each round’s result.",
            ),
            download(
                "history.csv",
                "Every meeting (CSV)",
                "A row for each result, with keystrokes per hour and accuracy.",
            ),
            words("", "For one player’s results over time, pick them under Players."),
        ];
        group("stack", parts)
    })
}
