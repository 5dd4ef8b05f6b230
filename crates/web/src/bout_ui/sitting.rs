//! One player's go at a bout, as the browser keeps it.

use leptos::prelude::*;
use recess_protocol::{DeviceRun, Played};
use recess_rules::bout::{AnyBout, Terms};
use recess_rules::games::chopsticks::DAILY_PUZZLE;
use recess_rules::{Preset, RunResult, catalog};
use recess_words::t;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Scene;
use crate::browser::local_seed;
use crate::browser::storage::{Owner, Stored};
use crate::components::{game_bar, music_toggle, rules_button, sound_toggle};
use crate::reactive::bound;
use crate::session::Session;
use crate::stages::daily;
use crate::turn_ui::AnyTurnScreen;
use crate::{game_list, progress, tutorial};

/// A finished bout, so that its result is still there after a reload.
const FINISHED: Stored = Stored::for_page_view("bout");

#[derive(Clone, Serialize, Deserialize)]
struct Saved {
    played: Played,
    /// The player's best before it ended.
    best_before: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Sitting {
    pub screen: &'static AnyTurnScreen,
    pub preset: Preset,
    pub scene: RwSignal<Scene>,
    pub bout: RwSignal<Box<dyn AnyBout>>,
    saved: StoredValue<Saved>,
    session: Session,
}

impl Sitting {
    pub fn open(screen: &'static AnyTurnScreen, level_id: &str) -> Option<Self> {
        let game = &screen.info;
        let daily =
            daily::GAMES.into_iter().find(|(id, _)| *id == game.id && level_id == daily::LEVEL);
        let preset = daily
            .map(|(_, name)| Preset::other(DAILY_PUZZLE, name))
            .or(game.preset(Some(level_id)))?;
        let start = |saved: Saved| {
            let mut bout = catalog::start_bout(game.id, preset.id, &saved.played.seed).ok()?;
            (is_current(screen, preset, &saved.played) && bout.feed(&saved.played.inputs).is_ok())
                .then_some((saved, bout))
        };
        let unfinished = stored(screen, preset).read().and_then(start);
        let was_handed_in = unfinished.is_none();
        let (saved, bout) = unfinished
            .or_else(|| FINISHED.read().and_then(start))
            .or_else(|| start(fresh(screen, preset)))?;
        let scene = match bout.matches().len() {
            _ if bout.is_over() => Scene::Result,
            _ if saved.played.inputs.is_empty() => Scene::Briefing,
            count => Scene::Match(count - 1),
        };
        let (scene, bout, saved) =
            (RwSignal::new(scene), RwSignal::new(bout), StoredValue::new(saved));
        let sitting = Self { screen, preset, scene, bout, saved, session: Session::get() };
        if !was_handed_in {
            sitting.keep();
        }
        Some(sitting)
    }

    pub fn terms(self) -> Terms {
        self.bout.read_untracked().terms()
    }

    pub fn best_before(self) -> Option<u32> {
        self.saved.read_value().best_before
    }

    /// Takes up what another tab has saved of this stage, if that is not what this one has.
    fn catch_up(self) -> Option<()> {
        let saved: Saved = stored(self.screen, self.preset).read()?;
        let is_news = {
            let (theirs, own) = (&saved.played, &self.saved.read_value().played);
            // A browser that is full has only an earlier part of this tab's own bout.
            !theirs.inputs.is_empty()
                && (theirs.seed != own.seed || !own.inputs.starts_with(&theirs.inputs))
        };
        let mut bout = catalog::start_bout(self.screen.info.id, self.preset.id, &saved.played.seed)
            .ok()
            .filter(|_| is_news && is_current(self.screen, self.preset, &saved.played))?;
        bout.feed(&saved.played.inputs).ok()?;
        self.scene.set(Scene::Match(bout.matches().len() - 1));
        self.bout.set(bout);
        self.saved.set_value(saved);
        Some(())
    }

    pub fn play(self, played: Value) {
        if self.catch_up().is_none() && self.bout.write().play(&played).is_ok() {
            tutorial::mark_as_known(self.screen.info.id);
            self.saved.write_value().played.inputs.push(played);
            self.keep();
        }
    }

    /// Saves the bout, or hands it in if it is over.
    fn keep(self) {
        let (stored, game_id, preset) =
            (stored(self.screen, self.preset), self.screen.info.id, self.preset.id);
        if !self.bout.read_untracked().is_over() {
            return stored.write(&*self.saved.read_value());
        }
        self.saved.write_value().best_before =
            untrack(|| progress::bests_in(game_id)).score(game_id, preset);
        let (saved, RunResult { score, figures, .. }) =
            (self.saved.get_value(), self.bout.read_untracked().result());
        FINISHED.write(&saved);
        if preset == DAILY_PUZZLE {
            daily::keep_result(game_id, saved.played.seed, score);
        }
        let (finished_at_ms, played) = (js_sys::Date::now() as i64, Some(saved.played));
        let run = DeviceRun {
            game: game_id.into(),
            preset: preset.into(),
            finished_at_ms,
            played,
            score,
            figures,
        };
        progress::note(Owner::current(), game_id, preset, score);
        progress::hand_in(self.session, Owner::current(), &run);
        stored.remove();
    }

    pub fn start_again(self) {
        let saved = fresh(self.screen, self.preset);
        if let Ok(bout) =
            catalog::start_bout(self.screen.info.id, self.preset.id, &saved.played.seed)
        {
            FINISHED.remove();
            self.saved.set_value(saved);
            self.bout.set(bout);
            self.scene.set(Scene::Match(0));
        }
    }

    pub fn bar(self) -> AnyView {
        let (game, name) =
            (&self.screen.info, game_list::preset_name(&self.screen.info, self.preset));
        let buttons = vec![
            music_toggle(),
            sound_toggle(),
            rules_button(
                self.screen.rules,
                self.terms().house_rule.map(String::from).unwrap_or_default(),
            ),
        ];
        game_bar(
            (t!(bout_back_to_menu), format!("play/{}", game.id)),
            game.name.text(),
            bound(move || name.clone()),
            buttons,
        )
    }
}

/// The daily puzzle of an earlier day is not carried on with.
fn is_current(screen: &AnyTurnScreen, preset: Preset, played: &Played) -> bool {
    played.rules_version == screen.info.rules_version
        && (preset.id != DAILY_PUZZLE || played.seed == daily::seed())
}

fn stored(screen: &AnyTurnScreen, preset: Preset) -> Stored {
    Stored::for_game(screen.info.id, &format!("bout.{}", preset.id))
}

fn fresh(screen: &AnyTurnScreen, preset: Preset) -> Saved {
    let seed = if preset.id == DAILY_PUZZLE { daily::seed() } else { local_seed() };
    let played = Played {
        rules_version: screen.info.rules_version,
        seed,
        options: Value::Null,
        inputs: Vec::new(),
    };
    Saved { played, best_before: None }
}
