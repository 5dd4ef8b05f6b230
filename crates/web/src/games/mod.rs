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

use leptos::prelude::AnyView;
use recess_protocol::RoomCode;
use recess_rules::games::{
    blaster::Blaster, chopsticks::Chopsticks, moles::Moles, numwarrior::NumWarrior, tenkey::TenKey,
    thumbs::Thumbs, zha::Zha,
};
use recess_rules::{GameInfo, Preset};

use crate::session::Session;
use crate::tick_host::RunScreen;
use crate::turn_host::Screen;

static SCREENS: &[AnyScreen] = &[
    AnyScreen::Turn(Screen::of::<Zha>()),
    AnyScreen::Turn(Screen::of::<Thumbs>()),
    AnyScreen::Turn(Screen::of::<Chopsticks>()),
    AnyScreen::Solo(snark::SCREEN),
    AnyScreen::Tick(RunScreen::of::<Moles>()),
    AnyScreen::Tick(RunScreen::of::<NumWarrior>()),
    AnyScreen::Tick(RunScreen::of::<TenKey>()),
    AnyScreen::Tick(RunScreen::of::<Blaster>()),
];

pub enum AnyScreen {
    Turn(Screen),
    Solo(SoloScreen),
    Tick(RunScreen),
}

/// A turn game for one, which has no use for the frame of a match and draws its own pages.
pub struct SoloScreen {
    pub info: GameInfo,
    pub tip: &'static str,
    /// How its boards are counted.
    pub ranking: &'static str,
    pub menu: fn() -> AnyView,
    /// For a given room, or for the player's own game.
    pub page: fn(Option<RoomCode>) -> AnyView,
    pub rules: fn() -> AnyView,
}

impl AnyScreen {
    pub fn info(&self) -> &GameInfo {
        match self {
            Self::Turn(screen) => &screen.info,
            Self::Solo(screen) => &screen.info,
            Self::Tick(screen) => &screen.info,
        }
    }

    pub fn for_two(&self) -> Option<&Screen> {
        match self {
            Self::Turn(screen) => Some(screen),
            _ => None,
        }
    }
}

/// The games that the host has not hidden. Reactive.
pub fn offered(session: Session) -> Vec<&'static AnyScreen> {
    let is_offered = |screen: &&AnyScreen| {
        session.allows(|site| !site.hidden_games.iter().any(|id| id == screen.info().id))
    };
    SCREENS.iter().filter(is_offered).collect()
}

pub fn name_of(game_id: &str) -> String {
    find(game_id).map_or(game_id, |screen| screen.info().name).into()
}

/// A game for one, with the preset if it has several.
pub fn board_name(game_id: &str, preset: &str) -> String {
    let presets = find(game_id).map_or(&[][..], |screen| screen.info().presets);
    match Preset::find(presets, Some(preset)).filter(|_| presets.len() > 1) {
        Some(preset) => format!("{}, {}", name_of(game_id), preset.name),
        None => name_of(game_id),
    }
}

pub fn find(game_id: &str) -> Option<&'static AnyScreen> {
    SCREENS.iter().find(|screen| screen.info().id == game_id)
}

pub fn find_for_two(game_id: &str) -> Option<&'static Screen> {
    find(game_id)?.for_two()
}
