//! What the page knows of each game before that game's part has been fetched.

use recess_protocol::CIRCLE;
use recess_rules::{GameInfo, Preset, STANDARD, catalog};
use recess_words::t;

use crate::session::Session;

pub fn info(game_id: &str) -> Option<&'static GameInfo> {
    catalog::INFOS.iter().find(|game| game.id == game_id)
}

pub fn is_for_two(game_id: &str) -> bool {
    info(game_id).is_some_and(|game| game.seats > 1)
}

/// The games that the site's settings do not hide. Reactive.
pub fn offered(session: Session) -> Vec<&'static GameInfo> {
    let is_offered =
        |game: &&GameInfo| session.allows(|site| !site.hidden_games.iter().any(|id| id == game.id));
    catalog::INFOS.iter().filter(is_offered).collect()
}

pub fn name_of(game_id: &str) -> String {
    info(game_id).map_or(game_id, |game| game.name.text()).into()
}

/// Names the preset only where there is a choice.
pub fn title(game_id: &str, preset: Option<&str>) -> String {
    if preset == Some(CIRCLE) {
        return format!("{} · {}", name_of(game_id), t!(standings_circle_wins));
    }
    let found = preset.and_then(|preset| info(game_id)?.preset(Some(preset)));
    match found.filter(|preset| preset.id != STANDARD) {
        Some(preset) => format!("{} · {}", name_of(game_id), preset.name),
        None => name_of(game_id),
    }
}

/// Each preset's id, with its name for a list to pick from.
pub fn preset_names(game: &GameInfo) -> Vec<(&'static str, String)> {
    game.all_presets().map(|preset| (preset.id, preset_name(game, preset))).collect()
}

/// A stage's name has its number.
pub fn preset_name(game: &GameInfo, preset: Preset) -> String {
    match game.stage_index(preset.id) {
        Some(index) => t!(numbered_stage, number = index + 1, name = preset.name),
        None => preset.name.into(),
    }
}
