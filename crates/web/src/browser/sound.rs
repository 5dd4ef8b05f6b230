//! The sound palette. Every sound is a few notes of one scale, synthesised on the spot.

use recess_rules::{Outcome, Seat};
use std::cell::{Cell, OnceCell};

use leptos::prelude::window_event_listener_untyped;
use wasm_bindgen::JsValue;
use web_sys::OscillatorType::{self, Sine, Square, Triangle};
use web_sys::{AudioContext, AudioContextState, AudioNode};

use super::storage::Stored;

const MUTED: Stored = Stored::for_device("muted");
const VOLUME: f32 = 0.18;

thread_local! {
    /// Exists once the player has made a gesture, before which browsers allow no sound.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static IS_MUTED: Cell<bool> = Cell::new(MUTED.get().is_some_and(|muted| muted == "true"));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Lock,
    Tick,
    Drumroll,
    Chant,
    Hit,
    Miss,
    Pop,
    Bonk,
    Buzz,
    Key,
    Coin,
    Zap,
    Pew,
    Clank,
    Boom,
    Warn,
    Chime,
    Win,
    Lose,
}

/// Starts at (seconds), lasts (seconds), and the pitch that it slides from and to (hertz).
pub(super) type Note = (f64, f64, f32, f32);

impl Sound {
    /// A watcher, or a device that both players share, hears the winning sound.
    pub fn of_outcome(outcome: Outcome, own_seat: Option<Seat>) -> Self {
        match outcome.winner {
            None => Self::Chime,
            Some(winner) if own_seat.is_some_and(|own| own != winner) => Self::Lose,
            Some(_) => Self::Win,
        }
    }

    fn score(self) -> (OscillatorType, &'static [Note]) {
        match self {
            Self::Tap => (Triangle, &[(0.0, 0.06, 523.0, 587.0)]),
            Self::Lock => (Triangle, &[(0.0, 0.06, 392.0, 392.0), (0.07, 0.12, 587.0, 587.0)]),
            Self::Tick => (Sine, &[(0.0, 0.05, 880.0, 880.0)]),
            Self::Drumroll => (
                Triangle,
                &[(0.0, 0.1, 196.0, 147.0), (0.25, 0.1, 220.0, 165.0), (0.5, 0.1, 262.0, 196.0)],
            ),
            Self::Chant => (
                Triangle,
                &[(0.0, 0.16, 262.0, 196.0), (0.4, 0.16, 330.0, 262.0), (0.8, 0.3, 392.0, 523.0)],
            ),
            Self::Hit => (Square, &[(0.0, 0.22, 262.0, 49.0)]),
            Self::Miss => (Sine, &[(0.0, 0.16, 330.0, 440.0)]),
            Self::Pop => (Sine, &[(0.0, 0.09, 440.0, 1047.0)]),
            Self::Bonk => (Triangle, &[(0.0, 0.08, 392.0, 98.0), (0.04, 0.14, 784.0, 1319.0)]),
            Self::Buzz => (Square, &[(0.0, 0.12, 131.0, 98.0)]),
            Self::Key => (Triangle, &[(0.0, 0.03, 330.0, 294.0)]),
            Self::Coin => (Sine, &[(0.0, 0.06, 784.0, 784.0), (0.05, 0.16, 1319.0, 1319.0)]),
            Self::Zap => (Triangle, &[(0.0, 0.11, 1319.0, 262.0)]),
            Self::Pew => (Square, &[(0.0, 0.16, 440.0, 131.0)]),
            Self::Clank => (Square, &[(0.0, 0.04, 1568.0, 1319.0)]),
            Self::Boom => (
                Square,
                &[(0.0, 0.4, 131.0, 33.0), (0.02, 0.3, 98.0, 41.0), (0.05, 0.2, 185.0, 49.0)],
            ),
            Self::Warn => (Sine, &[(0.0, 0.08, 659.0, 659.0), (0.12, 0.12, 880.0, 880.0)]),
            Self::Chime => (Sine, &[(0.0, 0.3, 784.0, 784.0), (0.13, 0.5, 1047.0, 1047.0)]),
            Self::Win => (
                Triangle,
                &[
                    (0.2, 0.14, 523.0, 523.0),
                    (0.32, 0.14, 659.0, 659.0),
                    (0.44, 0.14, 784.0, 784.0),
                    (0.56, 0.6, 1047.0, 1047.0),
                ],
            ),
            Self::Lose => (
                Triangle,
                &[(0.2, 0.2, 392.0, 392.0), (0.4, 0.2, 330.0, 330.0), (0.6, 0.5, 294.0, 262.0)],
            ),
        }
    }

    pub fn play(self) {
        let Some(audio) = audio().filter(|_| !is_muted()) else { return };
        let (wave, notes) = self.score();
        for &note in notes {
            let _ = schedule(&audio, &audio.destination(), wave, note);
        }
    }
}

pub(super) fn audio() -> Option<AudioContext> {
    AUDIO.with(|audio| audio.get().cloned().flatten())
}

pub(super) fn schedule(
    audio: &AudioContext,
    output: &AudioNode,
    wave: OscillatorType,
    (delay, length, from_hz, to_hz): Note,
) -> Result<(), JsValue> {
    let (oscillator, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    let start = audio.current_time() + delay;
    oscillator.set_type(wave);
    oscillator
        .frequency()
        .set_value_at_time(from_hz, start)?
        .exponential_ramp_to_value_at_time(to_hz, start + length)?;
    // A square wave is far louder to the ear. Ramps at both ends keep a note from clicking.
    let peak = if wave == Square { VOLUME / 2.0 } else { VOLUME };
    let gain = envelope
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(peak, start + 0.01)?;
    gain.exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(output)?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}

pub fn start_on_first_gesture() {
    for gesture in ["pointerup", "keydown"] {
        window_event_listener_untyped(gesture, |_| {
            let audio = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone());
            // Phones suspend the sound again after a call or a sleep.
            if let Some(audio) = audio.filter(|audio| audio.state() != AudioContextState::Running) {
                let _ = audio.resume();
            }
        });
    }
}

pub fn has_had_gesture() -> bool {
    AUDIO.with(|audio| audio.get().is_some())
}

pub fn is_muted() -> bool {
    IS_MUTED.get()
}

pub fn set_muted(is_muted: bool) {
    IS_MUTED.set(is_muted);
    MUTED.set(if is_muted { "true" } else { "false" });
}
