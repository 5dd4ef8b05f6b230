//! Making a challenge out of a finished run.

use leptos::prelude::*;
use recess_rules::replay_file::RunReplay;
use recess_rules::{Replay, Run, Setup, TICKS_PER_SECOND};
use recess_words::t;

use super::screen::level_of;
use super::seeker::{play_recording, read_inputs};
use super::{AnyTickScreen, TickController, TickScreen};
use crate::api;
use crate::challenge::Challenge;
use crate::components::{Button, copy_box, dialog, group, words};
use crate::replay::Recording;

/// The score at the start and after each second.
pub(super) fn score_line<G: TickScreen>(replay: &RunReplay) -> Option<Vec<u32>> {
    let options = api::read(&replay.setup.options).unwrap_or_default();
    let mut run = Run::<G>::new(level_of::<G>(&replay.preset)?, options, &replay.setup.seed);
    let (inputs, mut scores) = (read_inputs::<G>(&replay.inputs)?, vec![0]);
    while !run.game().is_over() {
        let tick = run.tick() + TICKS_PER_SECOND;
        play_recording(&mut run, &inputs, tick, &mut Vec::new());
        scores.push(run.game().score());
    }
    Some(scores)
}

fn challenge_of(screen: &AnyTickScreen, replay: RunReplay, name: String) -> Option<Challenge> {
    let scores = (screen.score_line)(&replay)?;
    Some(Challenge::new(replay.setup, replay.preset, name, scores))
}

pub fn challenge_in(screen: &AnyTickScreen, recording: &Recording) -> Option<Challenge> {
    let name = recording.players().into_iter().next().map(|player| player.name);
    challenge_of(screen, api::read(&recording.file).ok()?, name.unwrap_or_default())
}

impl TickController {
    /// A run that the server has kept gets a short link. Any other goes whole into its link.
    pub(super) fn challenge_button(
        self,
        label: &'static str,
        is_delivered: Signal<bool>,
    ) -> AnyView {
        let is_open = RwSignal::new(false);
        let body = move || {
            let challenge = self.as_challenge()?;
            let path = match self.ticket().filter(|_| is_delivered.get()) {
                Some(ticket) => format!("challenge/{}", ticket.run.id),
                None => challenge.address(),
            };
            let pitch = t!(dare_pitch, score = challenge.score(), game = self.screen.info.name);
            let link = copy_box(
                t!(dare_link),
                self.session.address_for_others(&path),
                Button::primary(t!(run_copy_link)),
                Some(pitch),
            );
            let about = t!(dare_about);
            Some(group("stack", vec![words("", about), link]))
        };
        let button = Button::new(label).icon("flag").on_press(move || is_open.set(true));
        vec![button, dialog(t!(dare_a_friend), is_open, move || body().into_any())].into_any()
    }

    fn as_challenge(self) -> Option<Challenge> {
        let (options, inputs) = self.drive(|driver| (driver.options(), driver.recording().1));
        let setup = Setup::current(&self.screen.info, options, self.seed.get_value());
        let replay = RunReplay {
            format: Replay::FORMAT,
            setup,
            preset: self.level_id.get_value(),
            inputs: inputs.as_array()?.clone(),
        };
        challenge_of(
            self.screen,
            replay,
            self.session.me.get_untracked().map(|me| me.name).unwrap_or_default(),
        )
    }
}
