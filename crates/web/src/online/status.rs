//! What the match is waiting for, and what to do when someone's connection has gone.

use leptos::prelude::*;

use super::Connection;
use super::match_screen::Sitting;
use crate::browser::time::minutes_and_seconds;
use crate::components::Button;
use crate::reactive::{bound, live, memo};

/// A reload takes a player away for a moment, which is no news: the two minutes have barely begun.
const WORTH_MENTIONING_SECONDS: u32 = 115;

pub fn line(sitting: Sitting, prompt: Signal<String>) -> AnyView {
    let words = memo(move || {
        let Some(own_seat) = sitting.own_seat else { return "You are watching.".into() };
        let (turn, opponent) =
            (sitting.host.turn.get(), sitting.host.cast.read().name(own_seat.other()));
        match () {
            () if turn.is_over() => String::new(),
            () if sitting.is_pending() => "Sending your move…".into(),
            () if turn.sealed[own_seat] => "Locked in. Waiting for them…".into(),
            () if turn.legal_moves.is_empty() => format!("Waiting for {opponent}…"),
            () => prompt.get(),
        }
    });
    view! { <p class="prompt" role="status">{bound(move || words.get())}</p> }.into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Reconnecting,
    OpponentAway,
    CanClaim,
}

pub fn trouble(sitting: Sitting) -> AnyView {
    let claim_in = sitting.countdown(|current| current.claim_in_ms);
    let trouble = memo(move || match (sitting.link.connection.get(), claim_in.get()) {
        (Connection::Reconnecting, _) => Some(Trouble::Reconnecting),
        (_, Some(0)) => Some(Trouble::CanClaim),
        (_, Some(..=WORTH_MENTIONING_SECONDS)) => Some(Trouble::OpponentAway),
        _ => None,
    });
    let banner = move || {
        let opponent = sitting.host.cast.with(|cast| cast.name(cast.near.other()));
        let (words, beside) = match trouble.get()? {
            Trouble::Reconnecting => ("Reconnecting… Your place is safe.".into(), None),
            Trouble::OpponentAway => {
                let time_left = view! { <b role="timer" aria-live="off">{bound(move || claim_in.get().map(minutes_and_seconds))}</b> };
                (format!("{opponent} is away. Claim the win in"), Some(time_left.into_any()))
            }
            Trouble::CanClaim => {
                let claim = Button::primary("Claim the win")
                    .on_press(move || sitting.link.send("claim", sitting.of_match()));
                (format!("{opponent} has gone."), Some(claim))
            }
        };
        Some(view! { <div class="banner"><span>{words}</span>" "{beside}</div> })
    };
    view! { <div class="banner-spot" aria-live="polite">{live(banner)}</div> }.into_any()
}
