use leptos::prelude::*;
use recess_rules::{GameInfo, Preset};
use recess_words::t;

use super::targets::target_row;
use crate::components::{Button, group, heading, next_button, words};
use crate::{game_list, progress};

/// What is shown before a stage: its pictures, what it is about, and its targets. `counted` says what
/// those count.
pub fn briefing(
    (game, preset): (&GameInfo, Preset),
    pictures: Vec<AnyView>,
    [idea, counted]: [&str; 2],
    start: impl Fn() + 'static,
) -> AnyView {
    let best = untrack(|| progress::bests_in(game.id)).score(game.id, preset.id);
    let parts = vec![
        group("cast", pictures),
        heading(game_list::preset_name(game, preset)),
        words("idea", idea),
        words("", counted),
        target_row(game, preset, best.unwrap_or(0)),
        best.map(|best| words("hint", t!(run_your_best, best))).into_any(),
        next_button(Button::primary(t!(stage_go)).icon("play").on_press(start)),
    ];
    view! { <section class="panel briefing">{parts}</section> }.into_any()
}
