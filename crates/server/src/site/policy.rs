use recess_rules::{SetupError, catalog};

use super::HouseRules;

/// What the host has switched off or changed.
pub struct Policy {
    pub new_accounts: bool,
    pub strangers: bool,
    pub hidden_games: Vec<String>,
    pub house_rules: HouseRules,
}

impl Policy {
    pub fn games(&self) -> impl Iterator<Item = &'static catalog::Game> {
        catalog::GAMES
            .iter()
            .filter(|game| !self.hidden_games.iter().any(|hidden| hidden == game.info.id))
    }

    /// A hidden game is answered like one that does not exist.
    pub fn game(&self, id: &str) -> Result<&'static catalog::Game, SetupError> {
        self.games().find(|game| game.info.id == id).ok_or(SetupError::UnknownGame)
    }
}
