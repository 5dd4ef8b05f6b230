//! One screen for each game in the catalog.

mod blaster;
mod chopsticks;
mod keypad;
mod moles;
mod numwarrior;
mod parts;
mod snark;
mod tenkey;
mod thumbs;
mod zha;

use recess_rules::{GameInfo, Preset, catalog};

use crate::lazy::{Lazy, lazy};
use crate::pages::GamePages;
use crate::session::Session;
use crate::turn_host::Screen;

type Listed = &'static Lazy<&'static dyn GamePages>;

macro_rules! screens {
    ($($game:ident,)*) => {
        &[$((stringify!($game), lazy!($game in $game: &'static dyn GamePages = &$game::SCREEN)),)*]
    };
}

/// Each game's module, which is named by its id, and is a part of the download by that name.
static SCREENS: &[(&str, Listed)] =
    screens![zha, thumbs, chopsticks, snark, moles, numwarrior, tenkey, blaster,];

pub fn info(game_id: &str) -> Option<&'static GameInfo> {
    catalog::INFOS.iter().find(|game| game.id == game_id)
}

pub fn pages(game_id: &str) -> Option<Listed> {
    SCREENS.iter().find(|(id, _)| *id == game_id).map(|(_, pages)| *pages)
}

/// Reactive, until its part has arrived.
pub fn screen_for_two(game_id: &str) -> Option<&'static Screen> {
    pages(game_id)?.get()?.for_two()
}

pub fn is_for_two(game_id: &str) -> bool {
    info(game_id).is_some_and(|game| game.seats > 1)
}

/// The games that the host has not hidden. Reactive.
pub fn offered(session: Session) -> Vec<&'static GameInfo> {
    let is_offered =
        |game: &&GameInfo| session.allows(|site| !site.hidden_games.iter().any(|id| id == game.id));
    catalog::INFOS.iter().filter(is_offered).collect()
}

pub fn name_of(game_id: &str) -> String {
    info(game_id).map_or(game_id, |game| game.name).into()
}

/// Names the preset only where there is a choice.
pub fn title(game_id: &str, preset: Option<&str>) -> String {
    let presets = info(game_id).map(|game| game.presets).filter(|presets| presets.len() > 1);
    match presets.and_then(|presets| Preset::find(presets, Some(preset?))) {
        Some(preset) => format!("{} · {}", name_of(game_id), preset.name),
        None => name_of(game_id),
    }
}
