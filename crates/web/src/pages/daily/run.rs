//! Playing one of the day's games. Only a press of its button spends an attempt, never an address.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Daily, DailyRun, StartDaily};
use recess_rules::GameInfo;
use serde::{Deserialize, Serialize};

use crate::browser::storage::Stored;
use crate::components::{Button, Toast, copy_box, fetched, group, grouped, outdated, words};
use crate::lazy::page_from;
use crate::reactive::{effect, live};
use crate::session::Session;
use crate::tick_host::{Assignment, Attempt, Outro};
use crate::{api, games, route};

/// What the server last dealt, kept so that a reload carries on with it.
#[derive(Clone, Serialize, Deserialize)]
struct Dealt {
    run: DailyRun,
    player_id: Option<String>,
}

fn stored(game_id: &str) -> Stored {
    Stored::for_game(game_id, "daily")
}

thread_local! {
    /// For a browser that refuses storage.
    static IN_HAND: std::cell::RefCell<Option<(&'static str, Dealt)>> = const { std::cell::RefCell::new(None) };
}

fn dealt(game_id: &str) -> Option<Dealt> {
    let in_hand = IN_HAND.with_borrow(Clone::clone).filter(|(id, _)| *id == game_id);
    stored(game_id).read().or(in_hand.map(|(_, dealt)| dealt))
}

pub fn address(game_id: &str) -> String {
    format!("daily?play={game_id}")
}

pub fn can_carry_on(game_id: &str, run_id: &str) -> bool {
    dealt(game_id).is_some_and(|dealt| dealt.run.id.as_deref() == Some(run_id))
}

/// It waits for the game's part, so that an attempt is never spent on a game that cannot load.
pub fn start_button(button: Button, game_id: &'static str) -> AnyView {
    let (session, toast, is_starting) = (Session::get(), Toast::get(), RwSignal::new(false));
    effect(move || {
        let pages = is_starting.get().then(|| games::pages(game_id)?.get())??;
        let (request, player_id) =
            (api::body(&StartDaily { options: pages.chosen_options() }), session.player_id());
        spawn_local(async move {
            match api::post(&format!("daily/{game_id}/runs"), player_id.as_deref(), &request).await
            {
                Ok(run) => {
                    let dealt = Dealt { run, player_id };
                    stored(game_id).write(&dealt);
                    IN_HAND.set(Some((game_id, dealt)));
                    route::go(&address(game_id));
                }
                Err(error) => toast.show(error.message),
            }
            is_starting.try_set(false);
        });
        Some(())
    });
    button.off_when(move || is_starting.get()).on_press(move || is_starting.set(true))
}

/// `None` if nothing has been dealt for it.
pub fn run_page(game_id: &str) -> Option<AnyView> {
    let (game, Dealt { run, player_id }) = (games::info(game_id)?, dealt(game_id)?);
    if run.rules_version > game.rules_version {
        return Some(outdated(
            "Recess has been updated",
            "Reload the page to play. Your try is waiting.",
        ));
    }
    let hurry = "This is your one try today. It waits for a few minutes at most.";
    let attempt = run.id.zip(player_id).map(|(run_id, player_id)| Attempt {
        run_id,
        player_id,
        hurry,
        is_time_up: None,
    });
    let (counts, day_started_at_ms) = (attempt.is_some(), run.day_started_at_ms);
    let assignment = Assignment {
        level_id: run.preset,
        seed: run.seed,
        options: run.options,
        attempt,
        subtitle: if counts { "Daily challenge" } else { "Unranked · Daily challenge" }
            .to_owned()
            .into(),
        back: ("Daily challenge", "daily".into()),
        rival: None,
        outro: Callback::new(move |outro| {
            if counts {
                counted(game, day_started_at_ms, outro)
            } else {
                practice(game, day_started_at_ms, outro)
            }
        }),
    };
    Some(page_from(games::pages(game_id)?, move |pages| {
        pages.assigned_run(assignment.clone()).into_any()
    }))
}

fn counted(
    game: &'static GameInfo,
    day_started_at_ms: i64,
    Outro { delivery, .. }: Outro,
) -> Vec<AnyView> {
    let standing = move || match delivery.get() {
        None => words("own-standing", "Checking your score…"),
        Some(Err(error)) if api::is_passing(&error) => words(
            "own-standing",
            "We cannot reach the server. Your run is safe here, and we will keep trying.",
        ),
        Some(Err(error)) => words("own-standing", format!("Not counted. {error}")),
        Some(Ok(run)) => {
            let place = run
                .rank
                .map(|rank| format!(" You are number {} today.", grouped(rank)))
                .unwrap_or_default();
            let share = untrack(|| {
                fetched(
                    || "daily".into(),
                    move |daily: Daily| {
                        share_box(game, day_started_at_ms, run.score, Some(daily.streak))
                    },
                )
            });
            group("stack", vec![words("own-standing", format!("Replay-checked.{place}")), share])
        }
    };
    vec![
        view! { <div role="status">{live(standing)}</div> }.into_any(),
        Button::primary("Today’s games and boards").to("daily"),
    ]
}

fn practice(
    game: &'static GameInfo,
    day_started_at_ms: i64,
    Outro { score, again, .. }: Outro,
) -> Vec<AnyView> {
    let ways_on = vec![
        Button::primary("Play again").icon("again").on_press(move || again.run(())),
        Button::new("Today’s games and boards").to("daily"),
        Session::get()
            .me
            .get()
            .is_none_or(|me| me.guest)
            .then(|| Button::new("Make an account").to("signup?back=daily"))
            .into_any(),
    ];
    let note =
        words("own-standing", "Unranked. Only an account’s first try is on the day’s board.");
    vec![note, share_box(game, day_started_at_ms, score, None), group("actions", ways_on)]
}

/// With no streak, it was practice.
pub fn share_box(
    game: &GameInfo,
    day_started_at_ms: i64,
    score: u32,
    streak: Option<u32>,
) -> AnyView {
    let day = String::from(js_sys::Date::new(&(day_started_at_ms as f64).into()).to_iso_string());
    let streak = streak.map_or("unranked".into(), |days| format!("{days}-day streak"));
    let link = Session::get().address_for_others("daily");
    let text = format!(
        "Recess daily {}: {} at {} ({streak}) {link}",
        day.split('T').next().unwrap_or_default(),
        grouped(score),
        game.name
    );
    copy_box("Your result, to paste into a chat", text, Button::new("Copy result"), None)
}
