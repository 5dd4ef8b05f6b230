//! Who is here, how they stand, and who won.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use recess_protocol::{Attendance, Award, Party, PartyPlayer, Stage, TOP_RANKS};
use recess_words::{number, t};

use super::{awards, bracket, picture, teams, words};
use crate::browser::sound::Sound;
use crate::components::{self, art, avatar, burst, dialog_button, group, heading, icon, rank};
use crate::connection::Connection;
use crate::reactive::{afresh, live};

/// Any more who share a step are only counted.
const MOST_ON_A_STEP: usize = 4;

/// The panel of faces, standings and podium, for the host's screen or for a player's.
pub fn people(connection: Connection<Party>, is_projected: bool) -> AnyView {
    let winners = connection.watch(winners);
    let podium = move || {
        let awards = untrack(|| connection.see(|party| party.awards.clone()));
        winners.get().inspect(|_| Sound::Win.play()).map(|steps| podium(steps, awards)).into_any()
    };
    let is_between = connection.watch(|party| party.stage == Stage::Between);
    let bracket = move || is_between.get().then(|| untrack(|| bracket::bracket(connection)));
    let lists = move || connection.see(|party| lists(party, is_projected));
    view! { <section class="panel stack people">{afresh(podium)}{live(bracket)}{live(lists)}</section> }.into_any()
}

fn lists(party: &Party, is_projected: bool) -> Vec<AnyView> {
    let listed = party.players.iter().filter(|player| player.status != Attendance::Removed);
    let on_roster = listed.count() + party.unlisted.players as usize;
    let here = attendees(party).count() + unlisted_attendees(party);
    let headcount = if here < on_roster {
        t!(party_headcount, here, on_roster)
    } else {
        t!(party_player_count, count = here)
    };
    let is_top_five = party.settings.top_five;
    if on_roster == 0 {
        return vec![group(
            "empty",
            vec![
                art("scene-waiting", "scene"),
                components::words("pulse", t!(party_waiting_for_first)),
            ],
        )];
    }
    if party.stage == Stage::Gathering || (is_top_five && !party.players.iter().any(has_points)) {
        return vec![
            heading(headcount),
            teams::standings(party),
            faces(party),
            rest(party.unlisted.players as usize),
        ];
    }
    let mut parts = vec![
        heading(match (is_top_five, party.unlisted.players) {
            (true, _) => t!(party_top_five),
            (false, 0) => t!(party_standings),
            (false, _) => t!(party_leaders),
        }),
        group(
            "stack",
            vec![
                teams::standings(party),
                standings(party, party.member.as_ref().filter(|_| !is_projected)),
            ],
        ),
    ];
    parts.extend(
        (is_top_five && is_projected && matches!(party.stage, Stage::Playing | Stage::Closing))
            .then(|| faces(party)),
    );
    parts
}

fn more(hidden: usize) -> Option<AnyView> {
    (hidden > 0).then(|| components::words("hint", t!(party_more_tied, hidden)))
}

/// Ends a list from which the server has left some players out.
fn rest(unlisted: usize) -> AnyView {
    (unlisted > 0).then(|| components::words("hint", t!(party_more, count = unlisted))).into_any()
}

fn unlisted_attendees(party: &Party) -> usize {
    party.unlisted.players.saturating_sub(party.unlisted.absent) as usize
}

/// How many players with points are not listed, and have one of these ranks.
fn unlisted_at(party: &Party, ranks: RangeInclusive<u32>) -> usize {
    if ranks.contains(&party.unlisted.best_rank) { party.unlisted.at_best_rank as usize } else { 0 }
}

fn is_here(player: &&PartyPlayer) -> bool {
    !matches!(player.status, Attendance::Removed | Attendance::Absent)
}

pub fn attendees(party: &Party) -> impl Iterator<Item = &PartyPlayer> {
    party.players.iter().filter(is_here)
}

/// The first place first.
fn ranked(party: &Party) -> Vec<(&PartyPlayer, u32)> {
    let mut ranked: Vec<_> =
        attendees(party).filter_map(|player| Some((player, player.rank?))).collect();
    ranked.sort_by_key(|(_, rank)| *rank);
    ranked
}

fn has_points(player: &PartyPlayer) -> bool {
    player.points.is_some_and(|points| points > 0)
}

pub fn status(player: &PartyPlayer) -> AnyView {
    let (class, picture, text) = match player.status {
        Attendance::Playing => ("status", "play", t!(party_status_playing)),
        Attendance::Finished => ("status done", "check", t!(party_status_finished)),
        Attendance::Offline => ("status away", "close", t!(party_status_offline)),
        Attendance::Absent => ("status away", "clock", t!(party_status_absent)),
        Attendance::Removed => ("status away", "lock", t!(party_status_removed)),
        _ => return ().into_any(),
    };
    view! { <small class=class>{icon(picture)}<span>{text}</span></small> }.into_any()
}

