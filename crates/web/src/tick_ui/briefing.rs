//! What a run's page adds for a stage: the briefing before it, and the bar of targets during it.

use leptos::prelude::*;
use recess_rules::Preset;
use recess_words::Key;

use super::{Mode, Start, TickController};
use crate::browser::time::now_ms;
use crate::components::{art, words};
use crate::reactive::memo;
use crate::stages;

impl TickController {
    /// `None` on an unranked level.
    pub(super) fn preset(self) -> Option<Preset> {
        self.screen.info.preset(Some(&self.level_id.read_value()))
    }

    /// A tutorial plays a level of its own, and a teacher's questions take the place of a stage's twists.
    pub(super) fn idea(self) -> Option<&'static str> {
        let has_questions = self.drive(|driver| driver.options().get("questions").is_some());
        (self.screen.idea)(&self.level_id.read_value())
            .filter(|_| self.mode != Mode::Tutorial && !has_questions)
            .map(Key::text)
    }

    pub(super) fn end_briefing(self) {
        self.is_briefing.set(false);
        if self.screen.start == Start::Button {
            self.start(now_ms());
        }
    }

    pub(super) fn briefing(self) -> Option<AnyView> {
        let pictures =
            self.drive(|driver| driver.cast()).into_iter().map(|name| art(name, "")).collect();
        let (stage, counted) =
            ((&self.screen.info, self.preset()?), self.screen.targets_note.text());
        Some(stages::briefing(stage, pictures, [self.idea()?, counted], move || {
            self.end_briefing()
        }))
    }

    /// A party's run starts at once, so its idea is shown over the first few seconds.
    pub(super) fn passing_idea(self) -> Option<AnyView> {
        self.party_run().and(self.idea()).map(|idea| words("note caveat passing", idea))
    }

    /// Only the player's own runs earn stars.
    pub(super) fn target_bar(self) -> Option<AnyView> {
        let (game, preset) = (&self.screen.info, self.preset().filter(|_| self.mode == Mode::Own)?);
        (game.stage_index(preset.id).is_some() || self.screen.has_pacer).then_some(())?;
        let pace = move || {
            let best = self.best.get().unwrap_or(0);
            let goal = preset.targets.and_then(|targets| targets.next_after(best)).unwrap_or(best);
            let (tick, length) = self.drive(|driver| (driver.standing().0, driver.longest_ticks()));
            (u64::from(goal) * u64::from(tick) / u64::from(length.max(1))) as u32
        };
        let score = memo(move || self.drive(|driver| driver.banked_score()));
        stages::target_bar(game, preset, score, self.screen.has_pacer.then(|| memo(pace)))
    }
}
