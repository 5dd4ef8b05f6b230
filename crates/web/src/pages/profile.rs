//! A player's record, ratings, best scores, rivals and recent games.

use leptos::prelude::*;
use recess_protocol::{
    Best, GameRecord, HeadToHead, MatchResult, PastMatch, PastRun, PlayerLabel, Profile, Record,
};

use crate::browser::{attention, time};
use crate::components::{
    Axis, Button, art, avatar_of, back_link, chart, group, grouped, heading, player_link, rank,
    replay_link, table, words,
};
use crate::game_list;
use crate::layout::page;
use crate::remote::fetched;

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
    let records: Vec<_> = profile.games.iter().map(game_record).collect();
    let mut sections = vec![group("records", records)];
    let link =
        |player: &PlayerLabel| player_link(player, !profile.without_profile.contains(&player.id));
    let mut list = |title: &'static str, columns: &[&'static str], rows: Vec<_>| {
        if !rows.is_empty() {
            sections.extend([heading(title), table(title, columns, rows)]);
        }
    };
    list("Best scores", &["Rank", "Game", "Score"], profile.bests.iter().map(best).collect());
    let rivals = profile.head_to_head.iter().map(|one| rival(one, link)).collect();
    list("Head to head", &["Against", "Won", "Lost", "Drawn"], rivals);
    let matches = profile.matches.iter().map(|one| past_match(one, link)).collect();
    list("Recent matches", &["Result", "Against", "Game"], matches);
    list("Recent runs", &["Game", "Score"], profile.runs.iter().map(past_run).collect());
    if sections.len() == 1 {
        let pick = Button::primary("Pick a game").to("./");
        let parts = vec![art("scene-waiting", "scene"), words("", "No finished games yet."), pick];
        sections = vec![group("empty", parts)];
    }
    view! {
        <section class="panel stack">
            <div class="inviter">
                {avatar_of(&profile.player)} <h1>
                    <bdi>{profile.player.name}</bdi>
                </h1> {profile.guest.then(|| words("tag", "Guest"))}
                {profile.player.bot.then(|| words("tag", "Bot"))}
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
    let (record, rating) = match game_list::is_for_two(&game.game) {
        true => (
            format!("{wins} won, {losses} lost, {draws} drawn"),
            rating.unwrap_or("No rating yet".into()),
        ),
        false => (format!("{wins} won, {losses} lost"), String::new()),
    };
    view! {
        <article class="record" data-game=game.game.clone()>
            {art(&format!("card-{}", game.game), "")}
            <div>
                {heading(game_list::name_of(&game.game))} {words("", record)}
                {words("hint", rating)}
            </div>
            {chart("Rating chart", &game.ratings, Axis::Fitted)}
        </article>
    }
    .into_any()
}

fn rival(
    rival: &HeadToHead,
    link: impl Fn(&PlayerLabel) -> AnyView,
) -> (&'static str, Vec<AnyView>) {
    let Record { wins, losses, draws } = rival.record;
    (
        "",
        [link(&rival.opponent)]
            .into_iter()
            .chain([wins, losses, draws].map(|count| words("score", count.to_string())))
            .collect(),
    )
}

fn past_match(
    past: &PastMatch,
    link: impl Fn(&PlayerLabel) -> AnyView,
) -> (&'static str, Vec<AnyView>) {
    let result = match past.result {
        MatchResult::Win => words("tag won", "Won"),
        MatchResult::Loss => words("tag", "Lost"),
        MatchResult::Draw => words("tag", "Drew"),
        MatchResult::Abandoned => words("tag", "Unfinished"),
    };
    let change = match past.rating_change {
        _ if !past.counted && past.result != MatchResult::Abandoned => "Not counted".into(),
        Some(change) => format!("{change:+}"),
        None => String::new(),
    };
    let change = words("hint", change);
    let game = group(
        "",
        vec![
            words("", game_list::name_of(&past.game)),
            words("hint when", time::short_date(past.ended_at_ms)),
        ],
    );
    (
        "",
        vec![
            group("with-tag", vec![result, change]),
            match (&past.opponent, past.circle_place) {
                (Some(opponent), _) => link(opponent),
                (None, Some(place)) => words("hint", format!("Number {place} in a circle")),
                (None, None) => words("hint", "Played alone"),
            },
            group("with-replay", vec![game, replay_link(&past.id)]),
        ],
    )
}

fn best(best: &Best) -> (&'static str, Vec<AnyView>) {
    let href = format!("leaderboards/{}?preset={}", best.game, best.preset);
    let board = view! {
        <a class="player-link" href=href>
            {game_list::title(&best.game, Some(&best.preset))}
        </a>
    };
    (
        "",
        vec![
            rank(best.rank, best.score > 0),
            board.into_any(),
            words("score", grouped(best.score)),
        ],
    )
}

fn past_run(run: &PastRun) -> (&'static str, Vec<AnyView>) {
    let game = words("", game_list::title(&run.game, Some(&run.preset)));
    let played = group("", vec![game, words("hint when", time::short_date(run.ended_at_ms))]);
    (
        "",
        vec![
            played,
            group("with-replay", vec![words("score", grouped(run.score)), replay_link(&run.id)]),
        ],
    )
}
