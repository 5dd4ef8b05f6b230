//! The daily challenge.

mod run;

use leptos::prelude::*;
use recess_protocol::{Daily, DailyGame, Leaderboard};

use crate::components::{
    Button, Choice, art, back_link, choices, group, grouped, heading, icon, own_standing,
    standings, words,
};
use crate::layout::page;
use crate::reactive::{afresh, memo};
use crate::remote::fetched;
use crate::session::Session;
use crate::{game_list, route, stages};

pub fn daily() -> AnyView {
    let playing = memo(|| route::parameter("play"));
    afresh(move || {
        let playing = playing.get();
        untrack(|| {
            playing.and_then(|game_id| run::run_page(&game_id)).unwrap_or_else(|| {
                let body = vec![back_link("All games", "./"), fetched(|| "daily".into(), today)];
                page("Daily challenge", Some("daily"), body.into_any())
            })
        })
    })
}

/// These need no account, and have no board.
fn for_everyone() -> Vec<AnyView> {
    let offered = game_list::offered(Session::get());
    let games = stages::daily::GAMES
        .into_iter()
        .filter(|(id, _)| offered.iter().any(|game| game.id == *id));
    games
        .map(|(id, name)| {
            Button::new(name).icon("flame").to(stages::level_link(id, stages::daily::LEVEL))
        })
        .collect()
}

fn today(daily: Daily) -> AnyView {
    let has_account = Session::get().me.get().is_some_and(|me| !me.guest && !me.bot);
    let minutes = daily.ends_in_ms / 60_000;
    let standing = if has_account {
        view! { <p class="streak">{icon("flame")}<b>{daily.streak}</b>" day streak"</p> }.into_any()
    } else {
        view! {
            <p class="note">
                "Anyone can practise, on games that are dealt differently. To play the day’s own, be on its board and build a streak, "
                <a href="login?back=daily">"log in"</a>" or "
                <a href="signup?back=daily">"make an account"</a>" first."
            </p>
        }.into_any()
    };
    let days_ago = RwSignal::new(0);
    let day =
        |(ago, name)| Choice::new(name, move || days_ago.get() == ago, move || days_ago.set(ago));
    let cards: Vec<_> =
        daily.games.iter().filter_map(|game| card(&daily, game, has_account)).collect();
    view! {
        <div class="stack">
            <section class="panel banner-panel">
                {art("card-daily", "poster")} <div class="stack">
                    <h1>"Daily challenge"</h1>
                    <p>
                        {format!(
                            "Every account gets the same games today, and only its first try counts. New ones come in {}h {}m.",
                            minutes / 60,
                            minutes % 60,
                        )}
                    </p>
                    {standing}
                </div>
            </section>
            <div class="dailies">{cards}</div>
            {group("actions", for_everyone())}
            <section class="panel stack full">
                {heading("Leaderboards")}
                {choices("Day", [(0, "Today"), (1, "Yesterday")].map(day).into())}
                {group(
                    "dailies",
                    daily.games.iter().filter_map(|game| board(game, days_ago)).collect(),
                )}
            </section>
        </div>
    }
    .into_any()
}

fn card(daily: &Daily, game: &DailyGame, has_account: bool) -> Option<AnyView> {
    let (info, mut parts) = (game_list::info(&game.game)?, Vec::new());
    let try_of_day = has_account.then_some(daily.day_started_at_ms);
    match (&game.attempt, game.score) {
        (None, _) => {
            parts.push(run::start_button(
                Button::primary("Play").icon("play"),
                info.id,
                try_of_day,
            ));
            let warm_up = view! {
                <p class="hint">
                    "Pressing Play spends today’s try. "
                    <a href=format!("play/{}", info.id)>"Warm up first"</a>
                </p>
            };
            parts.extend(has_account.then(|| warm_up.into_any()));
        }
        (Some(id), None) if game.open && run::can_carry_on(info.id, id) => {
            parts.push(Button::primary("Carry on").icon("play").to(run::address(info.id)));
        }
        (Some(_), None) if game.open && run::is_unanswered(info.id, daily.day_started_at_ms) => {
            let carry_on = Button::primary("Carry on").icon("play");
            parts.push(run::start_button(carry_on, info.id, try_of_day));
        }
        (Some(_), score) => {
            parts.push(words(
                "own-standing",
                score.map_or("Today’s try was started, but not finished.".into(), |score| {
                    format!("You scored {} today.", grouped(score))
                }),
            ));
            parts.extend(score.map(|score| {
                run::share_box(info, daily.day_started_at_ms, score, Some(daily.streak))
            }));
            parts.push(run::start_button(Button::new("Practise").icon("again"), info.id, None));
        }
    }
    let card = view! {
        <section class="panel stack daily-card" data-game=info.id aria-label=info.name>
            <header>{art(&format!("card-{}", info.id), "poster")}{heading(info.name)}</header>
            {parts}
        </section>
    };
    Some(card.into_any())
}

fn board(game: &DailyGame, days_ago: RwSignal<u32>) -> Option<AnyView> {
    let info = game_list::info(&game.game)?;
    let draw = move |board: Leaderboard| {
        if board.entries.is_empty() {
            return words("hint", "No scores here.");
        }
        let own = board.me.as_ref().map(|me| words("hint", own_standing(me, &board, "Score")));
        group("stack", [standings(&board, "Score")].into_iter().chain(own).collect())
    };
    let rows = fetched(
        move || format!("daily/{}/leaderboard?limit=10&days_ago={}", info.id, days_ago.get()),
        draw,
    );
    Some(
        view! {
            <section class="stack daily-board" data-game=info.id>
                <h3>{info.name}</h3>
                {rows}
            </section>
        }
        .into_any(),
    )
}
