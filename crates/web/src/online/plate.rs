//! A player's name plate: who they are, what they are doing, their wins and their clock.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_words::t;

use super::match_screen::LiveMatch;
use super::reactions;
use crate::browser::sound::Sound;
use crate::browser::time::minutes_and_seconds;
use crate::components::{GAPS, avatar_of, icon, name, weave};
use crate::connection::Status;
use crate::reactive::{afresh, bound, effect, live, memo, memo_from};

const HURRY_SECONDS: u32 = 5;

pub fn plate(live_match: LiveMatch, seat: Seat, class: &'static str) -> AnyView {
    let LiveMatch { controller, room, live_room, .. } = live_match;
    let is_own = live_match.own_seat == Some(seat);
    let is_to_move =
        memo(move || live_match.current.read().to_move.get(seat.index()) == Some(&true));
    let doing = memo(move || {
        let status = room.read().seats.get(seat.index()).cloned()?;
        let turn = controller.turn.read();
        match () {
            () if status.left => Some((None, t!(room_player_left))),
            () if !status.online && !is_own => Some((None, t!(room_player_away))),
            () if turn.sealed[seat] => Some((Some("lock"), t!(room_player_locked_in))),
            () if is_to_move.get() && !is_own => Some((None, t!(room_player_thinking))),
            () => is_own.then_some((None, t!(you))),
        }
    });
    let first_to = room.read_untracked().first_to;
    let wins = memo_from(move |known: Option<&u32>| match known {
        Some(&wins) if controller.is_in_suspense() => wins,
        _ => room
            .read()
            .seats
            .get(seat.index())
            .map_or(0, |status| if first_to > 1 { status.set_wins } else { status.wins }),
    });
    let identity = view! {
        {avatar_of(&controller.seating.read_untracked().player(seat))}
        <span class="plate-words">
            <span class="named">{live(move || name(&controller.seating.read().player(seat)))}</span>
            <small>
                {live(move || doing.get().map(|(icon_name, words)| (icon_name.map(icon), words)))}
            </small>
        </span>
    };
    let who = if is_own && !room.read_untracked().party {
        let rename = move |_| live_room.connection.session.is_renaming.set(true);
        view! {
            <button type="button" class="who" title=t!(room_change_name) on:click=rename>
                {identity}
            </button>
        }
        .into_any()
    } else {
        view! { <div class="who">{identity}</div> }.into_any()
    };
    let tally = move || {
        let count = wins.get();
        let words = match first_to {
            ..=1 => t!(room_plate_wins, count, number = GAPS[0]),
            _ => t!(room_plate_set_wins, first_to, number = GAPS[0]),
        };
        weave(words, vec![view! { <b>{count.to_string()}</b> }.into_any()])
    };
    // In a circle, each reaction is shown at its player's spot.
    let bubble = (!controller.seating.read_untracked().is_circle())
        .then(|| reactions::bubble(live_match, seat));
    view! {
        <div class=class>
            {who} {bubble} {clock(live_match, is_to_move, is_own)}
            <p class="wins" hidden=room.read_untracked().party && first_to == 1>
                {afresh(tally)}
            </p> {is_own.then(|| reactions::picker(live_room))}
        </div>
    }
    .into_any()
}

/// Shown beside each player whom the round is waiting for.
pub fn clock(live_match: LiveMatch, is_to_move: Memo<bool>, is_own: bool) -> AnyView {
    let countdown = live_match.countdown(|current| current.remaining_ms);
    // An outage renews the clock, so a page that has lost the server does not know the time.
    let is_online = move || live_match.live_room.connection.status() == Status::Online;
    let seconds = memo(move || countdown.get().filter(|_| is_to_move.get() && is_online()));
    let is_hurry = move || seconds.get().is_some_and(|seconds| seconds <= HURRY_SECONDS);
    effect(move || {
        if is_own && is_hurry() {
            Sound::Tick.play();
        }
    });
    let face = move |seconds: u32| {
        view! {
            <p
                class="clock"
                class:hurry=bound(is_hurry)
                role="timer"
                aria-label=t!(room_seconds_left, seconds)
            >
                {icon("clock")}
                {minutes_and_seconds(seconds)}
            </p>
        }
    };
    live(move || seconds.get().map(face))
}
