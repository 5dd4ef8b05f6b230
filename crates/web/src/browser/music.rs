//! Plays a game's loop. Every tune is in C major pentatonic, so the sounds of the palette fit over it.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use web_sys::{AudioContextState, GainNode, OscillatorType};

use super::sound::{audio, is_muted, schedule};
use super::storage::Stored;
use crate::reactive::{effect, memo};

const SWITCHED_OFF: Stored = Stored::for_device("music-off");
/// Beside the sounds, which must be heard over it.
const VOLUME: f32 = 0.3;
const LOOK_EVERY_MS: u32 = 200;
/// Notes are handed to the browser this many seconds early, so that a slow frame does not upset the beat.
const LOOK_AHEAD: f64 = 0.5;
const PITCHES_HZ: [f32; 5] = [261.63, 293.66, 329.63, 392.0, 440.0];

thread_local! {
    static IS_ON: ArcRwSignal<bool> = ArcRwSignal::new(SWITCHED_OFF.get().is_none());
}

/// Each voice has a character for each step, and repeats. A digit is a note, counted up the scale from C.
/// A `-` holds the note before, and a `.` is a rest.
pub struct Tune {
    pub step_ms: u32,
    pub lead: &'static str,
    pub bass: &'static str,
}

/// Reactive.
pub fn is_on() -> bool {
    IS_ON.with(Get::get)
}

pub fn switch() {
    let is_on = !untrack(is_on);
    IS_ON.with(|known| known.set(is_on));
    if is_on { SWITCHED_OFF.remove() } else { SWITCHED_OFF.set("true") }
}

/// Keeps the music off for the screens under the calling one. In a party, a whole class of devices playing
/// it would drown the teacher out.
#[derive(Clone, Copy)]
pub struct Hush;

/// Plays for as long as `is_wanted` holds and the calling screen is there.
pub fn play_while(tune: &'static Tune, is_wanted: impl Fn() -> bool + Send + Sync + 'static) {
    let is_hushed = use_context::<Hush>().is_some();
    let is_due = memo(move || !is_hushed && is_on() && is_wanted());
    effect(move || {
        is_due.get().then(|| {
            let mut band = Band { tune, output: None, step: 0, step_at: 0.0 };
            Interval::new(LOOK_EVERY_MS, move || band.play_on().unwrap_or_default())
        })
    });
}

struct Band {
    tune: &'static Tune,
    /// It is made at the first note, since there is no sound before the player's first gesture.
    output: Option<GainNode>,
    step: usize,
    step_at: f64,
}

impl Band {
    fn play_on(&mut self) -> Option<()> {
        let audio = audio().filter(|audio| audio.state() == AudioContextState::Running);
        let audio = audio.filter(|_| !is_muted() && !document().hidden())?;
        if self.output.is_none() {
            let output = self.output.insert(audio.create_gain().ok()?);
            output.gain().set_value(VOLUME);
            output.connect_with_audio_node(&audio.destination()).ok()?;
        }
        let (now, step_seconds) = (audio.current_time(), f64::from(self.tune.step_ms) / 1000.0);
        self.step_at = self.step_at.max(now);
        while self.step_at < now + LOOK_AHEAD {
            for (voice, octave) in [(self.tune.lead, 1.0), (self.tune.bass, 0.25)] {
                let mut rest = voice.chars().skip(self.step % voice.len().max(1));
                let Some(degree) = rest.next().and_then(|note| note.to_digit(10)) else { continue };
                let steps = 1 + rest.take_while(|&note| note == '-').count() as u32;
                let hz =
                    PITCHES_HZ[degree as usize % 5] * octave * if degree < 5 { 1.0 } else { 2.0 };
                let note = (self.step_at - now, (f64::from(steps) + 0.8) * step_seconds, hz, hz);
                schedule(&audio, self.output.as_ref()?, OscillatorType::Triangle, note).ok()?;
            }
            (self.step, self.step_at) = (self.step + 1, self.step_at + step_seconds);
        }
        Some(())
    }
}

/// Silences the notes that were handed over early.
impl Drop for Band {
    fn drop(&mut self) {
        let _ = self.output.take().map(|output| output.disconnect());
    }
}
