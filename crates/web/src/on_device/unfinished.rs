//! The lobby's way back to the matches on this device. It is in the first download, so it reads
//! only the fields that it needs, and uses no game's rules.

use leptos::prelude::*;
use recess_rules::GameInfo;
use recess_words::{keys, t};
use serde_json::{Value, json};

use super::autosave::{IS_OVER, stored_match};
use crate::browser::listen;
use crate::components::{Button, Question, icon_button};
use crate::game_list;
use crate::reactive::{afresh, memo};
use crate::route::LocalOpponent;
use crate::session::Session;

const DROP: Question = Question {
    title: keys::device_drop_title,
    warning: keys::device_drop_warning,
    no: keys::device_drop_no,
    yes: keys::device_drop_yes,
};

pub fn unfinished_matches() -> AnyView {
    let (session, changed, shows_all) = (Session::get(), Trigger::new(), RwSignal::new(false));
    listen("storage", move |_| changed.notify());
    let rows = memo(move || {
        changed.track();
        // Each player has matches of their own.
        session.me.track();
        let places = game_list::offered(session).into_iter().flat_map(|game| {
            [LocalOpponent::Friend, LocalOpponent::Bot, LocalOpponent::Circle]
                .map(|kind| (game.id, kind))
        });
        places
            .filter(|&(game_id, opponent_kind)| is_unfinished(game_id, opponent_kind))
            .collect::<Vec<_>>()
    });
    afresh(move || {
        let rows = rows.get();
        if rows.is_empty() {
            return ().into_any();
        }
        let shown = if shows_all.get() { rows.len() } else { 1 };
        let more = (rows.len() > shown).then(|| {
            Button::new(t!(device_more_matches, count = rows.len() - shown))
                .on_press(move || shows_all.set(true))
        });
        let draw =
            |(game_id, opponent_kind)| Some(row(game_list::info(game_id)?, opponent_kind, changed));
        let list: Vec<_> = rows.into_iter().take(shown).filter_map(draw).collect();
        view! {
            <section class="open-rooms" aria-label=t!(device_matches)>
                <ul>{list}</ul>
                {more}
            </section>
        }
        .into_any()
    })
}

fn is_unfinished(game_id: &str, opponent_kind: LocalOpponent) -> bool {
    let kept: Value = stored_match(game_id, opponent_kind).read().unwrap_or_default();
    let has_any =
        |list: &str| kept[list].as_array().into_iter().flatten().any(|item| !item.is_null());
    kept[IS_OVER] != true && (has_any("rounds") || has_any("sealed"))
}

fn row(game: &'static GameInfo, opponent_kind: LocalOpponent, changed: Trigger) -> AnyView {
    let is_asking = RwSignal::new(false);
    let drop_match = move || {
        let stored = stored_match(game.id, opponent_kind);
        if let Some(mut kept) = stored.read::<Value>().filter(Value::is_object) {
            (kept["rounds"], kept["sealed"]) = (json!([]), json!([null, null]));
            stored.write(&kept);
        }
        changed.notify();
    };
    let kind = match opponent_kind {
        LocalOpponent::Friend => t!(device_pass_and_play),
        LocalOpponent::Bot => t!(device_against_bot),
        LocalOpponent::Circle => t!(device_circle),
    };
    let buttons = vec![
        Button::new(t!(device_carry_on)).to(opponent_kind.address(game.id)),
        icon_button(t!(device_drop), "close", move || is_asking.set(true)),
        DROP.ask(is_asking, drop_match),
    ];
    view! {
        <li data-game=game.id>
            <p>
                <b>{game.name.text()}</b>
                <small>{kind}</small>
            </p>
            {buttons}
        </li>
    }
    .into_any()
}
