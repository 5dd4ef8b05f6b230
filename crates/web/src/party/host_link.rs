//! The link that gets a party back for a host who has lost their login.

use leptos::prelude::*;
use recess_protocol::{Party, SecretLink, Stage};

use crate::components::{Button, copy_box, dialog, foldout, group, words};
use crate::connection::Connection;
use crate::reactive::{afresh, live};
use crate::remote::Post;

const SAVE: &str = "Save my host link";

/// Reminds a guest host to make a host link, since they cannot log back in. It is hidden during
/// play.
pub fn reminder(connection: Connection<Party>) -> AnyView {
    let is_due = connection.watch(move |party| {
        !party.has_host_link
            && !party.invited_host
            && matches!(party.stage, Stage::Gathering | Stage::Over)
            && connection.session.me.read().as_ref().is_some_and(|me| me.guest)
    });
    let is_open = RwSignal::new(false);
    let note = move || {
        is_due.get().then(|| {
            let why = match connection.see(|party| party.name.is_some()) {
                true => words("", "Only this browser can open this class."),
                false => words("", "Only this browser can open this party and its results."),
            };
            let save = Button::new(SAVE).icon("key").on_press(move || is_open.set(true));
            view! {
                <aside class="note host-reminder" aria-label="Keep this party">
                    {why}
                    {save}
                </aside>
            }
        })
    };
    vec![live(note), dialog("Your host link", is_open, move || maker(connection))].into_any()
}

pub fn section(connection: Connection<Party>) -> AnyView {
    foldout("key", SAVE, vec![maker(connection)])
}

fn maker(connection: Connection<Party>) -> AnyView {
    let made = RwSignal::new(None::<String>);
    let ask = move |button: Button, replaces: bool| {
        Post::to(connection.path("host-link"))
            .with("replace", replaces)
            .form(button, move |SecretLink { path }| made.set(Some(path)))
    };
    let step = afresh(move || {
        let path = made.get();
        untrack(|| match path {
            Some(path) => shown(connection, &path),
            None if connection.see(|party| party.has_host_link) => group(
                "stack",
                vec![
                    ask(Button::new("Make another link"), false),
                    words(
                        "hint",
                        "Has someone else seen a link? Make a new one, and stop all the others.",
                    ),
                    ask(Button::new("Replace my old links"), true),
                ],
            ),
            None => ask(Button::primary("Make my host link"), false),
        })
    });
    let about = "This link gets your party back on any device, however long you are away. Whoever opens it becomes the host, so keep it to yourself.";
    group("stack", vec![words("", about), step])
}

fn shown(connection: Connection<Party>, path: &str) -> AnyView {
    let (url, code) = (connection.session.lasting_address(path), connection.code.get_value());
    let file = format!(
        "Open this link to host Recess party {code}. Keep it to yourself.\r\n\r\n{url}\r\n"
    );
    let parts = vec![
        Button::primary("Save it as a file")
            .icon("download")
            .download(&format!("recess-party-{code}-host-link.txt"), &file),
        // This page is often on a projector.
        foldout(
            "eye",
            "Show it on this screen",
            vec![copy_box("Host link", url, Button::new("Copy link"), None)],
        ),
        words("hint", "We cannot show this link again, but you can make another under Settings."),
    ];
    group("stack", parts)
}
