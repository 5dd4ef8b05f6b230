//! Pause, step, scrub and speed.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_words::t;

use crate::browser::{listen, prefers_reduced_motion};
use crate::components::{icon, icon_button, kept_through_switch};
use crate::reactive::{bound, effect, live};
use crate::route;

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "½×")];
const FIRST_BEAT_MS: u32 = 900;

#[derive(Clone, Copy)]
pub struct Playback {
    /// In rounds or ticks, from 0 to `length`.
    pub position: RwSignal<u32>,
    pub length: u32,
    pub is_playing: RwSignal<bool>,
    speed: RwSignal<usize>,
}

impl Playback {
    /// It plays at once, unless the address names a position.
    pub fn new(length: u32) -> Self {
        let at = route::parameter("at").and_then(|at| at.parse::<u32>().ok());
        let is_playing = RwSignal::new(at.is_none() && !prefers_reduced_motion());
        let position = kept_through_switch("playback", at.unwrap_or(0).min(length));
        effect(move || (position.get() >= length).then(|| is_playing.set(false)));
        listen("visibilitychange", move |_| is_playing.set(false));
        Self { position, length, is_playing, speed: RwSignal::new(0) }
    }

    /// Reactive.
    pub fn speed(self) -> f64 {
        SPEEDS[self.speed.get()].0
    }

    pub fn jump(self, position: u32) {
        self.is_playing.set(false);
        self.position.set(position.min(self.length));
    }

    /// For a turn game: moves on by one after each beat.
    pub fn play_by_beats(self, beat_ms: u32) {
        effect(move || {
            let position = self.position.get();
            let wait_ms =
                f64::from(if position == 0 { FIRST_BEAT_MS } else { beat_ms }) / self.speed();
            let move_on = move || self.position.set(self.length.min(position + 1));
            self.is_playing.get().then(|| Timeout::new(wait_ms as u32, move_on))
        });
    }

    /// `tell` puts a position in words. `step` gives the positions one step back and one forward.
    pub fn controls(
        self,
        tell: impl Fn(u32) -> String + Send + Sync + 'static,
        step: impl Fn(u32) -> [u32; 2] + Send + Sync + 'static,
    ) -> AnyView {
        self.boxed_controls(Signal::derive(move || tell(self.position.get())), Callback::new(step))
    }

    fn boxed_controls(self, told: Signal<String>, step: Callback<u32, [u32; 2]>) -> AnyView {
        let Self { position, length, is_playing, speed } = self;
        let take_step = move |way: usize| move || self.jump(step.run(position.get())[way]);
        let toggle = move |_| {
            if position.get() >= length {
                position.set(0);
            }
            is_playing.set(!is_playing.get());
        };
        let action = move || match (is_playing.get(), position.get() >= length) {
            (true, _) => (t!(run_pause), "pause"),
            (false, false) => (t!(replay_play), "play"),
            (false, true) => (t!(replay_play_again), "again"),
        };
        let action = crate::reactive::memo(action);
        let scrub = move |event| self.jump(event_target_value(&event).parse().unwrap_or_default());
        view! {
            <div class="transport" role="group" aria-label=t!(replay_controls)>
                <input
                    type="range"
                    min="0"
                    max=length.to_string()
                    aria-label=t!(replay_position)
                    aria-valuetext=bound(move || told.get())
                    prop:value=bound(move || position.get().to_string())
                    on:input=scrub
                    style=(
                        "--played",
                        bound(move || {
                            format!(
                                "{}%",
                                u64::from(position.get()) * 100 / u64::from(length.max(1)),
                            )
                        }),
                    )
                />
                <p>{bound(move || told.get())}</p>
                {icon_button(t!(replay_step_back), "step-back", take_step(0))}
                <button
                    type="button"
                    class="icon-button primary"
                    aria-label=bound(move || action.get().0)
                    on:click=toggle
                >
                    {live(move || icon(action.get().1))}
                </button>
                {icon_button(t!(replay_step_forward), "step-forward", take_step(1))}
                <button
                    type="button"
                    class="icon-button"
                    aria-label=bound(move || t!(replay_speed, speed = SPEEDS[speed.get()].1))
                    on:click=move |_| speed.set((speed.get() + 1) % SPEEDS.len())
                >
                    {bound(move || SPEEDS[speed.get()].1)}
                </button>
            </div>
        }
        .into_any()
    }
}
