//! A party in words.

use recess_protocol::{Mark, MatchResult, RoundPlan};
use recess_rules::Preset;

use crate::components::grouped;
use crate::games;

/// Names the preset only where there is a choice.
pub fn game_title(game_id: &str, preset: Option<&str>) -> String {
    let presets = games::info(game_id).map(|game| game.presets).filter(|presets| presets.len() > 1);
    match presets.and_then(|presets| Preset::find(presets, Some(preset?))) {
        Some(preset) => format!("{} · {}", games::name_of(game_id), preset.name),
        None => games::name_of(game_id),
    }
}

pub fn round_title(plan: &RoundPlan) -> String {
    game_title(&plan.game, plan.preset.as_deref())
}

pub fn mark(mark: Mark) -> String {
    match mark.outcome {
        None => grouped(mark.score),
        Some(MatchResult::Win) => "Won".into(),
        Some(MatchResult::Loss) => "Lost".into(),
        Some(_) => "Drew".into(),
    }
}

pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
