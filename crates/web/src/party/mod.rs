//! Parties: the host's screen, which is also the projector's, and each player's.

mod console;
mod door;
mod landing;
mod line;
mod line_up;
mod member;
mod playing;
mod progress;
mod roster;
mod round_panel;
mod scoreboard;
mod settings;
mod way_back;
mod words;

use leptos::prelude::*;
use recess_protocol::{ErrorCode, RoomCode};

pub use way_back::way_back;

use self::line::Line;
use crate::components::{Button, group, loading, notice, out_of_reach, page};
use crate::online::Connection;
use crate::reactive::{afresh, memo};
use crate::route::{self, Route};

/// The `data-game` that gives a party's pages their colour.
const ACCENT: Option<&str> = Some("party");

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Loading,
    Unreachable,
    Missing { was_open: bool },
    Console,
    Door,
    Removed,
    Banned,
    Member,
}

pub fn party_page(route: Route) -> AnyView {
    match route {
        Route::Party { code: Some(code), token } if token.is_empty() => party(code),
        Route::Party { code: Some(code), token } => door::take_place(code, token),
        Route::Party { code: None, .. } => missing(false),
        _ => landing::landing(),
    }
}

fn party(code: RoomCode) -> AnyView {
    let line = Line::open(code);
    let is_refused =
        move |code| line.refusal.read().as_ref().is_some_and(|error| error.code == code);
    let scene = memo(move || match (&*line.party.read(), line.connection.get()) {
        (party, Connection::Missing) => Scene::Missing { was_open: party.is_some() },
        (_, Connection::Reconnecting) if is_refused(ErrorCode::Forbidden) => Scene::Banned,
        // Joining makes a guest, whose allowance of wrong codes nobody else can have spent.
        (None, Connection::Reconnecting) if is_refused(ErrorCode::RateLimited) => Scene::Door,
        (None, Connection::Reconnecting) => Scene::Unreachable,
        (None, _) if line.session.is_unreachable.get() => Scene::Unreachable,
        (None, _) => Scene::Loading,
        (Some(party), _) if party.host && route::parameter("play").is_none() => Scene::Console,
        (Some(party), _) if party.removed => Scene::Removed,
        (Some(party), _) if party.member.is_none() => Scene::Door,
        _ => Scene::Member,
    });
    afresh(move || {
        let scene = scene.get();
        untrack(|| match scene {
            Scene::Loading => page("Party", ACCENT, loading()),
            Scene::Unreachable => page("Offline", ACCENT, out_of_reach()),
            Scene::Missing { was_open } => missing(was_open),
            Scene::Console => console::console(line),
            Scene::Door => door::door(line),
            Scene::Removed => {
                let detail =
                    "If that is a mistake, ask them to let you back in. This page will notice.";
                page(
                    "Party",
                    ACCENT,
                    notice(
                        "full",
                        "The host has removed you",
                        detail,
                        vec![group(
                            "stack",
                            vec![
                                door::played_before(line),
                                Button::new("Go to the lobby").to("./"),
                            ],
                        )],
                    ),
                )
            }
            Scene::Banned => {
                let reason = line.refusal.get().map(|error| error.message).unwrap_or_default();
                page("Party", ACCENT, notice("full", "You cannot play here", reason, Vec::new()))
            }
            Scene::Member => member::member_page(line),
        })
    })
}

fn missing(was_open: bool) -> AnyView {
    let (title, detail) = if was_open {
        ("This party is over", "Its host has deleted it. Thanks for playing!")
    } else {
        ("There is no party with that code", "Check the code against the host’s screen.")
    };
    let ways_on = vec![
        Button::primary("Type a code").icon("key").to("join"),
        Button::new("Pick a game").to("./"),
    ];
    page("No such party", ACCENT, notice("missing", title, detail, ways_on))
}