/// Everyone on the roster, with no word on how they are doing.
fn faces(party: &Party) -> AnyView {
    let face = |player: &PartyPlayer| {
        view! {
            <li>
                {avatar(&player.member)}<span>
                    <bdi>{player.shown_name()}</bdi>
                    {teams::tag(player.team)}
                    {status(player)}
                </span>
            </li>
        }
    };
    // Those whom the host may have to chase come first.
    let (away, here): (Vec<_>, Vec<_>) = (party.players.iter())
        .filter(|player| player.status != Attendance::Removed)
        .partition(|player| matches!(player.status, Attendance::Absent | Attendance::Offline));
    let faces: Vec<_> = away.into_iter().chain(here).map(face).collect();
    view! {
        <ul class="faces" aria-label=t!(party_players)>
            {faces}
        </ul>
    }
    .into_any()
}

/// `own` is the member who is always listed, and marked.
fn standings(party: &Party, own: Option<&String>) -> AnyView {
    let is_own = |player: &PartyPlayer| Some(&player.member) == own;
    let mut listed = ranked(party);
    let in_top =
        listed.iter().filter(|(player, place)| *place <= TOP_RANKS && has_points(player)).count();
    let shown = if party.settings.top_five { in_top.min(TOP_RANKS as usize) } else { listed.len() };
    let own_below = listed.split_off(shown).into_iter().find(|(player, _)| is_own(player));
    let row = |(player, place): (&PartyPlayer, u32)| {
        let gain =
            player.result.as_ref().map(|result| match (player.status, words::mark(result.mark)) {
                // Its points are not settled until the round is over.
                (Attendance::Finished, mark) => mark,
                (_, mark) if result.mark.result.is_some() => {
                    format!("{mark} · +{}", result.points)
                }
                (_, mark) => t!(party_scored, score = mark, points = result.points),
            });
        let medal = if has_points(player) {
            rank(place.into(), true)
        } else {
            view! { <p class="rank">"–"</p> }.into_any()
        };
        view! {
            <li class:own=is_own(player) data-team=player.team>
                {medal}
                {avatar(&player.member)}
                <span class="who-line">
                    <bdi>{player.shown_name()}</bdi>
                    <span>{status(player)}<small>{gain}</small></span>
                </span>
                {total(player.points.unwrap_or(0))}
            </li>
        }
    };
    let tied = (in_top + unlisted_at(party, 1..=TOP_RANKS)).saturating_sub(shown);
    // It comes under the reader's own row, and must not seem to be about that.
    let ending = match (party.settings.top_five, unlisted_attendees(party)) {
        (true, _) if tied > 0 => Some(t!(party_others_in_top, tied)),
        (false, unlisted @ 1..) => {
            Some(t!(party_players_in_all, count = attendees(party).count() + unlisted))
        }
        _ => None,
    };
    let rows: Vec<_> = listed.into_iter().chain(own_below).map(row).collect();
    view! {
        <ol class="party-standings" aria-label=t!(party_standings)>
            {rows}
        </ol>
        {ending.map(|ending| components::words("hint", ending))}
    }
    .into_any()
}

/// Points in a list, where only a screen reader is told what they are.
pub fn total(points: u32) -> AnyView {
    view! {
        <b class="score">
            {number(points)}
            <span class="visually-hidden">{format!(" {}", t!(party_points_unit, points))}</span>
        </b>
    }
    .into_any()
}

/// One step of the podium.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub rank: u32,
    pub points: u32,
    /// The member and name of each who is shown on it.
    pub shown: Vec<(String, String)>,
    hidden: usize,
}

fn winners(party: &Party) -> Option<Vec<Step>> {
    let ranked = ranked(party);
    let step = |rank: u32| {
        let sharing = ranked.iter().filter(|(player, place)| *place == rank && has_points(player));
        let shown = sharing.clone().take(MOST_ON_A_STEP);
        let sharers = sharing.clone().count() + unlisted_at(party, rank..=rank);
        Some(Step {
            rank,
            points: shown.clone().next()?.0.points?,
            shown: shown.map(|(player, _)| (player.member.clone(), player.shown_name())).collect(),
            hidden: sharers.saturating_sub(MOST_ON_A_STEP),
        })
    };
    (party.stage == Stage::Over).then(|| (1..=3).filter_map(step).collect())
}

fn podium(steps: Vec<Step>, awards: Vec<Award>) -> AnyView {
    let pictured = (steps.clone(), awards.clone());
    let share = (!steps.is_empty()).then(|| {
        dialog_button("share", t!(party_picture), move || {
            picture::preview(pictured.0.clone(), pictured.1.clone())
        })
    });
    let step = |Step { rank: place, points, shown, hidden }| {
        let player = |(member, name): (String, String)| {
            view! { <p>{avatar(&member)}<bdi>{name}</bdi></p> }
        };
        view! {
            <li data-place=place>
                <div class="on-step">{shown.into_iter().map(player).collect_view()}</div>
                {more(hidden)}
                <div class="step">{rank(place.into(), true)}<b>{t!(party_points, points)}</b></div>
            </li>
        }
    };
    view! {
        <div class="podium">
            <ol aria-label=t!(party_podium)>{steps.into_iter().map(step).collect_view()}</ol>
            {awards::list(awards)}
            {share}
            {burst("burst confetti", 60)}
        </div>
    }
    .into_any()
}
