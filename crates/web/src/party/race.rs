//! A round while it is being played: the race of a game for one, or the tables of a hand game.

use leptos::prelude::*;
use recess_protocol::{Lane, Party, Race, Stage, TOP_RANKS};
use recess_words::{number, t};

use super::{bracket, scoreboard, tables};
use crate::components::{avatar, heading, icon, words};
use crate::connection::Connection;
use crate::reactive::{afresh, bound, flag, live, memo};

/// As many as can be read from the back of a room. The rest run together in one more lane.
const NAMED_LANES: usize = 10;

/// In the context of a party's screens. It is `None` unless a round is being played.
#[derive(Clone, Copy)]
pub struct LiveRace(pub Memo<Option<Race>>);

/// `latest` is the last race that the socket brought, which may be of an earlier round.
pub fn provide(connection: Connection<Party>, latest: RwSignal<Option<Race>>) {
    let round_id = connection.watch(|party| {
        let is_live = matches!(party.stage, Stage::Playing | Stage::Closing);
        party.round.as_ref().filter(|_| is_live).map(|round| round.id.clone())
    });
    provide_context(LiveRace(memo(move || {
        latest.get().filter(|race| Some(&race.round) == round_id.read().as_ref())
    })));
}

/// Between rounds, and without a socket, it is the standings that are shown.
pub fn or_standings(connection: Connection<Party>, is_projected: bool) -> AnyView {
    let LiveRace(race) = expect_context();
    let has_lanes = memo(move || race.read().as_ref().map(|race| race.racers > 0));
    let has_tables = memo(move || race.read().as_ref().is_some_and(|race| !race.tables.is_empty()));
    let is_knockout =
        connection.watch(|party| party.round.as_ref().is_some_and(|round| round.bracket.is_some()));
    afresh(move || {
        let parts = match has_lanes.get() {
            Some(true) => untrack(|| {
                vec![heading(t!(party_race_heading)), track(connection, race, is_projected)]
            }),
            Some(false) if has_tables.get() || is_knockout.get() => untrack(|| {
                vec![bracket::bracket(connection), tables::tables(connection, race, is_projected)]
            }),
            _ => return untrack(|| scoreboard::people(connection, is_projected)),
        };
        view! { <section class="panel stack people live-round">{parts}</section> }.into_any()
    })
}

fn track(connection: Connection<Party>, race: Memo<Option<Race>>, is_projected: bool) -> AnyView {
    let own = connection.watch(move |party| party.member.clone().filter(|_| !is_projected));
    let is_top_five = connection.watch(|party| party.settings.top_five);
    let split = memo(move || {
        let lanes = race.get().map(|race| race.lanes).unwrap_or_default();
        let is_named = |(at, lane): &(usize, Lane)| match is_top_five.get() {
            _ if own.read().as_ref() == Some(&lane.member) => true,
            true => *at < TOP_RANKS as usize && lane.score > 0,
            false => *at < NAMED_LANES,
        };
        let (named, rest): (Vec<_>, Vec<_>) = lanes.into_iter().enumerate().partition(is_named);
        [named, rest].map(|lanes| Vec::from_iter(lanes.into_iter().map(|(_, lane)| lane)))
    });
    // The leader keeps a little track ahead, and the first few points do not carry anyone to its end.
    let full_score = memo(move || {
        split.read()[0].first().map_or(0, |leader| u64::from(leader.score)) * 9 / 8 + 8
    });
    let share = move |score: u32| format!("{}%", u64::from(score) * 100 / full_score.get());
    // Each keeps its element, in an order that never changes, so that it can slide past the others.
    let members = move || {
        let mut members = Vec::from_iter(split.read()[0].iter().map(|lane| lane.member.clone()));
        members.sort();
        members
    };
    let draw_lane = move |member: String| {
        let (picture, is_own) = (avatar(&member), own.get_untracked().as_ref() == Some(&member));
        let found = memo(move || {
            split.read()[0].iter().cloned().enumerate().find(|(_, lane)| lane.member == member)
        });
        let text =
            move |read: fn(Lane) -> String| bound(move || found.get().map(|(_, lane)| read(lane)));
        let is_finished = memo(move || found.get().is_some_and(|(_, lane)| lane.finished));
        view! {
            <li
                class:own=is_own
                data-finished=flag(move || is_finished.get())
                style=("--row", bound(move || found.get().map_or(0, |(row, _)| row).to_string()))
                style=(
                    "--share",
                    bound(move || share(found.get().map_or(0, |(_, lane)| lane.score))),
                )
            >
                <b class="lane-place">
                    {text(|lane| {
                        if lane.score > 0 { lane.place.to_string() } else { "–".into() }
                    })}
                </b>
                <bdi>{text(|lane| lane.name)}</bdi>
                <span class="lane">
                    <span class="runner">
                        {picture}{live(move || is_finished.get().then(|| icon("flag")))}
                    </span>
                </span>
                <b class="score">{text(|lane| number(lane.score))}</b>
            </li>
        }
    };
    let pack = move || {
        let [named, rest] = split.get();
        let others =
            race.read().as_ref().map_or(0, |race| race.racers as usize).saturating_sub(named.len());
        let dot = |lane: &Lane| view! { <i style=("--share", share(lane.score))></i> };
        let dots = (is_projected && !is_top_five.get()).then(|| {
            view! {
                <span class="lane" aria-hidden="true">
                    {rest.iter().map(dot).collect_view()}
                </span>
            }
        });
        let news = if named.is_empty() {
            t!(party_racing, others)
        } else {
            t!(party_more, count = others)
        };
        (others > 0).then(|| view! { <div class="pack">{words("", news)}{dots}</div> })
    };
    view! {
        <ol
            class="race"
            aria-label=t!(party_race)
            style=("--rows", bound(move || split.read()[0].len().to_string()))
        >
            <For each=members key=String::clone children=draw_lane />
        </ol>
        {live(pack)}
    }
    .into_any()
}
