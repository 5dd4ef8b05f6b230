//! The host's pause, and the countdown that ends it.

use leptos::prelude::*;
use recess_protocol::{Party, Pause};
use recess_words::t;

use super::document::rounds_started;
use crate::api;
use crate::browser::sound::Sound;
use crate::browser::time::{countdown, now_ms};
use crate::components::{Button, art, heading, words};
use crate::connection::Connection;
use crate::reactive::{afresh, effect, memo, memo_from};

/// The server gives the same time back to every clock.
const GET_READY_MS: f64 = 3000.0;

pub fn is_paused(party: &Party) -> bool {
    party.round.as_ref().is_some_and(|round| round.paused)
}

pub fn set_paused(connection: Connection<Party>, paused: bool) {
    let round_number = untrack(|| connection.see(rounds_started));
    connection.send("pause", api::body(&Pause { round_number, paused }));
}

/// Returns whether play is held, and the sheet that covers the game meanwhile.
pub fn hold(connection: Connection<Party>) -> (Signal<bool>, AnyView) {
    let is_paused = connection.watch(is_paused);
    // Whether it is paused, and when the last pause's countdown ends.
    let state = memo_from(move |before: Option<&(bool, Option<f64>)>| {
        let was_paused = before.is_some_and(|(was_paused, _)| *was_paused);
        (is_paused.get(), (was_paused && !is_paused.get()).then(|| now_ms() + GET_READY_MS))
    });
    let seconds = countdown(Signal::derive(move || state.get().1));
    let seconds = memo(move || seconds.get().filter(|&seconds| seconds > 0));
    effect(move || seconds.get().map(|_| Sound::Tick.play()));
    let is_host = connection.watch(|party| party.host);
    let sheet = move || {
        let parts = match seconds.get() {
            Some(seconds) => {
                vec![heading(t!(party_get_ready)), words("stamp", seconds.to_string())]
            }
            None if !is_paused.get() => return ().into_any(),
            None => vec![
                art("scene-paused", "scene"),
                heading(t!(party_host_paused)),
                words("", t!(party_clocks_stopped)),
                (is_host.get())
                    .then(|| {
                        Button::primary(t!(party_carry_on))
                            .icon("play")
                            .on_press(move || set_paused(connection, false))
                    })
                    .into_any(),
            ],
        };
        view! {
            <div class="party-pause" data-game="party">
                <section class="panel notice" role="alert">
                    {parts}
                </section>
            </div>
        }
        .into_any()
    };
    (memo(move || is_paused.get() || seconds.get().is_some()).into(), afresh(sheet))
}
