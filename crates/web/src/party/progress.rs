//! One player's results, over all of a party's meetings.

use leptos::prelude::*;
use recess_protocol::numbers::per_cent;
use recess_protocol::{Party, PastResult, PastResults};
use recess_words::{number, t};

use super::words::mark;
use crate::browser::time;
use crate::components::{Axis, chart, group, replay_link, table, words};
use crate::connection::Connection;
use crate::game_list;
use crate::remote::fetched;

pub fn results(connection: Connection<Party>, member: String) -> AnyView {
    let path = connection.path(&format!("members/{member}/results"));
    fetched(
        move || path.clone(),
        |PastResults { results }| {
            if results.is_empty() {
                return words("hint", t!(party_no_results));
            }
            let rows = table(
                t!(party_results_over_time),
                &[t!(party_column_game), t!(party_column_result), t!(party_column_points)],
                results.iter().rev().map(row).collect(),
            );
            group("stack", speed_charts(&results).into_iter().chain([rows]).collect())
        },
    )
}

/// One for each typing game, since their speeds do not compare.
fn speed_charts(results: &[PastResult]) -> Vec<AnyView> {
    let mut games: Vec<&str> = results.iter().map(|result| result.game.as_str()).collect();
    games.sort_unstable();
    games.dedup();
    let chart_of = |game: &str| {
        let speeds: Vec<i64> = results
            .iter()
            .filter(|result| result.game == game)
            .filter_map(|result| Some(result.mark.kph?.into()))
            .collect();
        let title = t!(party_speed_chart, game = game_list::name_of(game));
        let chart = chart(&title, &speeds, Axis::FromZero).filter(|_| speeds.len() > 1)?;
        Some(group("", vec![words("hint", title), chart]))
    };
    games.into_iter().filter_map(chart_of).collect()
}

fn row(result: &PastResult) -> (&'static str, Vec<AnyView>) {
    let game = vec![
        words("", game_list::title(&result.game, result.preset.as_deref())),
        words("hint", time::short_date(result.ended_at_ms)),
    ];
    let game = vec![group("", game), result.replay.as_deref().map(replay_link).into_any()];
    let figures = match (result.mark.kph, result.mark.accuracy_per_mille.map(per_cent)) {
        (Some(kph), Some(share)) => t!(party_kph_accurate, kph, share),
        (Some(kph), None) => t!(party_kph, kph),
        (None, Some(share)) => t!(party_accurate, share),
        (None, None) => String::new(),
    };
    let outcome = vec![words("score", mark(result.mark)), words("hint", figures)];
    ("", vec![group("past-game", game), group("", outcome), words("score", number(result.points))])
}
