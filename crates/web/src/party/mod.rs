//! Parties: the host's screen, which is also the projector's, and each player's.

mod applicants;
mod awards;
mod bracket;
mod card;
mod console;
mod document;
mod downloads;
mod friends;
pub mod homework;
mod host_link;
mod invitation;
mod joining;
mod landing;
mod line_up;
mod member;
mod pause;
mod picture;
mod playing;
mod progress;
mod question_picker;
mod race;
mod return_banner;
mod rivals;
mod roster;
mod round_panel;
mod scoreboard;
mod settings;
mod sign_out;
mod signed_in;
mod tables;
mod teams;
mod time_zone;
mod wake_lock;
mod watching;
mod words;

use leptos::prelude::*;
use recess_protocol::{ErrorCode, Party, RoomCode, party_code};
use recess_words::t;

pub use applicants::requests;
pub use host_link::reminder;
pub use joining::way_to_host;
pub use progress::results;
pub use question_picker::question_picker;
pub use return_banner::return_banner;
pub use signed_in::signed_in_classes;
pub use time_zone::{fill_in as fill_in_time_zone, setting as time_zone_setting};
pub use words::question_set_name;

use self::joining::LostAccess;
use crate::api;
use crate::components::{Button, group, loading, notice, out_of_reach};
use crate::connection::{Connection, Status};
use crate::layout::page;
use crate::reactive::{afresh, live, memo_from, task};
use crate::route::{self, Route};
use crate::session::Session;

/// The `data-game` that gives a party's pages their colour.
pub const ACCENT: Option<&str> = Some("party");

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Loading,
    Unreachable,
    Missing {
        was_open: bool,
    },
    Console,
    Join(Option<LostAccess>),
    Removed,
    Banned,
    /// The device holds a pupil's place, and whoever has come by the class's code may be another.
    WhoIsIt,
    Member,
}

pub fn party_page(route: Route) -> AnyView {
    provide_context(crate::browser::music::Hush);
    let (code, token) = match route {
        Route::Party { code, token } => (code, token),
        Route::Card { code } => return card::page_with(code),
        Route::Friends => return friends::landing(),
        _ => return landing::landing(),
    };
    match code.and_then(|code| party_code(code.as_str())) {
        None => missing(false),
        Some(code) if token.is_empty() && sign_out::has_left(Session::get(), &code) => {
            after_sign_out(code)
        }
        Some(code) if token.is_empty() => party(code),
        Some(code) if untrack(|| route::parameter("host")).is_some() => {
            joining::take_over(code, token)
        }
        Some(code) if untrack(|| route::parameter("teach")).is_some() => {
            joining::accept_invitation(code, token)
        }
        Some(code) => joining::take_place(code, token),
    }
}

/// Until the server knows that a pupil has left, it would show the party as theirs.
fn after_sign_out(code: RoomCode) -> AnyView {
    let (player_id, is_told) =
        (Session::get().player_id().unwrap_or_default(), RwSignal::new(false));
    task(async move {
        match sign_out::tell_server(&player_id).await {
            Ok(()) => is_told.set(true),
            Err(_) => route::replace("card"),
        }
    });
    afresh(move || match is_told.get() {
        true => untrack(|| party(code.clone())),
        false => untrack(|| page(t!(party_title), ACCENT, loading())),
    })
}

