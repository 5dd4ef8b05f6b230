//! The end of a match: who won, and why.

use leptos::html;
use leptos::prelude::*;
use recess_rules::{Outcome, Reason, Seat};
use recess_words::t;

use super::Seating;
use crate::components::{art, avatar_of, burst, rank, shown_name};

/// `tally` goes under the words, and `parts` below them.
pub fn result_panel(
    game_id: &str,
    outcome: Outcome,
    seating: &Seating,
    has_won_set: bool,
    tally: AnyView,
    parts: Vec<AnyView>,
) -> AnyView {
    let has_won = outcome.winner.is_some() && outcome.winner == seating.own_seat;
    let picture = match outcome.winner {
        None => art("scene-draw", "scene"),
        Some(_) if has_won => art(&format!("{game_id}/scene-glad"), "scene"),
        Some(_) if seating.own_seat.is_some() => art(&format!("{game_id}/scene-sorry"), "scene"),
        Some(winner) => avatar_of(&seating.player(winner)),
    };
    // The controls have gone, and the focus with them. Taking it also reads the result aloud.
    let summary = NodeRef::<html::Div>::new();
    summary.on_load(|summary| drop(summary.focus()));
    let (mut title, reason) = verdict(outcome, seating);
    match outcome.winner.filter(|_| has_won_set) {
        Some(_) if has_won => title = t!(turn_you_win_set).into(),
        Some(winner) => title = t!(turn_wins_set, name = seating.name(winner)),
        None => {}
    }
    view! {
        <div class="result">
            {picture} <div node_ref=summary class="result-words" tabindex="-1" role="status">
                <h2>{title}</h2>
                <p>{reason}</p>
                {tally}
            </div> {parts} {has_won.then(|| burst("burst confetti", 60))}
        </div>
    }
    .into_any()
}

/// The result, and its reason unless that is the plain one.
pub fn verdict(outcome: Outcome, seating: &Seating) -> (String, String) {
    let title = match outcome {
        Outcome { winner: Some(winner), .. } => {
            t!(turn_wins, is_you = seating.is_own(winner), name = seating.name(winner))
        }
        Outcome { reason: Reason::Abandoned, .. } => t!(turn_no_winner).into(),
        _ if seating.is_circle() => t!(turn_first_place_shared).into(),
        _ => t!(turn_draw).into(),
    };
    let loser =
        outcome.winner.map(Seat::other).map(|seat| (seating.is_own(seat), seating.name(seat)));
    let reason = match (outcome.reason, loser) {
        (Reason::Resigned | Reason::Timeout | Reason::Abandoned, Some(_))
            if seating.is_circle() =>
        {
            t!(turn_everyone_else_out).into()
        }
        (Reason::Repetition, _) => t!(turn_repetition).into(),
        (Reason::RoundLimit, _) => t!(turn_round_limit).into(),
        (Reason::Resigned, Some((is_you, name))) => t!(turn_resigned, is_you, name),
        (Reason::Timeout, Some((is_you, name))) => t!(turn_out_of_time, is_you, name),
        (Reason::Abandoned, Some((is_you, name))) => t!(turn_stayed_away, is_you, name),
        (Reason::Abandoned, None) => t!(turn_nobody_moved).into(),
        _ => String::new(),
    };
    (title, reason)
}

/// Everyone in a circle, in the order of their places. `note` goes beside each name.
pub fn placings(outcome: Outcome, seating: &Seating, note: impl Fn(Seat) -> String) -> AnyView {
    let mut seats = Vec::from_iter(Seat::all(seating.seats()));
    seats.sort_by_key(|&seat| outcome.place_of(seat));
    let row = |seat: Seat| {
        view! {
            <li class:own=seating
                .is_own(
                    seat,
                )>
                {rank(outcome.place_of(seat).unwrap_or(1).into(), true)}
                <bdi>{shown_name(&seating.player(seat))}</bdi> <small>{note(seat)}</small>
            </li>
        }
    };
    view! {
        <ol class="placings" aria-label=t!(turn_places)>
            {seats.into_iter().map(row).collect_view()}
        </ol>
    }
    .into_any()
}
