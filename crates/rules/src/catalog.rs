//! Finds a game by its id, so that other code needs to name no game.

use alloc::boxed::Box;

pub use crate::any_game::{DuelRules, Game, SoloRules, TickRules, TurnRules};
use crate::bout::AnyBout;
use crate::games::{BOUTS, LIST, UNLISTED};
use crate::{GameInfo, Seed, SetupError};

/// The current version of every game, in lobby order.
pub static GAMES: &[Game] = LIST;

/// The descriptions of [`GAMES`]. The page uses these, so that it need not download every game's rules.
pub static INFOS: [GameInfo; LIST.len()] = {
    let (mut infos, mut index) = ([LIST[0].info; LIST.len()], 0);
    while index < LIST.len() {
        infos[index] = LIST[index].info;
        index += 1;
    }
    infos
};

/// The current version of a game. [`Game::version`] leads from it to the earlier ones.
pub fn find(id: &str) -> Result<&'static Game, SetupError> {
    GAMES.iter().chain(UNLISTED).find(|game| game.info.id == id).ok_or(SetupError::UnknownGame)
}

pub fn start_bout(
    game_id: &str,
    preset: &str,
    seed: &Seed,
) -> Result<Box<dyn AnyBout>, SetupError> {
    let (_, start) = BOUTS.iter().find(|(id, _)| *id == game_id).ok_or(SetupError::UnknownGame)?;
    start(preset, seed).ok_or(SetupError::UnknownPreset)
}
