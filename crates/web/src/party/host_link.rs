//! The link that gets a party back for a host who has lost their login.

use leptos::prelude::*;
use recess_protocol::{Party, SecretLink, Stage};
use recess_words::t;

use crate::components::{Button, copy_box, dialog, foldout, group, words};
use crate::connection::Connection;
use crate::reactive::{afresh, live};
use crate::remote::Post;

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
                true => words("", t!(host_link_why_class)),
                false => words("", t!(host_link_why_party)),
            };
            let save =
                Button::new(t!(host_link_save)).icon("key").on_press(move || is_open.set(true));
            view! {
                <aside class="note host-reminder" aria-label=t!(host_link_reminder)>
                    {why}
                    {save}
                </aside>
            }
        })
    };
    vec![live(note), dialog(t!(host_link_title), is_open, move || maker(connection))].into_any()
}

pub fn section(connection: Connection<Party>) -> AnyView {
    foldout("key", t!(host_link_save), vec![maker(connection)])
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
                    ask(Button::new(t!(host_link_another)), false),
                    words("hint", t!(host_link_replace_hint)),
                    ask(Button::new(t!(host_link_replace)), true),
                ],
            ),
            None => ask(Button::primary(t!(host_link_make)), false),
        })
    });
    let about = t!(host_link_about);
    group("stack", vec![words("", about), step])
}

fn shown(connection: Connection<Party>, path: &str) -> AnyView {
    let (url, code) = (connection.session.lasting_address(path), connection.code.get_value());
    let file = format!("{}\r\n\r\n{url}\r\n", t!(host_link_file, code = code.as_str()));
    let parts = vec![
        Button::primary(t!(host_link_save_file))
            .icon("download")
            .download(&format!("recess-party-{code}-host-link.txt"), &file),
        // This page is often on a projector.
        foldout(
            "eye",
            t!(host_link_show),
            vec![copy_box(t!(host_link_label), url, Button::new(t!(host_copy_link)), None)],
        ),
        words("hint", t!(host_link_once)),
    ];
    group("stack", parts)
}
