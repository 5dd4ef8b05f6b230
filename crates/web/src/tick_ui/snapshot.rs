//! Keeping a run's results, or a tutorial's game, through a reload.

use leptos::prelude::*;
use recess_rules::Seed;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::dealer::Ranking;
use super::ending::{Ending, FinalScore};
use super::{Mode, TickController};
use crate::browser::storage::{Owner, Stored};

const LATEST: Stored = Stored::for_page_view("run");

#[derive(Serialize, Deserialize)]
struct Snapshot {
    /// The game, level and options. The snapshot is restored only on a page that has the same ones.
    terms: Value,
    seed: Seed,
    tick: u32,
    inputs: Value,
    notes: Value,
    ranking: Option<Ranking>,
    /// `None` while the run goes on.
    outcome: Option<FinalScore>,
}

impl TickController {
    fn terms(self) -> Value {
        let (game, options) = (&self.screen.info, self.drive(|driver| driver.options()));
        let given_seed = self.given_run.read_value().as_ref().map(|given_run| given_run.seed);
        json!([game.id, game.rules_version, self.level_id.get_value(), options, given_seed])
    }

    /// A party's run and a daily attempt need none, because their progress is stored for longer.
    fn takes_snapshots(self) -> bool {
        self.attempt().is_none()
    }

    pub(super) fn take_snapshot(self, owner: Owner) {
        let Some((result, inputs)) = self.drive(|driver| Some(driver.recording())) else { return };
        if self.takes_snapshots() {
            LATEST.of(owner).write(&Snapshot {
                terms: self.terms(),
                seed: self.seed.get_value(),
                tick: result.ticks,
                inputs,
                notes: self.drive(|driver| driver.lasting_notes()),
                ranking: self.ranking.get_untracked(),
                outcome: self.ending.read_value().as_ref().map(|ending| ending.outcome),
            });
        }
    }

    pub(super) fn drop_snapshot(self) {
        LATEST.remove();
    }

    /// Brings back the run that this page was showing. `None` if there is none.
    pub(super) fn restore_snapshot(self) -> Option<()> {
        let kept: Snapshot = LATEST.read()?;
        let is_whole = kept.outcome.is_some() || self.mode == Mode::Tutorial;
        (self.takes_snapshots() && is_whole && kept.terms == self.terms()).then_some(())?;
        self.drive(|driver| driver.deal(&kept.seed));
        let tick = self.drive(|driver| driver.wind_on(&kept.inputs, kept.tick))?;
        self.drive(|driver| driver.restore_notes(&kept.notes));
        self.seed.set_value(kept.seed);
        self.ranking.set(kept.ranking);
        match kept.outcome {
            Some(outcome) => {
                self.ending.set_value(Some(Ending::of(self, outcome, kept.inputs)));
                self.phase.set(super::Phase::Over);
            }
            None => self.play_on_from(tick),
        }
        Some(())
    }
}
