//! The daily challenge.

mod run;

use leptos::prelude::*;
use recess_protocol::{Daily, DailyGame, Leaderboard};
use recess_words::t;

use crate::components::{
    Button, Choice, GAPS, Measure, art, back_link, choices, group, heading, icon, own_standing,
    standings, weave, words,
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
                let body =
                    vec![back_link(t!(page_all_games), "./"), fetched(|| "daily".into(), today)];
                page(t!(daily_title), Some("daily"), body.into_any())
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
        let days = view! { <b>{daily.streak}</b> }.into_any();
        let streak = weave(t!(daily_streak, days = GAPS[0], count = daily.streak), vec![days]);
        view! { <p class="streak">{icon("flame")}{streak}</p> }.into_any()
    } else {
        let links = vec![
            link("login?back=daily".into(), t!(daily_log_in_link)),
            link("signup?back=daily".into(), t!(daily_sign_up_link)),
        ];
        let note = weave(t!(daily_needs_account, log_in = GAPS[0], sign_up = GAPS[1]), links);
        view! { <p class="note">{note}</p> }.into_any()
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
                    <h1>{t!(daily_title)}</h1>
                    <p>{t!(daily_about, hours = minutes / 60, minutes = minutes % 60)}</p>
                    {standing}
                </div>
            </section>
            <div class="dailies">{cards}</div>
            {group("actions", for_everyone())}
            <section class="panel stack full">
                {heading(t!(board_leaderboards))}
                {choices(
                    t!(daily_day),
                    [(0, t!(board_today)), (1, t!(daily_yesterday))].map(day).into(),
                )}
                {group(
                    "dailies",
                    daily.games.iter().filter_map(|game| board(game, days_ago)).collect(),
                )}
            </section>
        </div>
    }
    .into_any()
}

fn link(href: String, label: &'static str) -> AnyView {
    view! { <a href=href>{label}</a> }.into_any()
}

fn card(daily: &Daily, game: &DailyGame, has_account: bool) -> Option<AnyView> {
    let (info, mut parts) = (game_list::info(&game.game)?, Vec::new());
    let try_of_day = has_account.then_some(daily.day_started_at_ms);
    match (&game.attempt, game.score) {
        (None, _) => {
            parts.push(run::start_button(
                Button::primary(t!(play)).icon("play"),
                info.id,
                try_of_day,
            ));
            let warm_up = link(format!("play/{}", info.id), t!(daily_warm_up));
            let warm_up = weave(t!(daily_spends_try, link = GAPS[0]), vec![warm_up]);
            let warm_up = view! { <p class="hint">{warm_up}</p> };
            parts.extend(has_account.then(|| warm_up.into_any()));
        }
        (Some(id), None) if game.open && run::can_carry_on(info.id, id) => {
            parts.push(Button::primary(t!(page_carry_on)).icon("play").to(run::address(info.id)));
        }
        (Some(_), None) if game.open && run::is_unanswered(info.id, daily.day_started_at_ms) => {
            let carry_on = Button::primary(t!(page_carry_on)).icon("play");
            parts.push(run::start_button(carry_on, info.id, try_of_day));
        }
        (Some(_), score) => {
            parts.push(words(
                "own-standing",
                score.map_or(t!(daily_unfinished).into(), |score| {
                    t!(daily_you_scored, score = score)
                }),
            ));
            parts.extend(score.map(|score| {
                run::share_box(info, daily.day_started_at_ms, score, Some(daily.streak))
            }));
            parts.push(run::start_button(
                Button::new(t!(daily_practise)).icon("again"),
                info.id,
                None,
            ));
        }
    }
    let card = view! {
        <section class="panel stack daily-card" data-game=info.id aria-label=info.name.text()>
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
            return words("hint", t!(daily_no_scores));
        }
        let measure = Measure::Score(t!(board_score));
        let own = board.me.as_ref().map(|me| words("hint", own_standing(me, &board, measure)));
        group("stack", [standings(&board, measure)].into_iter().chain(own).collect())
    };
    let rows = fetched(
        move || format!("daily/{}/leaderboard?limit=10&days_ago={}", info.id, days_ago.get()),
        draw,
    );
    Some(
        view! {
            <section class="stack daily-board" data-game=info.id>
                <h3>{info.name.text()}</h3>
                {rows}
            </section>
        }
        .into_any(),
    )
}