fn party(code: RoomCode) -> AnyView {
    let latest_race = RwSignal::new(None);
    let connection = Connection::<Party>::open(code, move |event| {
        if let Ok(race) = api::read(&event["race"]) {
            latest_race.set(Some(race));
        }
    });
    race::provide(connection, latest_race);
    let is_refused = move |code| connection.refusal().is_some_and(|error| error.code == code);
    let scene =
        memo_from(move |before| match (&*connection.document.read(), connection.status()) {
            (party, Status::Missing) => Scene::Missing { was_open: party.is_some() },
            (_, Status::Reconnecting) if is_refused(ErrorCode::Forbidden) => Scene::Banned,
            // This address has tried too many wrong codes. Joining makes a guest, who has their own
            // limit.
            (None, Status::Reconnecting) if is_refused(ErrorCode::RateLimited) => Scene::Join(None),
            (None, Status::Reconnecting) => Scene::Unreachable,
            (None, _) if connection.session.is_unreachable.get() => Scene::Unreachable,
            (None, _) => Scene::Loading,
            (Some(party), _) if party.host && route::parameter("play").is_none() => Scene::Console,
            (Some(party), _) if party.removed => Scene::Removed,
            (Some(party), _) if party.member.is_none() => {
                Scene::Join(loss(connection, before, party.host))
            }
            (Some(party), _)
                if party.class
                    && route::parameter("play").is_none()
                    && !matches!(before, Some(Scene::Join(_) | Scene::Member)) =>
            {
                Scene::WhoIsIt
            }
            _ => Scene::Member,
        });
    afresh(move || {
        let scene = scene.get();
        untrack(|| match scene {
            Scene::Loading => page(t!(party_title), ACCENT, loading()),
            Scene::Unreachable => page(t!(party_offline_title), ACCENT, out_of_reach()),
            Scene::Missing { was_open } => missing(was_open),
            Scene::Console => console::console(connection),
            Scene::Join(loss) => joining::join_page(connection, loss),
            Scene::Removed => {
                let detail = t!(party_removed_detail);
                page(
                    t!(party_title),
                    ACCENT,
                    notice(
                        "full",
                        t!(party_removed),
                        detail,
                        vec![group(
                            "stack",
                            vec![
                                joining::played_before(connection),
                                Button::new(t!(go_to_lobby)).to("./"),
                            ],
                        )],
                    ),
                )
            }
            Scene::Banned => {
                let reason =
                    connection.refusal().map(|error| error.message.to_string()).unwrap_or_default();
                page(t!(party_title), ACCENT, notice("full", t!(party_banned), reason, Vec::new()))
            }
            Scene::WhoIsIt => signed_in::who_is_it(connection),
            Scene::Member => {
                // A pupil who has just been let in is not asked who they are after a reload.
                if connection.see(|party| party.class) && route::parameter("play").is_none() {
                    route::replace(&format!("party/{}?play", connection.code.get_value()));
                }
                // On a shared device, another tab may sign the next pupil in.
                let place = memo_from(move |before: Option<&Option<String>>| {
                    connection.document.read().as_ref()?.member.clone().or_else(|| before?.clone())
                });
                afresh(move || place.with(|_| untrack(|| member::member_page(connection))))
            }
        })
    })
}

/// Why someone who was in the party is now asked to join it.
fn loss(
    connection: Connection<Party>,
    before: Option<&Scene>,
    is_host: bool,
) -> Option<LostAccess> {
    match before.filter(|_| !is_host)? {
        Scene::Join(loss) => *loss,
        Scene::Console | Scene::Member if connection.session.player_id().is_none() => {
            Some(LostAccess::Login)
        }
        Scene::Console => Some(LostAccess::Hosting),
        Scene::Member => Some(LostAccess::Place),
        _ => None,
    }
}

fn reconnecting_note(connection: Connection<Party>) -> AnyView {
    live(move || {
        (connection.status() == Status::Reconnecting)
            .then(|| crate::components::words("note", t!(party_reconnecting)))
    })
}

fn missing(was_open: bool) -> AnyView {
    let (title, detail) = if was_open {
        (t!(party_deleted), t!(party_deleted_detail))
    } else {
        (t!(party_missing), t!(party_missing_detail))
    };
    let next_steps = vec![
        Button::primary(t!(party_type_code)).icon("key").to("join"),
        Button::new(t!(pick_a_game)).to("./"),
    ];
    page(t!(party_missing_title), ACCENT, notice("missing", title, detail, next_steps))
}
