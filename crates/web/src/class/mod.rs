//! A teacher's pages for a class. Unlike the host's screen, they are not for the projector.

mod assignments;
mod cards;
mod import;
mod privacy;
mod pupils;
mod questions;
mod report;
mod settings;
mod upload;

use leptos::prelude::*;
use recess_protocol::{Party, RoomCode, party_code};

use self::cards::FreshCards;
use crate::components::{Button, back_link, loading, notice, out_of_reach, tab};
use crate::connection::{Connection, Status};
use crate::layout::{missing, page};
use crate::party::{self, ACCENT};
use crate::reactive::{afresh, bound, live, memo};
use crate::route::{self, Route};

type Tab = (&'static str, &'static str, fn(Connection<Party>) -> AnyView);

const TABS: [Tab; 5] = [
    ("pupils", "Pupils", pupils::tab),
    ("work", "Assignments", assignments::tab),
    ("questions", "Questions", questions::tab),
    ("report", "Report", report::tab),
    ("settings", "Settings", settings::tab),
];

pub fn class_page(route: Route) -> AnyView {
    match route {
        Route::Class(code) => {
            code.and_then(|code| party_code(code.as_str())).map_or_else(missing, class)
        }
        _ => privacy::privacy_page(),
    }
}

fn class(code: RoomCode) -> AnyView {
    let connection = Connection::<Party>::open(code.clone(), |_| {});
    let state = memo(move || {
        (
            connection.document.read().as_ref().map(|party| party.host),
            connection.status() == Status::Missing,
        )
    });
    let is_away = memo(move || connection.status() == Status::Reconnecting);
    afresh(move || {
        let body = match state.get() {
            (_, true) => return untrack(missing),
            (Some(true), _) => untrack(|| desk(connection)),
            (Some(false), _) => {
                let ways = vec![
                    Button::primary("Log in").to(format!("login?back=party/{code}/class")),
                    Button::new("I am a pupil").to(format!("party/{code}")),
                ];
                notice(
                    "full",
                    "This page is for the class’s teachers",
                    "Log in, or open the host link that you saved.",
                    ways,
                )
            }
            (None, _) if is_away.get() => out_of_reach(),
            (None, _) => loading(),
        };
        untrack(|| page("Class", ACCENT, body))
    })
}

fn desk(connection: Connection<Party>) -> AnyView {
    party::fill_in_time_zone(connection);
    let (code, fresh) = (connection.code.get_value(), FreshCards::provide(connection));
    let name =
        connection.watch(|party| party.name.clone().unwrap_or(format!("Party {}", party.code)));
    let current = memo(|| {
        let wanted = route::parameter("tab");
        TABS.iter().position(|(id, ..)| Some(*id) == wanted.as_deref()).unwrap_or(0)
    });
    let tabs = move || {
        let link = |(index, (id, label, _)): (usize, Tab)| {
            tab(
                label,
                format!("party/{}/class?tab={id}", connection.code.get_value()),
                index == current.get(),
            )
        };
        TABS.into_iter().enumerate().map(link).collect_view()
    };
    let has_fresh_cards = memo(move || fresh.has_any());
    let body = move || match (has_fresh_cards.get(), TABS[current.get()]) {
        (true, ("pupils", ..)) => untrack(|| fresh.sheet(connection)),
        (_, (.., draw)) => untrack(|| draw(connection)),
    };
    view! {
        <div class="stack class-desk">
            <div class="stack screen-only">
                {back_link("Your classes", "party")} <header class="class-head">
                    <h1>
                        <bdi>{bound(move || name.get())}</bdi>
                    </h1>
                    {Button::primary("Start a lesson").icon("screen").to(format!("party/{code}"))}
                </header> {party::reminder(connection)} {party::requests(connection)}
                <nav class="class-tabs" aria-label="Class">
                    {live(tabs)}
                </nav>
            </div>
            {afresh(body)}
        </div>
    }
    .into_any()
}
