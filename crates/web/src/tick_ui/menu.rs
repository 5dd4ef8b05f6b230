//! The ways into a run, for a game's menu.

use leptos::prelude::*;
use recess_rules::Preset;
use recess_words::t;

use super::AnyTickScreen;
use crate::browser::storage::Stored;
use crate::components::{Button, Choice, choices, group};
use crate::reactive::live;
use crate::stages::level_link;

/// The choice of preset with Play, and then the game's own settings.
pub fn play_buttons(screen: &'static AnyTickScreen) -> (AnyView, impl FnOnce() -> Vec<AnyView>) {
    let presets = screen.info.presets;
    let kept = move || Stored::for_game(screen.info.id, "level");
    let last = Preset::find(presets, kept().get().as_deref()).or(Preset::find(presets, None));
    let chosen = RwSignal::new(last.map_or("", |preset| preset.id));
    let choice = |&Preset { id, name, .. }: &Preset| {
        Choice::new(
            name.text(),
            move || chosen.get() == id,
            move || {
                kept().set(id);
                chosen.set(id);
            },
        )
    };
    let play = move || {
        Button::primary(t!(play))
            .icon("play")
            .to(level_link(screen.info.id, &(screen.level_for)(chosen.get())))
    };
    let levels =
        (presets.len() > 1).then(|| choices(t!(run_level), presets.iter().map(choice).collect()));
    (group("play-buttons alone", levels.into_iter().chain([live(play)]).collect()), move || {
        (screen.settings)(chosen)
    })
}
