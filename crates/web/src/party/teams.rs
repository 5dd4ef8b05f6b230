//! Teams: their standings, and the host's ways to make them.

use leptos::prelude::*;
use recess_protocol::{Attendance, ChangeMember, MakeTeams, Party, TEAMS, TeamStanding};

use crate::api;
use crate::components::{Button, Choice, avatar, count, drop_down, group, grouped, words};
use crate::connection::Connection;
use crate::reactive::live;

const NAMES: [&str; 6] = [
    "Red Rockets",
    "Blue Comets",
    "Green Dragons",
    "Yellow Bees",
    "Purple Wizards",
    "Pink Flamingos",
];

pub fn name(team: u8) -> &'static str {
    NAMES.get(usize::from(team)).unwrap_or(&"Team")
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
                    <small>{count(players, "player")}</small>
                </span>
                <b class="score">{grouped(points)}<span class="visually-hidden">" points"</span></b>
            </li>
        }
    };
    let list = |teams: Vec<_>| {
        view! {
            <ol class="teams" aria-label="Teams">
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
        Button::new("Draw by lot").icon("dice").on_press(move || make(wanted.get(), false)),
        Button::new("Balance by past results")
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
                {Button::new("Play without teams").on_press(move || make(0, false))}
            }
        })
    };
    let fairness =
        "A team scores the average of its players in each round, so a small team is no worse off.";
    let number = drop_down("Number of teams", TEAMS.map(choice).collect());
    group("stack", vec![words("hint", fairness), number, group("actions", ways), live(by_hand)])
}
