//! The current round or else the next, with what the host can do about it.

use leptos::prelude::*;
use recess_protocol::{Attendance, OfRound, Party, PartyPlayer, Stage};
use recess_words::{Key, keys, t};
use serde_json::{Value, json};

use super::document::{aim, guide, rounds_started};
use super::pause::{is_paused, set_paused};
use super::scoreboard;
use super::words::{round_terms, round_title};
use crate::api;
use crate::browser::time::minutes_and_seconds;
use crate::components::{Button, Question, art, dialog_button, group, heading, isolated, words};
use crate::connection::Connection;
use crate::reactive::{afresh, bound, live, memo};

pub fn round_panel(connection: Connection<Party>) -> AnyView {
    let shown = connection.watch(|party| {
        let (is_live, number) = shown_round(party);
        let plan = party.line_up.get(number as usize - 1).filter(|_| party.stage != Stage::Over);
        Some((is_live, number, party.line_up.len(), plan.cloned(), party.host))
    });
    let (starts_in, next_in) = (
        connection.countdown(|party| Some(party.round.as_ref()?.starts_in_ms).filter(|&ms| ms > 0)),
        connection.countdown(|party| party.next_in_ms),
    );
    let remaining =
        connection.countdown(|party| Some(party.round.as_ref()?.remaining_ms).filter(|&ms| ms > 0));
    let clock = move || match (starts_in.get(), remaining.get(), next_in.get()) {
        _ if connection.see(is_paused) => t!(party_paused).into(),
        (Some(seconds @ 1..), ..) => t!(party_starts_in, seconds),
        (_, Some(seconds), _) => t!(party_time_left, time = minutes_and_seconds(seconds)),
        (.., Some(seconds)) => t!(party_starts_in, seconds),
        _ => String::new(),
    };
    let clock = memo(clock);
    let progress = connection.watch(progress);
    afresh(move || {
        let Some((is_live, number, rounds, plan, is_host)) = shown.get() else {
            return ().into_any();
        };
        let action =
            is_host.then(|| untrack(|| actions(connection, number, number as usize <= rounds)));
        let (game_id, lead, title) = match &plan {
            Some(plan) => (
                plan.game.clone(),
                match is_live {
                    true => t!(party_round_of, number, rounds),
                    false => t!(party_next_round_of, number, rounds),
                },
                round_title(plan),
            ),
            None if rounds == 0 => ("party".into(), String::new(), t!(party_no_rounds).into()),
            None => (
                "party".into(),
                t!(party_after_rounds, count = number - 1),
                t!(party_all_done).into(),
            ),
        };
        let terms = plan.as_ref().map(|plan| words("round-terms", round_terms(plan)));
        let tip = move || aim(plan.as_ref()?);
        view! {
            <section class="panel round-panel" data-game=game_id.clone() aria-label=t!(party_round)>
                {art(&format!("card-{game_id}"), "poster")}
                <div role="status">
                    {words("hint", lead)}{heading(title)}{terms}<p class="aim">{bound(tip)}</p>
                    <p class="progress-line">{bound(move || progress.get())}</p>
                </div>
                <p class="round-clock" role="timer">
                    {bound(move || clock.get())}
                </p>
                {action}
            </section>
        }
        .into_any()
    })
}

fn progress(party: &Party) -> String {
    let having = |status| party.players.iter().filter(|player| player.status == status).count();
    let finished = having(Attendance::Finished) + party.unlisted.finished as usize;
    let playing = having(Attendance::Playing) + party.unlisted.playing as usize;
    let offline = having(Attendance::Offline) + party.unlisted.offline as usize;
    match party.stage {
        Stage::Playing if offline > 0 => {
            t!(party_progress_offline, playing, finished, offline)
        }
        Stage::Playing => t!(party_progress, playing, finished),
        Stage::Closing => t!(party_collecting).into(),
        Stage::Gathering | Stage::Between if !party.host && party.next_in_ms.is_none() => {
            t!(party_waiting_for_host).into()
        }
        // The round's winner may not be among the leaders, whose results are all that some pages get.
        Stage::Between
            if party.unlisted.players == 0 && (party.host || !party.settings.top_five) =>
        {
            round_winner(party).unwrap_or_default()
        }
        _ => String::new(),
    }
}

