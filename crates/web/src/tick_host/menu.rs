//! The ways into a run, for a game's menu.

use leptos::prelude::*;
use recess_rules::Preset;

use super::RunScreen;
use crate::components::{Button, Choice, choices, group};
use crate::reactive::live;

pub fn level_link(game_id: &str, level_id: &str) -> String {
    format!("play/{game_id}/run?level={level_id}")
}

pub fn play_buttons(screen: &'static RunScreen) -> AnyView {
    let presets = screen.info.presets;
    let chosen = RwSignal::new(Preset::find(presets, None).map_or("", |preset| preset.id));
    let choice = |&Preset { id, name, .. }: &Preset| {
        Choice::new(name, move || chosen.get() == id, move || chosen.set(id))
    };
    let play =
        move || Button::primary("Play").icon("play").to(level_link(screen.info.id, chosen.get()));
    let levels =
        (presets.len() > 1).then(|| choices("Level", presets.iter().map(choice).collect()));
    group("play-buttons alone", [live(play)].into_iter().chain(levels).collect())
}
