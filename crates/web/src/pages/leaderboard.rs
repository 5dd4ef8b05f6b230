//! Every leaderboard. The address says which, so each can be linked to.

use leptos::prelude::*;
use recess_protocol::{BoardEntry, Leaderboard, OVERALL, RATING, WINS};

use crate::components::{
    Button, art, back_link, fetched, group, icon, page, player_link, sheet, tab, table, words,
};
use crate::reactive::live;
use crate::session::Session;
use crate::{games, route};

const PAGE_LENGTH: i64 = 20;
const PERIODS: [(&str, &str); 3] = [("all", "All time"), ("week", "This week"), ("day", "Today")];

#[derive(Clone, Copy)]
struct Choice {
    game: &'static str,
    preset: &'static str,
    period: &'static str,
    offset: i64,
}

impl Choice {
    /// Reactive.
    fn in_address(game: &'static str) -> Self {
        let is_rating = game != OVERALL && route::parameter("preset").as_deref() == Some(RATING);
        let period = PERIODS
            .into_iter()
            .find(|(id, _)| !is_rating && route::parameter("period").as_deref() == Some(id));
        let offset = route::parameter("offset")
            .and_then(|offset| offset.parse::<u16>().ok())
            .unwrap_or(0)
            .into();
        Self {
            game,
            preset: if is_rating { RATING } else { WINS },
            period: period.unwrap_or(PERIODS[0]).0,
            offset,
        }
    }

    /// The same for the page and for the API.
    fn path(self) -> String {
        let period = if self.preset == RATING { PERIODS[0].0 } else { self.period };
        format!(
            "leaderboards/{}?preset={}&period={period}&offset={}",
            self.game, self.preset, self.offset
        )
    }
}

pub fn leaderboard(game_id: &str) -> Option<AnyView> {
    let (game, name) = if game_id == OVERALL {
        (OVERALL, "Overall")
    } else {
        games::find(game_id).map(|screen| (screen.info.id, screen.info.name))?
    };
    let (session, title) = (Session::get(), format!("{name} leaderboard"));
    let choice = move || Choice::in_address(game);
    let back = if game == OVERALL {
        back_link("All games", "./")
    } else {
        back_link(name, format!("play/{game}"))
    };
    let parts = vec![
        live(move || tabs(choice(), session)),
        fetched(move || choice().path(), move |board| standings(choice(), board)),
    ];
    Some(page(&title, Some(game), group("wide", vec![back, sheet(title.clone(), parts)])))
}

fn tabs(now: Choice, session: Session) -> AnyView {
    let row = |label: &'static str, tabs: Vec<AnyView>, icon_name| view! { <p><b>{icon(icon_name)}{label}</b>{tabs}</p> };
    let board = |game, preset, name| {
        tab(
            name,
            Choice { game, preset, offset: 0, ..now }.path(),
            (now.game, now.preset) == (game, preset),
        )
    };
    let of_games = |preset| {
        games::offered(session)
            .into_iter()
            .map(move |screen| board(screen.info.id, preset, screen.info.name))
    };
    let period = |(period, name)| {
        tab(name, Choice { period, offset: 0, ..now }.path(), now.period == period)
    };
    view! {
        <nav class="board-links" aria-label="Leaderboards">
            {row("Most wins", [board(OVERALL, WINS, "Overall")].into_iter().chain(of_games(WINS)).collect(), "trophy")}
            {row("Ratings", of_games(RATING).collect(), "trophy")}
            {(now.preset != RATING).then(|| row("When", PERIODS.map(period).into(), "clock"))}
        </nav>
    }
    .into_any()
}

fn standings(choice: Choice, board: Leaderboard) -> AnyView {
    let is_rating = choice.preset == RATING;
    let own_id = board.me.as_ref().map(|me| me.player.id.clone());
    let row = |entry: &BoardEntry| {
        let is_own = Some(&entry.player.id) == own_id.as_ref();
        let medal = match entry.rank {
            1 => "rank gold",
            2 => "rank silver",
            3 => "rank bronze",
            _ => "rank",
        };
        let who = group(
            "with-tag",
            [player_link(&entry.player)]
                .into_iter()
                .chain(is_own.then(|| words("tag", "You")))
                .collect(),
        );
        let score = format!("{}{}", entry.score, if entry.provisional { "?" } else { "" });
        (
            if is_own { "own" } else { "" },
            vec![words(medal, entry.rank.to_string()), who, words("score", score)],
        )
    };
    let own = match &board.me {
        Some(me) if is_rating => {
            format!("You are number {} of {}, rated {}.", me.rank, board.total, me.score)
        }
        Some(me) => format!(
            "You are number {} of {}, with {} {}.",
            me.rank,
            board.total,
            me.score,
            if me.score == 1 { "win" } else { "wins" }
        ),
        None if is_rating => "You have no rating here yet.".into(),
        None => "You have no wins here yet.".into(),
    };
    let mut parts = vec![words("own-standing", own)];
    if board.total == 0 {
        let play =
            if choice.game == OVERALL { "./".into() } else { format!("play/{}", choice.game) };
        parts.push(group(
            "empty",
            vec![
                art("scene-waiting", "scene"),
                words("", "Nobody is on this board yet. The top spot is free!"),
                Button::primary("Play now").to(play),
            ],
        ));
    } else {
        let columns = ["Rank", "Player", if is_rating { "Rating" } else { "Wins" }];
        parts.push(table("Leaderboard", &columns, board.entries.iter().map(row).collect()));
    }
    let turn_page = |label, offset: i64| {
        Button::new(label).to(Choice { offset: offset.max(0), ..choice }.path())
    };
    let earlier = (choice.offset > 0).then(|| turn_page("Higher", choice.offset - PAGE_LENGTH));
    let later = (choice.offset + PAGE_LENGTH < board.total)
        .then(|| turn_page("Lower", choice.offset + PAGE_LENGTH));
    parts.push(group("actions", earlier.into_iter().chain(later).collect()));
    parts.push(words("hint", if is_rating {
        "Matches between two accounts on the usual options are rated. A ? means provisional: more matches will settle it."
    } else {
        "A win counts once both players have moved, up to ten a day against the same person. Days and weeks follow UTC."
    }));
    group("stack", parts)
}
