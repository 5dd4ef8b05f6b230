use std::collections::VecDeque;

use leptos::prelude::*;
use recess_rules::replay_file::RunReplay;
use recess_rules::{Foul, Run, RunResult, Seed, TICKS_PER_SECOND};
use serde_json::Value;
use web_sys::KeyboardEvent;

use super::seeker::{Seeker, play_recording, read_inputs};
use super::{Mode, Phase, Start, TickController, TickScreen, lessons};
use crate::api;
use crate::tutorial::Coach;

/// In a game whose inputs can wait their turn, this many may be waiting.
const MOST_WAITING: usize = 64;

/// What a game's screen is given: the run to read, and a way to send it inputs.
pub struct Play<G: TickScreen> {
    pub controller: TickController,
    pub notes: RwSignal<G::Notes>,
    pub level: StoredValue<G::Level>,
    options: StoredValue<G::Options>,
    pub(super) run: RwSignal<Run<G>>,
    waiting: StoredValue<VecDeque<G::Input>>,
}

impl<G: TickScreen> Clone for Play<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TickScreen> Copy for Play<G> {}

impl<G: TickScreen> Play<G> {
    pub(super) fn new(controller: TickController, level: G::Level) -> Self {
        let options = match &*controller.given_run.read_value() {
            Some(given_run) => api::read(&given_run.options).unwrap_or_default(),
            None => G::options(),
        };
        Self {
            controller,
            notes: RwSignal::default(),
            run: RwSignal::new(Run::new(level.clone(), options.clone(), &Seed::default())),
            options: StoredValue::new(options),
            level: StoredValue::new(level),
            waiting: StoredValue::default(),
        }
    }

    /// Reactive: it changes on every frame.
    pub fn see<T>(self, read: impl FnOnce(&G) -> T) -> T {
        read(self.run.read().game())
    }

    /// Reactive, and rounded up.
    pub fn seconds_left(self) -> u32 {
        let length_ticks = self.see(|game| game.length_ticks(&self.level.read_value()));
        length_ticks.saturating_sub(self.run.read().tick()).div_ceil(TICKS_PER_SECOND)
    }

    /// `at_ms` is the time stamp of the event behind it.
    pub fn input(self, input: G::Input, at_ms: f64) {
        if self.controller.mode == Mode::Replay {
            return;
        }
        if G::START == Start::FirstInput {
            self.controller.start(at_ms);
        }
        self.controller.catch_up(at_ms);
        if self.controller.phase.get_untracked() == Phase::Playing
            && self.waiting.read_value().len() < MOST_WAITING
        {
            self.waiting.write_value().push_back(input);
            self.play_until(0);
            if !G::INPUTS_CAN_WAIT {
                self.waiting.write_value().clear();
            }
        }
    }
}

/// A [`Play`] with its game's types erased, as the controller uses it.
pub(super) trait Driver {
    fn options(&self) -> Value;

    fn deal(&self, seed: &Seed);

    /// Plays recorded inputs up to that tick, with no effects. Returns the tick that it got to.
    fn wind_on(&self, inputs: &Value, tick: u32) -> Option<u32>;

    /// The tick and the score. Reactive.
    fn standing(&self) -> (u32, u32);

    /// What a live race goes by. Reactive.
    fn banked_score(&self) -> u32;

    fn frame(&self, fraction: f64);

    fn verdict(&self) -> Option<&'static str>;

    fn is_defeat(&self) -> bool;

    fn cast(&self) -> Vec<&'static str>;

    /// How many ticks the game lasts at most.
    fn longest_ticks(&self) -> u32;

    /// Plays the waiting inputs, and any ticks before that one. Returns whether the game is over.
    fn play_until(&self, tick: u32) -> bool;

    fn key(&self, event: &KeyboardEvent) -> bool;

    fn stage(&self) -> AnyView;

    /// The result, and the inputs that give it.
    fn recording(&self) -> (RunResult, Value);

    fn lasting_notes(&self) -> Value;

    fn restore_notes(&self, lasting: &Value);

    fn summary(&self) -> Vec<AnyView>;

    fn onward(&self) -> Option<AnyView>;

    fn report(&self) -> Option<AnyView>;

    fn coach(&self, coach: Coach) -> AnyView;

    /// `None` if the replay is not of this game.
    fn seeker(&self, replay: &RunReplay) -> Option<Seeker>;
}

impl<G: TickScreen> Driver for Play<G> {
    fn options(&self) -> Value {
        api::body(&self.options.get_value())
    }

    fn wind_on(&self, inputs: &Value, tick: u32) -> Option<u32> {
        let mut run = self.run.write();
        play_recording(&mut run, &read_inputs::<G>(inputs.as_array()?)?, tick, &mut Vec::new());
        Some(run.tick())
    }

    fn standing(&self) -> (u32, u32) {
        self.run.with(|run| (run.tick(), run.game().score()))
    }

    fn banked_score(&self) -> u32 {
        self.run.with(|run| run.game().banked_score())
    }

    fn frame(&self, fraction: f64) {
        G::frame(*self, fraction);
    }

    fn verdict(&self) -> Option<&'static str> {
        G::verdict(&self.run.read_untracked().game().figures())
    }

    fn is_defeat(&self) -> bool {
        G::is_defeat(&self.run.read_untracked().game().figures())
    }

    fn cast(&self) -> Vec<&'static str> {
        G::cast(&self.level.read_value())
    }

    fn longest_ticks(&self) -> u32 {
        G::longest_ticks(&self.level.read_value())
    }

    fn deal(&self, seed: &Seed) {
        // What the player did while waiting for this very run, such as skipping an intro, stands.
        if self.run.read_untracked().tick() > 0 {
            self.notes.set(Default::default());
        }
        self.run.set(Run::new(self.level.get_value(), self.options.get_value(), seed));
        self.waiting.write_value().clear();
    }

    fn play_until(&self, tick: u32) -> bool {
        let mut events = Vec::new();
        let (mut run, mut waiting) = (self.run.write(), self.waiting.write_value());
        loop {
            while waiting
                .front()
                .is_some_and(|&next| run.input(next, &mut events) != Err(Foul::TooFast))
            {
                waiting.pop_front();
            }
            if run.tick() >= tick || run.game().is_over() {
                break;
            }
            run.step(&mut events);
        }
        for event in events {
            G::react(&mut self.notes.write(), event);
        }
        run.game().is_over()
    }

    fn key(&self, event: &KeyboardEvent) -> bool {
        G::key(*self, event)
    }

    fn stage(&self) -> AnyView {
        G::stage(*self)
    }

    fn recording(&self) -> (RunResult, Value) {
        let run = self.run.read_untracked();
        (run.result(), api::body(&run.inputs()))
    }

    fn lasting_notes(&self) -> Value {
        G::lasting_notes(&self.notes.read_untracked())
    }

    fn restore_notes(&self, lasting: &Value) {
        G::restore_notes(&mut self.notes.write(), lasting);
    }

    fn summary(&self) -> Vec<AnyView> {
        G::summary(&self.run.read_untracked().game().figures())
    }

    fn onward(&self) -> Option<AnyView> {
        G::onward(*self)
    }

    fn report(&self) -> Option<AnyView> {
        G::report(*self)
    }

    fn coach(&self, coach: Coach) -> AnyView {
        lessons::follow(*self, coach)
    }

    fn seeker(&self, replay: &RunReplay) -> Option<Seeker> {
        Seeker::new(*self, replay)
    }
}
