//! A leaderboard's rows.

use leptos::prelude::*;
use recess_protocol::{BoardEntry, Leaderboard};
use recess_words::{number, t};

use super::{group, player_link, replay_link, table, words};

/// What a board ranks by.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Rating,
    Wins,
    /// With its game's own name for a score.
    Score(&'static str),
}

/// There is no medal for scoring nothing.
pub fn rank(rank: i64, has_scored: bool) -> AnyView {
    let medal = match rank {
        _ if !has_scored => "rank",
        1 => "rank gold",
        2 => "rank silver",
        3 => "rank bronze",
        _ => "rank",
    };
    words(medal, rank.to_string())
}

pub fn standings(board: &Leaderboard, measure: Measure) -> AnyView {
    let row = |entry: &BoardEntry| {
        let is_own = board.me.as_ref().is_some_and(|me| me.player.id == entry.player.id);
        let you = is_own.then(|| words("tag", t!(you)));
        let who =
            group("with-tag", [player_link(&entry.player, true)].into_iter().chain(you).collect());
        let replay = entry.replay.as_deref().map(replay_link).into_any();
        let score = group("with-replay", vec![words("score", score(entry, measure)), replay]);
        let cells = vec![rank(entry.rank, entry.score > 0), who, score];
        (if is_own { "own" } else { "" }, cells)
    };
    let score_name = match measure {
        Measure::Rating => t!(standings_rating),
        Measure::Wins => t!(standings_wins),
        Measure::Score(name) => name,
    };
    let columns = [t!(standings_rank), t!(standings_player), score_name];
    table(t!(standings), &columns, board.entries.iter().map(row).collect())
}

/// Ratings are written like years, with no grouping mark.
fn score(entry: &BoardEntry, measure: Measure) -> String {
    match measure {
        Measure::Rating => format!("{}{}", entry.score, if entry.provisional { "?" } else { "" }),
        _ => number(entry.score),
    }
}

pub fn own_standing(me: &BoardEntry, board: &Leaderboard, measure: Measure) -> String {
    let (rank, total) = (me.rank, board.total);
    match measure {
        Measure::Rating => t!(standings_own_rating, rank, total, rating = me.score.to_string()),
        Measure::Wins => t!(standings_own_wins, rank, total, wins = me.score),
        Measure::Score(_) => t!(standings_own_score, rank, total, score = me.score),
    }
}
