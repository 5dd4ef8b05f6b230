//! The host's list of members, for renaming, removing and moving them.

use leptos::prelude::*;
use recess_protocol::{Attendance, ChangeMember, Party, PartyPlayer, SecretLink};
use recess_words::{keys, t};
use serde_json::Value;

use super::{progress, scoreboard, teams};
use crate::api;
use crate::components::{
    Button, Field, Question, avatar, copy_box, dialog_button, foldout, group, words,
};
use crate::connection::Connection;
use crate::qr_code::qr_code;
use crate::reactive::{afresh, bound, live};
use crate::remote::Post;

const REMOVAL: Question = Question {
    title: keys::host_remove_ask,
    warning: keys::host_remove_warning,
    no: keys::host_remove_no,
    yes: keys::host_remove_yes,
};

pub fn button(connection: Connection<Party>) -> AnyView {
    dialog_button("people", t!(party_players), move || {
        let picked = RwSignal::new(None::<PartyPlayer>);
        afresh(move || match picked.get() {
            Some(player) => untrack(|| manage(connection, player, picked)),
            None => group(
                "stack",
                vec![
                    list(connection, picked),
                    untrack(|| foldout("flag", t!(party_teams), vec![teams::form(connection)])),
                ],
            ),
        })
    })
}

fn list(connection: Connection<Party>, picked: RwSignal<Option<PartyPlayer>>) -> AnyView {
    let mut shown = Vec::new();
    live(move || {
        let mut players = connection.see(|party| party.players.clone());
        if players.is_empty() {
            return words("", t!(host_nobody_yet));
        }
        // Whoever comes while it is open goes last, so that no name moves as the host picks it.
        players.sort_by_key(|player| {
            let place = shown.iter().position(|member| *member == player.member);
            (place.unwrap_or(usize::MAX), player.name.to_lowercase())
        });
        shown = players.iter().map(|player| player.member.clone()).collect();
        let entry = |player: PartyPlayer| {
            let (picture, name, status) =
                (avatar(&player.member), player.shown_name(), scoreboard::status(&player));
            view! {
                <li>
                    <button
                        type="button"
                        class="button"
                        on:click=move |_| picked.set(Some(player.clone()))
                    >
                        {picture}
                        <span>
                            <bdi>{name}</bdi>
                            {status}
                        </span>
                    </button>
                </li>
            }
        };
        let hint = words("hint", t!(host_roster_hint));
        view! {
            {hint}
            <ul class="roster">{players.into_iter().map(entry).collect_view()}</ul>
        }
        .into_any()
    })
}

fn manage(
    connection: Connection<Party>,
    player: PartyPlayer,
    picked: RwSignal<Option<PartyPlayer>>,
) -> AnyView {
    let (action, member) = (format!("members/{}", player.member), player.member.clone());
    let now = connection.watch(move |party| {
        let player = party.players.iter().find(|player| player.member == member);
        player
            .map(|player| (player.shown_name(), player.status == Attendance::Removed))
            .unwrap_or_default()
    });
    let rename = Post::to(connection.path(&action))
        .field("nickname", Field::new(t!(host_nickname), RwSignal::new(player.name)))
        .form(Button::new(t!(host_rename)), move |_: Value| picked.set(None));
    let link = RwSignal::new(None);
    let ask_for_link = Post::to(connection.path(&format!("{action}/link")))
        .form(Button::new(t!(host_make_place_link)), move |SecretLink { path }| {
            link.set(Some(path))
        });
    let shown_link = move || {
        let path = link.get()?;
        let (url, code) =
            (connection.session.address_for_others(&path), path.split_once('#')?.1.to_owned());
        let code = view! {
            <p class="room-code">
                <small>{t!(host_place_code_hint)}</small>
                " "
                <b>{code}</b>
            </p>
        };
        let as_picture = foldout("phone", t!(host_show_qr), vec![qr_code(&url)]);
        Some(group(
            "stack place-link",
            vec![
                code.into_any(),
                copy_box(t!(host_their_link), url, Button::new(t!(host_copy_link)), None),
                as_picture,
            ],
        ))
    };
    let about_link = t!(host_place_link_about);
    let set_removed = move |is_removed| {
        let change = ChangeMember { removed: Some(is_removed), ..ChangeMember::default() };
        connection.send(&action, api::body(&change));
    };
    let (is_asking, remove) = (RwSignal::new(false), set_removed.clone());
    let question = REMOVAL.ask(is_asking, move || remove(true));
    let removal = move || match (now.get().1, set_removed.clone()) {
        (true, set_removed) => {
            Button::new(t!(host_let_back_in)).on_press(move || set_removed(false))
        }
        (false, _) => Button::new(t!(host_remove)).on_press(move || is_asking.set(true)),
    };
    let title = view! { <h3 class="with-tag">{avatar(&player.member)}<bdi>{bound(move || now.get().0)}</bdi></h3> };
    let parts = vec![
        title.into_any(),
        rename,
        foldout(
            "phone",
            t!(host_move_device),
            vec![words("hint", about_link), ask_for_link, live(shown_link)],
        ),
        foldout(
            "chart",
            t!(party_results_over_time),
            vec![progress::results(connection, player.member)],
        ),
        group(
            "actions",
            vec![
                Button::new(t!(host_all_players)).icon("back").on_press(move || picked.set(None)),
                live(removal),
            ],
        ),
        question,
    ];
    group("stack", parts)
}
