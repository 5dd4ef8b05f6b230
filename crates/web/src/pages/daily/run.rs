//! Playing one of the day's games. Only a press of its button spends an attempt, never an address.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Daily, DailyRun, StartDaily};
use recess_rules::GameInfo;
use recess_words::{keys, t};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::browser::storage::{Owner, Stored};
use crate::components::{Button, Toast, copy_box, group, words};
use crate::layout::outdated;
use crate::lazy::page_from;
use crate::reactive::{effect, live};
use crate::remote::fetched;
use crate::session::Session;
use crate::tick_ui::{self, Attempt, GivenRun, RunEnd, outbox};
use crate::{api, game_list, games, route};

/// What the server last dealt, kept so that a reload carries on with it.
#[derive(Clone, Serialize, Deserialize)]
struct Dealt {
    run: DailyRun,
    player_id: Option<String>,
}

fn stored(game_id: &str) -> Stored {
    Stored::for_game(game_id, "daily")
}

/// A press of Play that has had no answer. Sending it again, from any tab, gets the same run.
#[derive(Serialize, Deserialize)]
struct Asked {
    day_started_at_ms: i64,
    key: String,
    request: Value,
}

fn unanswered(game_id: &str) -> Stored {
    Stored::for_game(game_id, "daily-unanswered")
}

/// The latest deal with its game's id, for a browser whose storage is full or refused.
const IN_HAND: Stored = Stored::for_tab("daily");

fn dealt(game_id: &str) -> Option<Dealt> {
    let in_hand = IN_HAND.read().filter(|(id, _): &(String, Dealt)| id == game_id);
    match (stored(game_id).read::<Dealt>(), in_hand.map(|(_, dealt)| dealt)) {
        (Some(kept), Some(held)) if held.run.day_started_at_ms > kept.run.day_started_at_ms => {
            Some(held)
        }
        (kept, held) => kept.or(held),
    }
}

pub fn address(game_id: &str) -> String {
    format!("daily?play={game_id}")
}

pub fn can_carry_on(game_id: &str, run_id: &str) -> bool {
    dealt(game_id).is_some_and(|dealt| dealt.run.id.as_deref() == Some(run_id))
}

/// Whether the try may have been spent by a press of Play whose answer never came.
pub fn is_unanswered(game_id: &str, day_started_at_ms: i64) -> bool {
    unanswered(game_id)
        .read()
        .is_some_and(|asked: Asked| asked.day_started_at_ms == day_started_at_ms)
}

/// It waits for the game's part, so that an attempt is never spent on a game that cannot load.
/// `try_of_day` is the start of the day whose one try this is, or `None` for practice.
pub fn start_button(button: Button, game_id: &'static str, try_of_day: Option<i64>) -> AnyView {
    let (session, toast, is_starting) = (Session::get(), Toast::get(), RwSignal::new(false));
    effect(move || {
        let pages = is_starting.get().then(|| games::pages(game_id)?.get())??;
        let request = api::body(&StartDaily {
            options: pages.real_time().map(|screen| (screen.options)()).unwrap_or_default(),
        });
        spawn_local(async move {
            match deal(session, game_id, try_of_day, request).await {
                Ok(()) => route::go(&address(game_id)),
                Err(error) if outbox::awaits_login(&error) => {
                    session.refresh_until_answered().await
                }
                Err(error) => toast.show(error.message.into()),
            }
            is_starting.try_set(false);
        });
        Some(())
    });
    button.off_when(move || is_starting.get()).on_press(move || is_starting.set(true))
}

async fn deal(
    session: Session,
    game_id: &'static str,
    try_of_day: Option<i64>,
    request: Value,
) -> api::Result<()> {
    let is_the_try =
        |Dealt { run, .. }| run.id.is_some() && Some(run.day_started_at_ms) == try_of_day;
    // Another tab has started it since this page was drawn, and practice must not take its place.
    if dealt(game_id).is_some_and(is_the_try) {
        return Ok(());
    }
    let (player_id, owner) = (session.player_id(), Owner::current());
    let pending = unanswered(game_id).of(owner.clone());
    let earlier =
        pending.read().filter(|asked: &Asked| Some(asked.day_started_at_ms) == try_of_day);
    let day_started_at_ms = try_of_day.unwrap_or_default();
    let asked = earlier.unwrap_or(Asked { day_started_at_ms, key: api::new_key(), request });
    let path = format!("daily/{game_id}/runs");
    // The tab keeps a key too, for a browser that has no room for this one.
    let answer = match pending.try_set(&api::body(&asked).to_string()) {
        true => api::post_with_key(&path, player_id.as_deref(), &asked.request, &asked.key).await,
        false => api::post(&path, player_id.as_deref(), &asked.request).await,
    };
    if !answer.as_ref().is_err_and(api::is_transient) {
        pending.remove();
    }
    let dealt = Dealt { run: answer?, player_id };
    stored(game_id).of(owner.clone()).write(&dealt);
    IN_HAND.of(owner).write(&(game_id, dealt));
    Ok(())
}

