//! Every leaderboard. The address says which, so each can be linked to.

use leptos::prelude::*;
use recess_protocol::{CIRCLE, Leaderboard, OVERALL, RATING, WINS, boards_of};
use recess_rules::Preset;
use recess_words::{Key, keys, t};

use crate::browser::shell;
use crate::components::{
    Button, Choice, Measure, art, back_link, drop_down, group, icon, own_standing, sheet,
    standings, tab, words,
};
use crate::layout::page;
use crate::reactive::live;
use crate::remote::fetched;
use crate::route;
use crate::session::Session;
use crate::{game_list, games};

const PAGE_LENGTH: i64 = 20;
const MOST_TABS: usize = 4;
const PERIODS: [(&str, Key); 3] =
    [("all", keys::board_all_time), ("week", keys::board_this_week), ("day", keys::board_today)];

/// What the score counts, what a player who has none is told, and how it is counted.
type Wording = (Measure, &'static str, &'static str);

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

    /// Reactive, until the game's part has arrived.
    fn wording(self) -> Option<Wording> {
        let is_for_one = self.game != OVERALL && !game_list::is_for_two(self.game);
        Some(match () {
            _ if is_for_one => {
                let [score_name, method] = games::pages(self.game)?.get()?.scoring()?;
                (Measure::Score(score_name), t!(board_no_score), method)
            }
            _ if self.preset == RATING => {
                (Measure::Rating, t!(board_no_rating), t!(board_rating_method))
            }
            _ if self.preset == CIRCLE => {
                (Measure::Wins, t!(board_no_circle_wins), t!(board_circle_method))
            }
            _ => (Measure::Wins, t!(board_no_wins), t!(board_wins_method)),
        })
    }
}

pub fn leaderboard(game_id: &str) -> Option<AnyView> {
    let (game, title, back) = if game_id == OVERALL {
        (OVERALL, t!(board_overall_title).into(), back_link(t!(page_all_games), "./"))
    } else {
        let game = game_list::info(game_id)?;
        (
            game.id,
            t!(board_title, game = game.name),
            back_link(game.name, format!("play/{game_id}")),
        )
    };
    let session = Session::get();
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
        words("hint", t!(board_time_zone, zone = shell::time_zone())),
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
        tab(name.text(), BoardQuery { preset: id, offset: 0, ..now }.path(), now.preset == id)
    };
    let period = |(period, name): (_, Key)| {
        tab(name.text(), BoardQuery { period, offset: 0, ..now }.path(), now.period == period)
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
            t!(board_options),
            game_list::preset_names(game).into_iter().map(pick).collect(),
        ));
    }
    let rows = vec![(t!(board_which), "sliders", boards), (t!(board_when), "clock", periods)];
    links(t!(board_this_one), "board-links compact", rows)
}

fn other_boards(now: BoardQuery, session: Session) -> AnyView {
    let board = |game, preset, name: Key| {
        let is_current = (now.game, now.preset) == (game, preset);
        tab(name.text(), BoardQuery { game, preset, offset: 0, ..now }.path(), is_current)
    };
    let (mut wins, mut circles, mut ratings, mut scores) =
        (vec![board(OVERALL, WINS, keys::board_overall)], Vec::new(), Vec::new(), Vec::new());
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
        (t!(board_most_wins), "trophy", wins),
        (t!(board_circle_wins), "people", circles),
        (t!(board_ratings), "chart", ratings),
        (t!(board_high_scores), "person", scores),
    ];
    links(t!(board_leaderboards), "board-links ruled", rows)
}

fn listing(
    query: BoardQuery,
    (measure, when_absent, method): Wording,
    board: &Leaderboard,
) -> AnyView {
    let own = board.me.as_ref().map_or(when_absent.into(), |me| own_standing(me, board, measure));
    let mut parts = vec![words("own-standing", own)];
    if board.total == 0 {
        let play = if query.game == OVERALL { "./".into() } else { format!("play/{}", query.game) };
        let news = words("", t!(board_empty));
        parts.push(group(
            "empty",
            vec![art("scene-waiting", "scene"), news, Button::primary(t!(board_play_now)).to(play)],
        ));
    } else {
        parts.push(standings(board, measure));
    }
    let turn_page = |label, offset: i64| {
        Button::new(label).to(BoardQuery { offset: offset.max(0), ..query }.path())
    };
    let earlier =
        (query.offset > 0).then(|| turn_page(t!(board_higher), query.offset - PAGE_LENGTH));
    let later = (query.offset + PAGE_LENGTH < board.total)
        .then(|| turn_page(t!(board_lower), query.offset + PAGE_LENGTH));
    parts.push(group("actions", earlier.into_iter().chain(later).collect()));
    parts.push(words("hint", method));
    group("stack", parts)
}