fn round_winner(party: &Party) -> Option<String> {
    let points = |player: &PartyPlayer| Some(player.result.as_ref()?.points);
    let most = party.players.iter().filter_map(points).max()?;
    let round = rounds_started(party);
    let mut marks = party.players.iter().filter_map(|player| Some(player.result.as_ref()?.mark));
    if marks.all(|mark| mark.score == 0) {
        return Some(t!(party_nobody_scored, round));
    }
    Some(
        match &Vec::from_iter(party.players.iter().filter(|player| points(player) == Some(most)))[..]
        {
            [winner] => t!(party_round_won, round, name = isolated(&winner.shown_name())),
            winners => t!(party_round_tied, round, count = winners.len()),
        },
    )
}

pub fn how_to_play(connection: Connection<Party>) -> AnyView {
    let plan =
        connection.watch(|party| party.line_up.get(shown_round(party).1 as usize - 1).cloned());
    let button = move || {
        let pages = guide(&plan.get()?)?;
        let aim = move || {
            words("own-standing", t!(party_game_aim, game = pages.info().name, aim = pages.tip()))
        };
        Some(dialog_button("help", t!(party_how_to_play), move || {
            view! {
                {aim()}
                <ol class="steps">{pages.rules()}</ol>
            }
            .into_any()
        }))
    };
    afresh(move || button().into_any())
}

/// Whether it is being played, and its number.
fn shown_round(party: &Party) -> (bool, u32) {
    let is_live = matches!(party.stage, Stage::Playing | Stage::Closing);
    (is_live, (rounds_started(party) + u32::from(!is_live)).max(1))
}

fn actions(connection: Connection<Party>, round: u32, is_planned: bool) -> AnyView {
    let of_round = api::body(&OfRound { round_number: round });
    let start = |button: Button| {
        let is_empty = move || connection.see(|party| scoreboard::attendees(party).count()) == 0;
        let of_round = of_round.clone();
        button.off_when(is_empty).on_press(move || connection.send("start", of_round.clone()))
    };
    let start_next = || start(Button::primary(t!(host_start_round, round)).icon("play"));
    let buttons = match connection.see(|party| Some(party.stage)) {
        Some(Stage::Playing | Stage::Closing) => {
            let warning = keys::host_end_round_warning;
            let is_paused = connection.watch(is_paused);
            let pause = live(move || match is_paused.get() {
                true => Button::primary(t!(party_carry_on))
                    .icon("play")
                    .on_press(move || set_paused(connection, false)),
                false => Button::new(t!(host_pause))
                    .icon("pause")
                    .on_press(move || set_paused(connection, true)),
            });
            vec![
                pause,
                ask_first(
                    connection,
                    [keys::host_end_round, keys::host_end_round_ask],
                    warning,
                    "end",
                    of_round.clone(),
                ),
            ]
        }
        Some(Stage::Between) => {
            let finish = Button::new(t!(host_finish_now)).icon("trophy");
            let is_timed = connection.watch(|party| party.next_in_ms.is_some());
            let hold = move || {
                let wait = move || connection.send("settings", json!({"hold": true}));
                is_timed
                    .get()
                    .then(|| Button::new(t!(host_wait_for_me)).icon("pause").on_press(wait))
            };
            vec![
                start_next(),
                live(hold),
                finish.on_press(move || connection.send("finish", json!({}))),
            ]
        }
        // Friends round a table hold no meetings, and lose nothing that they would miss.
        Some(Stage::Over) if connection.see(|party| party.member.is_some() && !party.class) => {
            let again = Button::primary(t!(play_again)).icon("again");
            let play_on = is_planned.then(|| start(Button::new(t!(host_play_after_all, round))));
            vec![again.on_press(move || connection.send("meetings", json!({}))), play_on.into_any()]
        }
        Some(Stage::Over) => {
            let warning = keys::host_new_meeting_warning;
            let play_on = is_planned.then(|| start(Button::new(t!(host_play_after_all, round))));
            vec![
                ask_first(
                    connection,
                    [keys::host_new_meeting, keys::host_new_meeting_ask],
                    warning,
                    "meetings",
                    json!({}),
                ),
                play_on.into_any(),
            ]
        }
        _ if is_planned => vec![start_next()],
        _ => vec![words("hint", t!(host_add_some))],
    };
    group("actions", buttons)
}

fn ask_first(
    connection: Connection<Party>,
    [label, title]: [Key; 2],
    warning: Key,
    action: &'static str,
    body: Value,
) -> AnyView {
    let is_asking = RwSignal::new(false);
    let question = Question { title, warning, no: keys::host_not_yet, yes: label };
    vec![
        Button::new(label).on_press(move || is_asking.set(true)),
        question.ask(is_asking, move || connection.send(action, body.clone())),
    ]
    .into_any()
}
