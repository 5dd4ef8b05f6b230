//! A teacher's pages for a class. Unlike the host's screen, they are not for the projector.

mod assignments;
mod cards;
mod import;
mod privacy;
mod pupils;
mod question_editor;
mod questions;
mod report;
mod settings;
mod upload;

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Party, RoomCode, Stage, party_code};
use recess_words::{Key, keys, t};
use serde_json::json;

use self::cards::FreshCards;
use crate::components::{Button, back_link, loading, notice, out_of_reach, tab, words};
use crate::connection::{Connection, Status};
use crate::layout::{missing, page};
use crate::party::{self, ACCENT};
use crate::reactive::{afresh, bound, live, memo};
use crate::route::{self, Route};

type Tab = (&'static str, Key, fn(Connection<Party>) -> AnyView);

const TABS: [Tab; 5] = [
    ("pupils", keys::class_pupils, pupils::tab),
    ("work", keys::class_assignments, assignments::tab),
    ("questions", keys::class_questions, questions::tab),
    ("report", keys::class_report, report::tab),
    ("settings", keys::class_settings, settings::tab),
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
                    untrack(|| party::way_to_host(connection)),
                    Button::primary(t!(log_in)).to(format!("login?back=party/{code}/class")),
                    Button::new(t!(class_i_am_a_pupil)).to(format!("party/{code}")),
                ];
                notice("full", t!(class_for_teachers), t!(class_for_teachers_detail), ways)
            }
            (None, _) if is_away.get() => out_of_reach(),
            (None, _) => loading(),
        };
        untrack(|| page(t!(class_title), ACCENT, body))
    })
}

/// If the last lesson has ended, its podium gives way to a new meeting.
fn start_lesson(connection: Connection<Party>) -> AnyView {
    let is_starting = RwSignal::new(false);
    let start = move || {
        let (address, toast) = (format!("party/{}", connection.code.get_value()), connection.toast);
        if untrack(|| connection.see(|party| party.stage != Stage::Over)) {
            return route::go(&address);
        }
        is_starting.set(true);
        let meeting = connection.request("meetings", json!({}));
        spawn_local(async move {
            match meeting.await {
                Ok(()) => route::go(&address),
                Err(error) => toast.show(error.message.into()),
            }
            is_starting.try_set(false);
        });
    };
    let button = Button::primary(t!(class_start_lesson)).icon("screen");
    button.off_when(move || is_starting.get()).on_press(start)
}

fn desk(connection: Connection<Party>) -> AnyView {
    party::fill_in_time_zone(connection);
    let (code, fresh) = (connection.code.get_value(), FreshCards::provide(connection));
    let name = connection.watch(|party| {
        party.name.clone().unwrap_or(t!(class_unnamed, code = party.code.to_string()))
    });
    let current = memo(|| {
        let wanted = route::parameter("tab");
        TABS.iter().position(|(id, ..)| Some(*id) == wanted.as_deref()).unwrap_or(0)
    });
    let tabs = move || {
        let link = |(index, (id, label, _)): (usize, Tab)| {
            tab(
                label.text(),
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
                {back_link(t!(class_your_classes), "party")} <header class="class-head">
                    <div>
                        <h1>
                            <bdi>{bound(move || name.get())}</bdi>
                        </h1>
                        {words("hint", t!(class_code, code = code.as_str()))}
                    </div>
                    {start_lesson(connection)}
                </header> {party::reminder(connection)} {party::requests(connection)}
                <nav class="class-tabs" aria-label=t!(class_title)>
                    {live(tabs)}
                </nav>
            </div>
            {afresh(body)}
        </div>
    }
    .into_any()
}
