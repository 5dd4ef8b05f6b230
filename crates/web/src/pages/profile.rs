//! A player's record, ratings, best scores, rivals and recent games.

use leptos::prelude::*;
use recess_protocol::{
    Best, GameRecord, HeadToHead, MatchResult, PastMatch, PastRun, PlayerLabel, Profile, Record,
};
use recess_words::{number, t};

use crate::browser::{attention, time};
use crate::components::{
    Axis, Button, art, avatar_of, back_link, chart, group, heading, player_link, rank, replay_link,
    table, words,
};
use crate::game_list;
use crate::layout::page;
use crate::remote::fetched;

pub fn profile(id: &str) -> AnyView {
    let path = format!("players/{id}");
    page(
        t!(profile_title),
        None,
        group(
            "wide",
            vec![back_link(t!(page_all_games), "./"), fetched(move || path.clone(), draw)],
        ),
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
    list(
        t!(profile_best_scores),
        &[t!(profile_rank), t!(profile_game), t!(board_score)],
        profile.bests.iter().map(best).collect(),
    );
    let rivals = profile.head_to_head.iter().map(|one| rival(one, link)).collect();
    list(
        t!(profile_head_to_head),
        &[
            t!(profile_against),
            t!(profile_won_column),
            t!(profile_lost_column),
            t!(profile_drawn_column),
        ],
        rivals,
    );
    let matches = profile.matches.iter().map(|one| past_match(one, link)).collect();
    list(
        t!(profile_recent_matches),
        &[t!(profile_result), t!(profile_against), t!(profile_game)],
        matches,
    );
    list(
        t!(profile_recent_runs),
        &[t!(profile_game), t!(board_score)],
        profile.runs.iter().map(past_run).collect(),
    );
    if sections.len() == 1 {
        let pick = Button::primary(t!(pick_a_game)).to("./");
        let parts = vec![art("scene-waiting", "scene"), words("", t!(profile_empty)), pick];
        sections = vec![group("empty", parts)];
    }
    view! {
        <section class="panel stack">
            <div class="inviter">
                {avatar_of(&profile.player)} <h1>
                    <bdi>{profile.player.name}</bdi>
                </h1> {profile.guest.then(|| words("tag", t!(profile_guest)))}
                {profile.player.bot.then(|| words("tag", t!(bot)))}
            </div>
            {sections}
        </section>
    }
    .into_any()
}

fn game_record(game: &GameRecord) -> AnyView {
    let Record { wins, losses, draws } = game.record;
    let rating = game.ratings.last().map(|rating| {
        t!(profile_rating, rating = rating.to_string(), is_provisional = game.provisional)
    });
    let (record, rating) = match game_list::is_for_two(&game.game) {
        true => (
            t!(profile_record_with_draws, wins, losses, draws),
            rating.unwrap_or(t!(profile_no_rating).into()),
        ),
        false => (t!(profile_record, wins, losses), String::new()),
    };
    view! {
        <article class="record" data-game=game.game.clone()>
            {art(&format!("card-{}", game.game), "")}
            <div>
                {heading(game_list::name_of(&game.game))} {words("", record)}
                {words("hint", rating)}
            </div>
            {chart(t!(profile_rating_chart), &game.ratings, Axis::Fitted)}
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
            .chain([wins, losses, draws].map(|count| words("score", number(count))))
            .collect(),
    )
}

fn past_match(
    past: &PastMatch,
    link: impl Fn(&PlayerLabel) -> AnyView,
) -> (&'static str, Vec<AnyView>) {
    let result = match past.result {
        MatchResult::Win => words("tag won", t!(profile_won)),
        MatchResult::Loss => words("tag", t!(profile_lost)),
        MatchResult::Draw => words("tag", t!(profile_drew)),
        MatchResult::Abandoned => words("tag", t!(profile_unfinished)),
    };
    let change = match past.rating_change {
        _ if !past.counted && past.result != MatchResult::Abandoned => {
            t!(profile_not_counted).into()
        }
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
                (None, Some(place)) => words("hint", t!(profile_circle_place, place)),
                (None, None) => words("hint", t!(profile_played_alone)),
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
        vec![rank(best.rank, best.score > 0), board.into_any(), words("score", number(best.score))],
    )
}

fn past_run(run: &PastRun) -> (&'static str, Vec<AnyView>) {
    let game = words("", game_list::title(&run.game, Some(&run.preset)));
    let played = group("", vec![game, words("hint when", time::short_date(run.ended_at_ms))]);
    (
        "",
        vec![
            played,
            group("with-replay", vec![words("score", number(run.score)), replay_link(&run.id)]),
        ],
    )
}