/// `None` if nothing has been dealt for it.
pub fn run_page(game_id: &str) -> Option<AnyView> {
    let (game, Dealt { run, player_id }) = (game_list::info(game_id)?, dealt(game_id)?);
    if run.rules_version > game.rules_version {
        return Some(outdated(t!(daily_updated), t!(daily_reload)));
    }
    let hurry = keys::daily_hurry;
    let attempt = run.id.zip(player_id).map(|(run_id, player_id)| Attempt {
        run_id,
        player_id,
        hurry,
        party: None,
    });
    let (counts, day_started_at_ms) = (attempt.is_some(), run.day_started_at_ms);
    let given_run = GivenRun {
        level_id: run.preset,
        seed: run.seed,
        options: run.options,
        attempt,
        subtitle: if counts { t!(daily_title) } else { t!(daily_unranked_subtitle) }
            .to_owned()
            .into(),
        back: (t!(daily_title), "daily".into()),
        rival: None,
        end_view: Callback::new(move |end_view| {
            if counts {
                counted(game, day_started_at_ms, end_view)
            } else {
                practice(game, day_started_at_ms, end_view)
            }
        }),
    };
    Some(page_from(games::pages(game_id)?, move |pages| {
        pages
            .real_time()
            .and_then(|screen| tick_ui::given_page(screen, given_run.clone()))
            .into_any()
    }))
}

fn counted(
    game: &'static GameInfo,
    day_started_at_ms: i64,
    RunEnd { delivery, .. }: RunEnd,
) -> Vec<AnyView> {
    let standing = move || match delivery.get() {
        None => words("own-standing", t!(daily_checking)),
        Some(Err(error)) if api::is_transient(&error) => {
            words("own-standing", t!(daily_unreachable))
        }
        Some(Err(error)) if outbox::awaits_login(&error) => {
            words("own-standing", t!(daily_login_ended))
        }
        Some(Err(error)) => words("own-standing", t!(daily_not_counted, error = error.message)),
        Some(Ok(run)) => {
            let news = match run.rank {
                Some(place) => t!(daily_checked_with_place, place),
                None => t!(daily_checked).into(),
            };
            let share = untrack(|| {
                fetched(
                    || "daily".into(),
                    move |daily: Daily| {
                        share_box(game, day_started_at_ms, run.score, Some(daily.streak))
                    },
                )
            });
            group("stack", vec![words("own-standing", news), share])
        }
    };
    vec![
        view! { <div role="status">{live(standing)}</div> }.into_any(),
        Button::primary(t!(daily_games_and_boards)).to("daily"),
    ]
}

fn practice(
    game: &'static GameInfo,
    day_started_at_ms: i64,
    RunEnd { score, again, .. }: RunEnd,
) -> Vec<AnyView> {
    let next_steps = vec![
        Button::primary(t!(play_again)).icon("again").on_press(move || again.run(())),
        Button::new(t!(daily_games_and_boards)).to("daily"),
        Session::get()
            .me
            .get()
            .is_none_or(|me| me.guest)
            .then(|| Button::new(t!(daily_make_account)).to("signup?back=daily"))
            .into_any(),
    ];
    let note = words("own-standing", t!(daily_practice_note));
    vec![note, share_box(game, day_started_at_ms, score, None), group("actions", next_steps)]
}

/// With no streak, it was practice.
pub fn share_box(
    game: &GameInfo,
    day_started_at_ms: i64,
    score: u32,
    streak: Option<u32>,
) -> AnyView {
    let day = String::from(js_sys::Date::new(&(day_started_at_ms as f64).into()).to_iso_string());
    let day = day.split('T').next().unwrap_or_default();
    let (game, link) = (game.name, Session::get().address_for_others("daily"));
    let text = match streak {
        Some(streak) => t!(daily_share, day, score, game, streak, link),
        None => t!(daily_share_unranked, day, score, game, link),
    };
    copy_box(t!(daily_share_label), text, Button::new(t!(daily_copy_result)), None)
}
