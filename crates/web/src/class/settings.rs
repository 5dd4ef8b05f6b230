//! A class's name, its teachers, and its data.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, Party, PlayerLabel, SecretLink, Teachers};
use serde_json::{Value, json};

use crate::components::{Button, Field, copy_box, foldout, group, heading, name, words};
use crate::connection::Connection;
use crate::reactive::live;
use crate::remote::{Post, fetched};
use crate::route;

pub fn tab(connection: Connection<Party>) -> AnyView {
    let (class_name, is_owner) =
        connection.see(|party| (party.name.clone().unwrap_or_default(), !party.invited_host));
    let rename = Post::to(connection.path("settings"))
        .field("name", Field::new("The name of the class", RwSignal::new(class_name)))
        .form(Button::new("Rename"), move |_: Value| {
            connection.toast.show("The name is saved.".into())
        });
    let export = Button::new("Export the whole class").icon("download").download_from(
        connection.path("export"),
        format!("recess-class-{}.json", connection.code.get_value()),
    );
    let erase = is_owner.then(|| {
        let warning = words("", "Every pupil’s name, card and results are deleted, with your questions and assignments. This cannot be undone.");
        let delete = Post::to(connection.path("delete")).form(Button::new("Erase it for good"), |_: Empty| route::go("party"));
        foldout("close", "Erase this class", vec![warning, delete])
    });
    let parts = vec![
        heading("Settings"),
        rename,
        crate::party::time_zone_setting(connection),
        heading("Teachers"),
        teachers(connection, is_owner),
        is_owner.then(|| invitation(connection)).into_any(),
        heading("Data"),
        view! { <p><a href="privacy">"What is stored about pupils, and for how long"</a></p> }
            .into_any(),
        group("actions", vec![export]),
        erase.into_any(),
    ];
    view! { <section class="panel stack full">{parts}</section> }.into_any()
}

fn teachers(connection: Connection<Party>, is_owner: bool) -> AnyView {
    let changes = Trigger::new();
    let entry = move |(index, teacher): (usize, PlayerLabel)| {
        let is_own = connection.session.player_id().as_ref() == Some(&teacher.id);
        let action = format!("teachers/{}/remove", teacher.id);
        let remove = move || {
            let (request, toast) = (connection.request(&action, json!({})), connection.toast);
            spawn_local(async move {
                request.await.map_or_else(|error| toast.show(error.message), |()| changes.notify())
            });
        };
        let button = (index > 0 && (is_owner || is_own)).then(|| {
            Button::new(if is_own { "Leave this class" } else { "Remove" }).on_press(remove)
        });
        view! {
            <li>
                <div>
                    <b>{name(&teacher)}</b>
                    {(index == 0).then(|| words("hint", "They own the class."))}
                </div>
                {button}
            </li>
        }
    };
    let path = move || {
        changes.track();
        connection.path("teachers")
    };
    fetched(path, move |Teachers { teachers }| {
        view! {
            <ul class="class-list" aria-label="Teachers">
                {teachers.into_iter().enumerate().map(entry).collect_view()}
            </ul>
        }
        .into_any()
    })
}

fn invitation(connection: Connection<Party>) -> AnyView {
    let made = RwSignal::new(None::<String>);
    let ask = Post::to(connection.path("teacher-link"))
        .form(Button::new("Invite another teacher").icon("people"), move |SecretLink { path }| {
            made.set(Some(path))
        });
    let shown = move || {
        let link = copy_box(
            "Invitation",
            connection.session.address_for_others(&made.get()?),
            Button::new("Copy link"),
            None,
        );
        Some(vec![
            link,
            words(
                "hint",
                "It works once, within a week. Whoever accepts can see and do all that you can, except give the class away or erase all of it.",
            ),
        ])
    };
    group("stack", vec![ask, live(shown)])
}
