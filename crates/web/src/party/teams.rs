//! Teams: their standings, and the host's ways to make them.

use leptos::prelude::*;
use recess_protocol::{Attendance, ChangeMember, MakeTeams, Party, TEAMS, TeamStanding};
use recess_words::{Key, keys, t};

use super::scoreboard;
use crate::api;
use crate::components::{Button, Choice, avatar, drop_down, group, words};
use crate::connection::Connection;
use crate::reactive::live;

const NAMES: [Key; 6] = [
    keys::party_team_red,
    keys::party_team_blue,
    keys::party_team_green,
    keys::party_team_yellow,
    keys::party_team_purple,
    keys::party_team_pink,
];

pub fn name(team: u8) -> &'static str {
    NAMES.get(usize::from(team)).unwrap_or(&keys::party_team).text()
}

pub fn tag(team: Option<u8>) -> AnyView {
    team.map(|team| {
        view! {
            <small class="team-tag" data-team=team>
                {name(team)}
            </small>
        }
    })
    .into_any()
}

pub fn standings(party: &Party) -> AnyView {
    let mut teams = party.teams.clone();
    teams.sort_by_key(|team| team.rank);
    let row = |TeamStanding { team, players, points, .. }| {
        view! {
            <li data-team=team>
                <span>
                    <b>{name(team)}</b>
                    <small>{t!(party_player_count, count = players)}</small>
                </span>
                {scoreboard::total(points)}
            </li>
        }
    };
    let list = |teams: Vec<_>| {
        view! {
            <ol class="teams" aria-label=t!(party_teams)>
                {teams.into_iter().map(row).collect_view()}
            </ol>
        }
    };
    (!teams.is_empty()).then(|| list(teams)).into_any()
}

pub fn form(connection: Connection<Party>) -> AnyView {
    let present = connection.watch(|party| party.teams.len() as u8);
    let wanted = RwSignal::new(present.get_untracked().max(*TEAMS.start()));
    let make =
        move |count, balanced| connection.send("teams", api::body(&MakeTeams { count, balanced }));
    let choice = |count: u8| {
        Choice::new(&count.to_string(), move || wanted.get() == count, move || wanted.set(count))
    };
    let ways = vec![
        Button::new(t!(host_teams_by_lot)).icon("dice").on_press(move || make(wanted.get(), false)),
        Button::new(t!(host_teams_balanced))
            .icon("chart")
            .on_press(move || make(wanted.get(), true)),
    ];
    let players = connection.watch(|party| {
        let listed = party.players.iter().filter(|player| player.status != Attendance::Removed);
        Vec::from_iter(listed.map(|one| (one.member.clone(), one.shown_name(), one.team)))
    });
    let by_hand = move || {
        let row = |(member, nickname, own): (String, String, Option<u8>)| {
            let choice = |team: u8| {
                let (action, change) = (
                    format!("members/{member}"),
                    ChangeMember { team: Some(team), ..Default::default() },
                );
                Choice::new(
                    name(team),
                    move || own == Some(team),
                    move || connection.send(&action, api::body(&change)),
                )
            };
            let teams = drop_down(&nickname, (0..present.get()).map(choice).collect());
            view! { <li>{avatar(&member)}{teams}</li> }
        };
        (present.get() > 0).then(|| {
            view! {
                <ul class="team-sheet">{players.get().into_iter().map(row).collect_view()}</ul>
                {Button::new(t!(host_no_teams)).on_press(move || make(0, false))}
            }
        })
    };
    let fairness = t!(host_teams_hint);
    let number = drop_down(t!(host_team_count), TEAMS.map(choice).collect());
    group("stack", vec![words("hint", fairness), number, group("actions", ways), live(by_hand)])
}
