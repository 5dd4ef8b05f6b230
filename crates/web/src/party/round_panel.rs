//! The round in hand or else the next, with the one thing for the host to do.

use leptos::prelude::*;
use recess_protocol::{Attendance, OfRound, Party, Stage};
use serde_json::json;

use super::line::rounds_started;
use super::words::{count, round_title};
use super::{Line, scoreboard};
use crate::api;
use crate::browser::time::minutes_and_seconds;
use crate::components::{Button, art, dialog, group, heading, words};
use crate::reactive::{afresh, bound, memo};

pub fn round_panel(line: Line) -> AnyView {
    let shown = line.watch(|party| {
        let is_live = matches!(party.stage, Stage::Playing | Stage::Closing);
        let number = rounds_started(party) + u32::from(!is_live);
        Some((
            is_live,
            number,
            party.line_up.len(),
            party.line_up.get(number as usize - 1).cloned(),
            party.host,
        ))
    });
    let (starts_in, next_in) = (
        line.countdown(|party| Some(party.round.as_ref()?.starts_in_ms).filter(|&ms| ms > 0)),
        line.countdown(|party| party.next_in_ms),
    );
    let remaining =
        line.countdown(|party| Some(party.round.as_ref()?.remaining_ms).filter(|&ms| ms > 0));
    let clock = move || match (starts_in.get(), remaining.get(), next_in.get()) {
        (Some(seconds @ 1..), ..) => format!("Starts in {seconds}"),
        (_, Some(seconds), _) => minutes_and_seconds(seconds),
        (.., Some(seconds)) => format!("Starts in {seconds}"),
        _ => String::new(),
    };
    let clock = memo(clock);
    let progress = line.watch(progress);
    afresh(move || {
        let Some((is_live, number, rounds, plan, is_host)) = shown.get() else {
            return ().into_any();
        };
        let action = is_host.then(|| untrack(|| action(line, is_live, number, plan.is_some())));
        let (game_id, lead, title) = match &plan {
            Some(plan) => (
                plan.game.clone(),
                format!("{} {number} of {rounds}", if is_live { "Round" } else { "Next: round" }),
                round_title(plan),
            ),
            None if rounds == 0 => ("party".into(), String::new(), "No rounds are lined up".into()),
            None => (
                "party".into(),
                format!("After {}", count(rounds, "round")),
                "That’s the party!".into(),
            ),
        };
        view! {
            <section class="panel round-panel" data-game=game_id.clone() aria-label="Round">
                {art(&format!("card-{game_id}"), "poster")}
                <div role="status">{words("hint", lead)}{heading(title)}<p>{bound(move || progress.get())}</p></div>
                <p class="round-clock" role="timer">{bound(move || clock.get())}</p>
                {action}
            </section>
        }
        .into_any()
    })
}

fn progress(party: &Party) -> String {
    let having = |status| party.players.iter().filter(|player| player.status == status).count();
    let (finished, playing, offline) =
        (having(Attendance::Finished), having(Attendance::Playing), having(Attendance::Offline));
    match party.stage {
        Stage::Playing if offline > 0 => {
            format!("{playing} playing, {finished} finished, {offline} offline")
        }
        Stage::Playing => format!("{playing} playing, {finished} finished"),
        Stage::Closing => "Time! Collecting the scores…".into(),
        Stage::Gathering | Stage::Between if !party.host && party.next_in_ms.is_none() => {
            "Waiting for the host…".into()
        }
        _ => String::new(),
    }
}

fn action(line: Line, is_live: bool, round: u32, is_planned: bool) -> AnyView {
    let (body, is_asking) = (api::body(&OfRound { round }), RwSignal::new(false));
    if is_planned && !is_live {
        let start = Button::primary(format!("Start round {round}"))
            .icon("play")
            .off_when(move || line.see(|party| scoreboard::attendees(party).count()) == 0);
        return start.on_press(move || line.send("start", body.clone()));
    }
    if round == 1 && !is_live {
        return words("hint", "Add some under Line-up.");
    }
    let (label, path, body, warning) = if is_live {
        (
            "End round now",
            "end",
            body,
            "Games in play are scored as they stand. An unfinished match is a draw.",
        )
    } else {
        (
            "Start a new meeting",
            "meetings",
            json!({}),
            "The code, the players and the line-up stay, and points start again from 0. Everyone’s results are kept under Results.",
        )
    };
    let confirm = move || {
        let body = body.clone();
        let go_ahead = Button::primary(label).on_press(move || {
            is_asking.set(false);
            line.send(path, body.clone());
        });
        group(
            "stack",
            vec![
                words("", warning),
                group(
                    "actions",
                    vec![go_ahead, Button::new("Not yet").on_press(move || is_asking.set(false))],
                ),
            ],
        )
    };
    vec![
        Button::new(label).on_press(move || is_asking.set(true)),
        dialog("Are you sure?", is_asking, confirm),
    ]
    .into_any()
}
