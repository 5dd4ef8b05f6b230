//! Every leaderboard. The address says which, so each can be linked to.

use leptos::prelude::*;
use recess_protocol::{CIRCLE, Leaderboard, OVERALL, RATING, WINS, boards_of};
use recess_rules::Preset;

use crate::browser::shell;
use crate::components::{
    Button, Choice, art, back_link, drop_down, group, icon, own_standing, sheet, standings, tab,
    words,
};
use crate::layout::page;
use crate::reactive::live;
use crate::remote::fetched;
use crate::route;
use crate::session::Session;
use crate::{game_list, games};

const PAGE_LENGTH: i64 = 20;
const MOST_TABS: usize = 4;
const PERIODS: [(&str, &str); 3] = [("all", "All time"), ("week", "This week"), ("day", "Today")];

#[derive(Clone, Copy)]
struct BoardQuery {
    game: &'static str,
    preset: &'static str,
    period: &'static str,
    offset: i64,
}

impl BoardQuery {
    /// Reactive.
    fn in_address(game: &'static str) -> Self {
        let presets = game_list::info(game).map(boards_of).unwrap_or_default();
        let preset = Preset::find(&presets, route::parameter("preset").as_deref())
            .or(Preset::find(&presets, None))
            .map_or(WINS, |preset| preset.id);
        let period = PERIODS
            .into_iter()
            .find(|(id, _)| preset != RATING && route::parameter("period").as_deref() == Some(id));
        let offset = route::parameter("offset").and_then(|offset| offset.parse::<u16>().ok());
        Self {
            game,
            preset,
            period: period.unwrap_or(PERIODS[0]).0,
            offset: offset.unwrap_or(0).into(),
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

    /// What the score counts, what a player who has none is told, and how it is counted.
    /// Reactive, until the game's part has arrived.
    fn wording(self) -> Option<[&'static str; 3]> {
        let is_for_one = self.game != OVERALL && !game_list::is_for_two(self.game);
        Some(match () {
            _ if is_for_one => {
                let [score_name, method] = games::pages(self.game)?.get()?.scoring()?;
                [score_name, "You have no score here yet.", method]
            }
            _ if self.preset == RATING => [
                "Rating",
                "You have no rating here yet. It takes a match between two players who have signed up.",
                "Matches between two accounts on the usual options are rated. A ? means provisional: more matches will settle it.",
            ],
            _ if self.preset == CIRCLE => [
                "Wins",
                "You have no circle wins here yet.",
                "A win at a table of three or more counts once you and two others have moved, up to ten a day over the same person. Tables with a bot do not count.",
            ],
            _ => [
                "Wins",
                "You have no wins here yet.",
                "A win counts once both players have moved, up to ten a day against the same person.",
            ],
        })
    }
}

pub fn leaderboard(game_id: &str) -> Option<AnyView> {
    let (game, name, back) = if game_id == OVERALL {
        (OVERALL, "Overall", back_link("All games", "./"))
    } else {
        let game = game_list::info(game_id)?;
        (game.id, game.name, back_link(game.name, format!("play/{game_id}")))
    };
    let (session, title) = (Session::get(), format!("{name} leaderboard"));
    let query = move || BoardQuery::in_address(game);
    let parts = vec![
        live(move || variants(query())),
        fetched(
            move || query().path(),
            move |board| {
                let query = query();
                live(move || Some(listing(query, query.wording()?, &board)))
            },
        ),
        words("hint", format!("Days and weeks follow this time zone: {}.", shell::time_zone())),
        live(move || other_boards(query(), session)),
    ];
    Some(page(&title, Some(game), group("wide", vec![back, sheet(title.clone(), parts)])))
}

fn links(
    label: &'static str,
    class: &'static str,
    rows: Vec<(&'static str, &str, Vec<AnyView>)>,
) -> AnyView {
    let row = |(name, icon_name, tabs): (&'static str, &str, Vec<AnyView>)| {
        (!tabs.is_empty()).then(|| {
            view! {
                <p>
                    <b>{icon(icon_name)}{name}</b>
                    {tabs}
                </p>
            }
        })
    };
    view! {
        <nav class=class aria-label=label>
            {rows.into_iter().map(row).collect_view()}
        </nav>
    }
    .into_any()
}

/// This game's presets and periods.
fn variants(now: BoardQuery) -> AnyView {
    let presets = game_list::info(now.game).map(boards_of).unwrap_or_default();
    let preset = |&Preset { id, name, .. }: &Preset| {
        tab(name, BoardQuery { preset: id, offset: 0, ..now }.path(), now.preset == id)
    };
    let period = |(period, name)| {
        tab(name, BoardQuery { period, offset: 0, ..now }.path(), now.period == period)
    };
    let periods = if now.preset == RATING { Vec::new() } else { PERIODS.map(period).into() };
    let pick = |(id, name): (&'static str, String)| {
        let go = move || route::go(&BoardQuery { preset: id, offset: 0, ..now }.path());
        Choice::new(&name, move || now.preset == id, go)
    };
    let (game, mut boards) = (game_list::info(now.game), Vec::new());
    let is_a_stage =
        |id: &str| game.is_some_and(|game| game.seats == 1 && game.stage_index(id).is_some());
    let tabs = Vec::from_iter(presets.iter().filter(|preset| !is_a_stage(preset.id)));
    if (2..=MOST_TABS).contains(&tabs.len()) {
        boards.extend(tabs.into_iter().map(preset));
    }
    if let Some(game) = game.filter(|game| game.seats == 1) {
        boards.push(drop_down(
            "Options",
            game_list::preset_names(game).into_iter().map(pick).collect(),
        ));
    }
    let rows = vec![("Board", "sliders", boards), ("When", "clock", periods)];
    links("This leaderboard", "board-links compact", rows)
}

fn other_boards(now: BoardQuery, session: Session) -> AnyView {
    let board = |game, preset, name| {
        let is_current = (now.game, now.preset) == (game, preset);
        tab(name, BoardQuery { game, preset, offset: 0, ..now }.path(), is_current)
    };
    let (mut wins, mut circles, mut ratings, mut scores) =
        (vec![board(OVERALL, WINS, "Overall")], Vec::new(), Vec::new(), Vec::new());
    for game in game_list::offered(session) {
        match Preset::find(game.presets, None) {
            Some(_) if game.id == now.game => scores.push(board(game.id, now.preset, game.name)),
            Some(preset) => scores.push(board(game.id, preset.id, game.name)),
            None => {
                wins.push(board(game.id, WINS, game.name));
                circles.extend((game.max_seats > 2).then(|| board(game.id, CIRCLE, game.name)));
                ratings.push(board(game.id, RATING, game.name));
            }
        }
    }
    let rows = vec![
        ("Most wins", "trophy", wins),
        ("Circle wins", "people", circles),
        ("Ratings", "chart", ratings),
        ("High scores", "person", scores),
    ];
    links("Leaderboards", "board-links ruled", rows)
}

fn listing(
    query: BoardQuery,
    [score_name, when_absent, method]: [&'static str; 3],
    board: &Leaderboard,
) -> AnyView {
    let own =
        board.me.as_ref().map_or(when_absent.into(), |me| own_standing(me, board, score_name));
    let mut parts = vec![words("own-standing", own)];
    if board.total == 0 {
        let play = if query.game == OVERALL { "./".into() } else { format!("play/{}", query.game) };
        let news = words("", "Nobody is on this board yet. The top spot is free!");
        parts.push(group(
            "empty",
            vec![art("scene-waiting", "scene"), news, Button::primary("Play now").to(play)],
        ));
    } else {
        parts.push(standings(board, score_name));
    }
    let turn_page = |label, offset: i64| {
        Button::new(label).to(BoardQuery { offset: offset.max(0), ..query }.path())
    };
    let earlier = (query.offset > 0).then(|| turn_page("Higher", query.offset - PAGE_LENGTH));
    let later = (query.offset + PAGE_LENGTH < board.total)
        .then(|| turn_page("Lower", query.offset + PAGE_LENGTH));
    parts.push(group("actions", earlier.into_iter().chain(later).collect()));
    parts.push(words("hint", method));
    group("stack", parts)
}
