//! Who is here, how they stand, and who won.

use leptos::prelude::*;
use recess_protocol::{Attendance, Party, PartyPlayer, Stage, TOP_RANKS};

use super::words;
use crate::components::{avatar, burst, grouped, icon, rank};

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
        Attendance::Waiting => return ().into_any(),
        Attendance::Playing => ("status", "play", "Playing"),
        Attendance::Finished => ("status done", "check", "Finished"),
        Attendance::Offline => ("status away", "close", "Offline"),
        Attendance::Absent => ("status away", "clock", "Not here yet"),
        Attendance::Removed => ("status away", "lock", "Removed"),
    };
    view! { <small class=class>{icon(picture)}{text}</small> }.into_any()
}

/// Everyone on the roster, with no word on how they are doing.
pub fn faces(party: &Party) -> AnyView {
    let face = |player: &PartyPlayer| {
        view! { <li>{avatar(&player.member)}<span><bdi>{player.name.clone()}</bdi>{status(player)}</span></li> }
    };
    let faces: Vec<_> = party
        .players
        .iter()
        .filter(|player| player.status != Attendance::Removed)
        .map(face)
        .collect();
    view! { <ul class="faces" aria-label="Players">{faces}</ul> }.into_any()
}

/// `own` is the member who is always listed, and marked.
pub fn standings(party: &Party, own: Option<&String>) -> AnyView {
    let is_own = |player: &PartyPlayer| Some(&player.member) == own;
    let is_shown = |&(player, place): &(&PartyPlayer, u32)| {
        !party.settings.top_five || is_own(player) || (place <= TOP_RANKS && has_points(player))
    };
    let row = |(player, place): (&PartyPlayer, u32)| {
        let gain = player
            .result
            .as_ref()
            .map(|result| format!("+{} ({})", result.points, words::mark(result.mark)));
        let medal = if has_points(player) {
            rank(place.into())
        } else {
            view! { <p class="rank">"–"</p> }.into_any()
        };
        view! {
            <li class:own=is_own(player)>
                {medal}
                {avatar(&player.member)}
                <span class="who-line"><bdi>{player.name.clone()}</bdi><span>{status(player)}<small>{gain}</small></span></span>
                <b class="score">{grouped(player.points.unwrap_or(0))}<span class="visually-hidden">" points"</span></b>
            </li>
        }
    };
    let rows: Vec<_> = ranked(party).into_iter().filter(is_shown).map(row).collect();
    view! { <ol class="party-standings" aria-label="Standings">{rows}</ol> }.into_any()
}

/// Each step's rank, with the member, name and points of all who share it.
pub type Podium = Vec<(u32, Vec<(String, String, u32)>)>;

pub fn winners(party: &Party) -> Option<Podium> {
    let ranked = ranked(party);
    let on_step = |step: u32| {
        let sharing = ranked.iter().filter(|(player, place)| *place == step && has_points(player));
        (
            step,
            Vec::from_iter(sharing.map(|(player, _)| {
                (player.member.clone(), player.name.clone(), player.points.unwrap_or(0))
            })),
        )
    };
    (party.stage == Stage::Over)
        .then(|| (1..=3).map(on_step).filter(|(_, players)| !players.is_empty()).collect())
}

pub fn podium(steps: Podium) -> AnyView {
    let step = |(place, players): (u32, Vec<(String, String, u32)>)| {
        let points = players.first().map_or(0, |(.., points)| *points);
        let player = |(member, name, _): (String, String, u32)| view! { <p>{avatar(&member)}<bdi>{name}</bdi></p> };
        view! {
            <li data-place=place>
                <div class="on-step">{players.into_iter().map(player).collect_view()}</div>
                <div class="step">{rank(place.into())}<b>{format!("{} points", grouped(points))}</b></div>
            </li>
        }
    };
    view! { <div class="podium"><ol aria-label="Podium">{steps.into_iter().map(step).collect_view()}</ol>{burst("burst confetti", 60)}</div> }.into_any()
}
