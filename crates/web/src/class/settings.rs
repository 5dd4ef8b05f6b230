//! A class's name, its teachers, and its data.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, Party, PlayerLabel, SecretLink, Teachers};
use recess_words::t;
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
        .field("name", Field::new(t!(class_class_name), RwSignal::new(class_name)))
        .form(Button::new(t!(class_rename)), move |_: Value| {
            connection.toast.show(t!(class_name_saved).into())
        });
    let export = Button::new(t!(class_export)).icon("download").download_from(
        connection.path("export"),
        format!("recess-class-{}.json", connection.code.get_value()),
    );
    let erase = is_owner.then(|| {
        let warning = words("", t!(class_erase_warning));
        let delete = Post::to(connection.path("delete"))
            .form(Button::new(t!(class_erase_for_good)), |_: Empty| route::go("party"));
        foldout("close", t!(class_erase), vec![warning, delete])
    });
    let parts = vec![
        heading(t!(class_settings)),
        rename,
        crate::party::time_zone_setting(connection),
        heading(t!(class_teachers)),
        teachers(connection, is_owner),
        is_owner.then(|| invitation(connection)).into_any(),
        heading(t!(class_data)),
        view! { <p><a href="privacy">{t!(class_privacy_link)}</a></p> }.into_any(),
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
                request
                    .await
                    .map_or_else(|error| toast.show(error.message.into()), |()| changes.notify())
            });
        };
        let button = (index > 0 && (is_owner || is_own)).then(|| {
            Button::new(if is_own { t!(class_leave) } else { t!(remove) }).on_press(remove)
        });
        view! {
            <li>
                <div>
                    <b>{name(&teacher)}</b>
                    {(index == 0).then(|| words("hint", t!(class_owner)))}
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
            <ul class="class-list" aria-label=t!(class_teachers)>
                {teachers.into_iter().enumerate().map(entry).collect_view()}
            </ul>
        }
        .into_any()
    })
}

fn invitation(connection: Connection<Party>) -> AnyView {
    let made = RwSignal::new(None::<String>);
    let ask = Post::to(connection.path("teacher-link"))
        .form(Button::new(t!(class_invite_teacher)).icon("people"), move |SecretLink { path }| {
            made.set(Some(path))
        });
    let shown = move || {
        let link = copy_box(
            t!(class_invitation),
            connection.session.address_for_others(&made.get()?),
            Button::new(t!(class_copy_link)),
            None,
        );
        Some(vec![link, words("hint", t!(class_invitation_hint))])
    };
    group("stack", vec![ask, live(shown)])
}
