//! The end of a match: who won and why, and the tally.

use leptos::html;
use leptos::prelude::*;
use recess_rules::{Outcome, Reason, Seat};

use super::match_screen::Sitting;
use super::rematch::next_match;
use crate::components::{Button, art, avatar, burst};
use crate::turn_host::Cast;

pub fn panel(sitting: Sitting, outcome: Outcome) -> AnyView {
    let cast = sitting.host.cast;
    let has_won = outcome.winner.is_some() && outcome.winner == sitting.own_seat;
    let picture = match outcome.winner {
        None => art("scene-draw", "scene"),
        Some(_) if has_won => art("scene-won", "scene"),
        Some(winner) => avatar(&cast.read().players[winner].id),
    };
    // The controls have gone, and the focus with them. Taking it also reads the result aloud.
    let summary = NodeRef::<html::Div>::new();
    summary.on_load(|summary| drop(summary.focus()));
    let menu = format!("play/{}", sitting.host.screen.info.id);
    let next = match sitting.own_seat {
        Some(own_seat) => next_match(sitting, own_seat, menu),
        None => {
            view! { <div class="actions">{Button::new("Back to menu").to(menu)}</div> }.into_any()
        }
    };
    view! {
        <div class="result">
            {picture}
            <div node_ref=summary class="result-words" tabindex="-1" role="status">
                <h2>{title(outcome, &cast.read())}</h2>
                <p>{reason(outcome, &cast.read())}</p>
                {tally(sitting)}
            </div>
            {super::standing::line(sitting, outcome)}
            {next}
            {has_won.then(|| burst("burst confetti", 60))}
        </div>
    }
    .into_any()
}

fn title(outcome: Outcome, cast: &Cast) -> String {
    match outcome {
        Outcome { winner: Some(winner), .. } => cast.does(winner, "win") + "!",
        Outcome { reason: Reason::Abandoned, .. } => "No winner".into(),
        _ => "It’s a draw!".into(),
    }
}

fn reason(outcome: Outcome, cast: &Cast) -> Option<String> {
    let loser = outcome.winner.map(|winner| cast.subject(winner.other()));
    Some(match (outcome.reason, loser) {
        (Reason::Repetition, _) => "The same position came up three times.".into(),
        (Reason::RoundLimit, _) => "You reached the round limit.".into(),
        (Reason::Resigned, Some(loser)) => format!("{loser} resigned."),
        (Reason::Timeout, Some(loser)) => format!("{loser} ran out of time."),
        (Reason::Abandoned, Some(loser)) => format!("{loser} stayed away too long."),
        (Reason::Abandoned, None) => "Nobody moved in time.".into(),
        _ => return None,
    })
}

fn tally(sitting: Sitting) -> AnyView {
    let (room, cast) = (sitting.room.read(), sitting.host.cast.read());
    let wins = |seat: Seat| room.seats.get(seat.index()).map_or(0, |status| status.wins);
    let (near, far) = (cast.near(), cast.near().other());
    let draws = if room.draws > 0 { format!(", {} drawn", room.draws) } else { String::new() };
    let spoken = format!(
        "{} {}, {} {}{draws}",
        cast.subject(near),
        wins(near),
        cast.subject(far),
        wins(far)
    );
    let score = format!("{} – {}", wins(near), wins(far));
    view! {
        <p class="tally" role="img" aria-label=spoken>
            {avatar(&cast.players[near].id)}<b>{score}</b>{avatar(&cast.players[far].id)}{draws.replace(", ", "")}
        </p>
    }
    .into_any()
}
