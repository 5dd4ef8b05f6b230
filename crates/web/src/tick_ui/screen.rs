use std::rc::Rc;

use leptos::prelude::*;
use recess_rules::replay_file::RunReplay;
use recess_rules::{GameInfo, Listed, TickGame, catalog};
use recess_words::{Key, keys};
use serde_json::Value;
use web_sys::KeyboardEvent;

use super::challenge_link::score_line;
use super::play::Driver;
use super::{Lesson, Mode, Play, TickController};
use crate::api;
use crate::browser::music::Tune;

/// What sets a run going.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Button,
    FirstInput,
    /// The stage calls [`TickController::start`].
    Stage,
}

/// How a tick game looks, sounds and is played.
pub trait TickScreen: TickGame + Listed {
    /// The aim of the game, in one line.
    const TIP: Key;
    /// What the score counts.
    const SCORE_NAME: Key;
    /// Goes under a stage's targets.
    const TARGETS_NOTE: Key = keys::run_targets_in_points;
    const START: Start;
    const TUNE: Tune;
    /// Whether a marker runs along the targets at the pace that would reach the next one.
    const HAS_PACER: bool = false;
    /// How much of a stall is played through. Typing goes on unseen, but aiming cannot.
    const CATCH_UP_MS: f64;
    /// Whether an input that comes faster than the rules allow is played later, or is dropped.
    /// A typed key must not be lost, but a late blow would land where its target no longer is.
    const INPUTS_CAN_WAIT: bool = true;

    /// Its tutorial, which is played on [`Self::tutorial_level`].
    const LESSONS: &'static [Lesson<Self>];

    const AGAIN: Key = keys::play_again;
    const MENU: Key = keys::run_back_to_menu;

    /// What the screen remembers and the rules do not. Each run starts afresh.
    type Notes: Default + Send + Sync;

    fn tutorial_level() -> Self::Level;

    /// How many slips the learner has made, and what the coach says of each.
    fn slips(&self) -> (u32, &'static str) {
        (0, "")
    }

    /// An unranked level and its name, from its id in the address.
    fn practice_level(_id: &str) -> Option<(Self::Level, String)> {
        None
    }

    /// The id of the level that Play opens for a preset, which the player may have changed.
    fn level_for(preset: &str) -> String {
        preset.into()
    }

    /// As the player left them on the menu.
    fn options() -> Self::Options {
        Default::default()
    }

    /// Called on each frame of play, with the part of the next tick that has gone by.
    fn frame(_play: Play<Self>, _fraction: f64) {}

    fn is_pause_key(code: &str) -> bool {
        code == "KeyP"
    }

    /// A further button for the pause sheet.
    fn while_paused() -> Option<AnyView> {
        None
    }

    /// How a run ended, if there is more than one way.
    fn verdict(_figures: &Self::Figures) -> Option<&'static str> {
        None
    }

    /// Whether the run ended badly, whatever it scored.
    fn is_defeat(_figures: &Self::Figures) -> bool {
        false
    }

    /// The pictures of what is special about a level, for its briefing.
    fn cast(level: &Self::Level) -> Vec<&'static str>;

    /// Drawn afresh for each run.
    fn stage(play: Play<Self>) -> AnyView;

    /// Returns whether the key is one of the game's. A repeat is offered too, and must enter
    /// nothing.
    fn key(play: Play<Self>, event: &KeyboardEvent) -> bool;

    fn react(notes: &mut Self::Notes, event: Self::Event);

    /// What of the notes the results show, so that they still do after a reload.
    fn lasting_notes(_notes: &Self::Notes) -> Value {
        Value::Null
    }

    fn restore_notes(_notes: &mut Self::Notes, _lasting: &Value) {}

    /// The few numbers that go under the score.
    fn summary(figures: &Self::Figures) -> Vec<AnyView>;

    /// A button for what comes after this level.
    fn onward(_play: Play<Self>) -> Option<AnyView> {
        None
    }

    /// Anything further about a finished run.
    fn report(_play: Play<Self>) -> Option<AnyView> {
        None
    }

    /// The menu's part for this game's own levels and settings. It is given the chosen preset.
    fn settings(_preset: RwSignal<&'static str>) -> Vec<AnyView> {
        Vec::new()
    }

    fn rules() -> AnyView;
}

/// The id that a level has now, which differs only if it has become a stage.
fn current_id<G: TickScreen>(id: &str) -> &str {
    G::FORMER_IDS.iter().find(|(former, _)| *former == id).map_or(id, |(_, current)| current)
}

/// A preset's, or an unranked one.
pub(super) fn level_of<G: TickScreen>(id: &str) -> Option<G::Level> {
    G::level(current_id::<G>(id)).or_else(|| Some(G::practice_level(id)?.0))
}

/// A [`TickScreen`] with its types erased, so that the code around it is compiled only once.
pub struct AnyTickScreen {
    pub info: GameInfo,
    pub game: catalog::Game,
    pub tip: Key,
    pub score_name: Key,
    pub targets_note: Key,
    pub start: Start,
    pub tune: Tune,
    pub has_pacer: bool,
    pub idea: fn(&str) -> Option<Key>,
    pub catch_up_ms: f64,
    pub level_name: fn(&str) -> Option<String>,
    pub(super) driver: fn(TickController, &str) -> Option<Rc<dyn Driver>>,
    pub(super) score_line: fn(&RunReplay) -> Option<Vec<u32>>,
    pub options: fn() -> Value,
    pub again: Key,
    pub menu: Key,
    pub level_for: fn(&str) -> String,
    pub is_pause_key: fn(&str) -> bool,
    pub while_paused: fn() -> Option<AnyView>,
    pub settings: fn(RwSignal<&'static str>) -> Vec<AnyView>,
    pub rules: fn() -> AnyView,
}

impl AnyTickScreen {
    pub const fn of<G: TickScreen>() -> Self {
        Self {
            info: G::INFO,
            game: G::RULES,
            tip: G::TIP,
            score_name: G::SCORE_NAME,
            targets_note: G::TARGETS_NOTE,
            start: G::START,
            tune: G::TUNE,
            has_pacer: G::HAS_PACER,
            idea: G::idea,
            catch_up_ms: G::CATCH_UP_MS,
            level_name: |id| match G::INFO.preset(Some(current_id::<G>(id))) {
                Some(preset) => Some(crate::game_list::preset_name(&G::INFO, preset)),
                None => Some(G::practice_level(id)?.1),
            },
            driver: |controller, id| {
                let level = match controller.mode {
                    Mode::Tutorial => G::tutorial_level(),
                    _ => level_of::<G>(id)?,
                };
                Some(Rc::new(Play::<G>::new(controller, level)))
            },
            score_line: score_line::<G>,
            options: || api::body(&G::options()),
            again: G::AGAIN,
            menu: G::MENU,
            level_for: G::level_for,
            is_pause_key: G::is_pause_key,
            while_paused: G::while_paused,
            settings: G::settings,
            rules: G::rules,
        }
    }
}
