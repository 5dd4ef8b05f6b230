//! A player's record, ratings, rivals and recent matches.

use leptos::prelude::*;
use recess_protocol::{GameRecord, HeadToHead, MatchResult, PastMatch, Profile, Record};

use crate::browser::{attention, time};
use crate::components::{
    Button, art, avatar, back_link, fetched, group, heading, page, player_link, table, words,
};
use crate::games;

const CHART_WIDTH: i64 = 300;
const CHART_HEIGHT: i64 = 90;

pub fn profile(id: &str) -> AnyView {
    let path = format!("players/{id}");
    page(
        "Profile",
        None,
        group("wide", vec![back_link("All games", "./"), fetched(move || path.clone(), draw)]),
    )
}

fn draw(profile: Profile) -> AnyView {
    attention::set_title(&profile.player.name);
    let sections = if profile.recent.is_empty() {
        vec![group(
            "empty",
            vec![
                art("scene-waiting", "scene"),
                words("", "No finished matches yet."),
                Button::primary("Pick a game").to("./"),
            ],
        )]
    } else {
        vec![
            group("records", profile.games.iter().map(game_record).collect()),
            heading("Head to head"),
            table(
                "Head to head",
                &["Against", "Won", "Lost", "Drawn"],
                profile.head_to_head.iter().map(rival).collect(),
            ),
            heading("Recent matches"),
            table(
                "Recent matches",
                &["Result", "Against", "Game"],
                profile.recent.iter().map(past_match).collect(),
            ),
        ]
    };
    view! {
        <section class="panel stack">
            <div class="inviter">
                {avatar(&profile.player.id)}
                <h1><bdi>{profile.player.name}</bdi></h1>
                {profile.guest.then(|| words("tag", "Guest"))}
            </div>
            {sections}
        </section>
    }
    .into_any()
}

fn game_record(game: &GameRecord) -> AnyView {
    let Record { wins, losses, draws } = game.record;
    let rating = game.ratings.last().map(|rating| {
        format!("Rating {rating}{}", if game.provisional { " (provisional)" } else { "" })
    });
    view! {
        <article class="record" data-game=game.game.clone()>
            {art(&format!("card-{}", game.game), "")}
            <div>
                {heading(games::name_of(&game.game))}
                {words("", format!("{wins} won, {losses} lost, {draws} drawn"))}
                {words("hint", rating.unwrap_or("No rating yet".into()))}
            </div>
            {chart(&game.ratings)}
        </article>
    }
    .into_any()
}

fn chart(ratings: &[i64]) -> Option<AnyView> {
    let (&lowest, &highest) = (ratings.iter().min()?, ratings.iter().max()?);
    let (steps, spread) = ((ratings.len() as i64 - 1).max(1), (highest - lowest).max(1));
    let point = |(step, rating): (i64, &i64)| {
        format!("{},{} ", step * CHART_WIDTH / steps, (highest - rating) * CHART_HEIGHT / spread)
    };
    let line: String = (0..).zip(ratings).map(point).collect();
    let area = format!("0,{CHART_HEIGHT} {line}{CHART_WIDTH},{CHART_HEIGHT}");
    let label = format!("Rating chart, from {} to {}", ratings.first()?, ratings.last()?);
    let chart = view! {
        <div class="chart" role="img" aria-label=label>
            {group("hint", vec![words("", highest.to_string()), words("", lowest.to_string())])}
            <svg viewBox=format!("0 0 {CHART_WIDTH} {CHART_HEIGHT}") preserveAspectRatio="none"><polygon points=area /><polyline points=line /></svg>
        </div>
    };
    Some(chart.into_any())
}

fn rival(rival: &HeadToHead) -> (&'static str, Vec<AnyView>) {
    let Record { wins, losses, draws } = rival.record;
    (
        "",
        [player_link(&rival.opponent)]
            .into_iter()
            .chain([wins, losses, draws].map(|count| words("score", count.to_string())))
            .collect(),
    )
}

fn past_match(past: &PastMatch) -> (&'static str, Vec<AnyView>) {
    let result = match past.result {
        MatchResult::Win => words("tag won", "Won"),
        MatchResult::Loss => words("tag", "Lost"),
        MatchResult::Draw => words("tag", "Drew"),
        MatchResult::Abandoned => words("tag", "Unfinished"),
    };
    let change =
        words("hint", past.rating_change.map(|change| format!("{change:+}")).unwrap_or_default());
    let game = group(
        "",
        vec![words("", games::name_of(&past.game)), words("hint", time::date(past.ended_at_ms))],
    );
    (
        "",
        vec![
            group("with-tag", vec![result, change]),
            past.opponent.as_ref().map(player_link).into_any(),
            game,
        ],
    )
}
