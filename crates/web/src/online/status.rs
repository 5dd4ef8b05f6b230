//! What the match is waiting for, and what to do when someone's connection has gone.

use leptos::prelude::*;
use recess_words::t;

use super::match_screen::LiveMatch;
use crate::browser::time::minutes_and_seconds;
use crate::components::{Button, GAPS, weave};
use crate::connection::Status;
use crate::reactive::{bound, live, memo};

/// A win can be claimed after two minutes away. The first five seconds are not shown, since a
/// reload can take that long.
const WORTH_MENTIONING_SECONDS: u32 = 115;

pub fn line(live_match: LiveMatch, prompt: Signal<String>) -> String {
    let Some(own_seat) = live_match.own_seat else { return t!(room_you_watch).into() };
    let LiveMatch { controller, .. } = live_match;
    let (turn, opponent) =
        (controller.turn.get(), controller.seating.read().name(own_seat.other()));
    match () {
        () if turn.is_over() => String::new(),
        () if live_match.is_pending() => t!(room_sending_move).into(),
        () if turn.sealed[own_seat] => t!(room_locked_in).into(),
        () if turn.legal_moves.is_empty() => t!(room_waiting_for, opponent),
        () => prompt.get(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Reconnecting,
    ReconnectingOnTheClock,
    /// The opponent is away, but the player would lose on time by waiting for them.
    MustMove,
    /// The opponent's clock will run out before the win can be claimed.
    WinOnTime,
    ClaimLater,
    CanClaim,
}

pub fn trouble(live_match: LiveMatch) -> AnyView {
    let claim_in = live_match.countdown(|current| current.claim_in_ms);
    let clock = live_match.countdown(|current| current.remaining_ms);
    let trouble = memo(move || {
        let current = live_match.current.read();
        if live_match.live_room.connection.status() == Status::Reconnecting {
            let is_on_clock = current.remaining_ms.is_some() && current.seat.is_some();
            return Some(match is_on_clock {
                true => Trouble::ReconnectingOnTheClock,
                false => Trouble::Reconnecting,
            });
        }
        // In a circle the ring shows who is away, and the clock deals with them.
        let most = if live_match.controller.seating.read().is_circle() {
            0
        } else {
            WORTH_MENTIONING_SECONDS
        };
        let claim_in = claim_in.get().filter(|&seconds| seconds <= most)?;
        Some(match current.remaining_ms {
            _ if claim_in == 0 => Trouble::CanClaim,
            Some(_) if !current.legal_moves.is_empty() => Trouble::MustMove,
            Some(_) if current.remaining_ms < current.claim_in_ms => Trouble::WinOnTime,
            _ => Trouble::ClaimLater,
        })
    });
    let timed = |sentence: String, seconds: Memo<Option<u32>>| {
        let face = bound(move || seconds.get().map(minutes_and_seconds));
        let timer = view! {
            <b role="timer" aria-live="off">
                {face}
            </b>
        };
        (weave(sentence, vec![timer.into_any()]), None)
    };
    let banner = move || {
        let opponent =
            live_match.controller.seating.with(|seating| seating.name(seating.near.other()));
        let (words, beside) = match trouble.get()? {
            Trouble::Reconnecting => (t!(room_reconnecting_safe).into_any(), None),
            Trouble::ReconnectingOnTheClock => (t!(room_reconnecting_on_clock).into_any(), None),
            Trouble::MustMove => timed(t!(room_away_must_move, opponent, time = GAPS[0]), clock),
            Trouble::WinOnTime => timed(t!(room_away_win_on_time, opponent, time = GAPS[0]), clock),
            Trouble::ClaimLater => {
                timed(t!(room_away_claim_later, opponent, time = GAPS[0]), claim_in)
            }
            Trouble::CanClaim => {
                let (news, label) = match live_match.controller.seating.read().is_circle() {
                    true => (t!(room_someone_gone).to_owned(), t!(room_play_on)),
                    false => (t!(room_opponent_gone, opponent), t!(room_claim)),
                };
                let claim = Button::primary(label).on_press(move || {
                    live_match.live_room.connection.send("claim", live_match.of_match())
                });
                (news.into_any(), Some(claim))
            }
        };
        Some(view! {
            <div class="banner">
                <span>{words}</span>
                " "
                {beside}
            </div>
        })
    };
    view! {
        <div class="banner-spot" aria-live="polite">
            {live(banner)}
        </div>
    }
    .into_any()
}
