//! What the host of a site has switched off or changed.

mod house_rules;

use recess_rules::{SetupError, catalog};

pub use house_rules::HouseRules;

use crate::time::Calendar;

#[derive(Default)]
pub struct Policy {
    pub new_accounts: bool,
    /// Only accounts may use it, and others reach only what has been shared with them.
    pub is_private: bool,
    pub calendar: Calendar,
    pub strangers: bool,
    pub hidden_games: Vec<String>,
    pub house_rules: HouseRules,
    /// False only for benchmarks.
    pub has_limits: bool,
    /// How long finished play is kept, unless that is for ever.
    pub history_ms: Option<i64>,
}

impl Policy {
    /// Whether anyone may sign up with no invitation.
    pub fn has_open_sign_up(&self) -> bool {
        self.new_accounts && !self.is_private
    }

    pub fn games(&self) -> impl Iterator<Item = &'static catalog::Game> {
        catalog::GAMES.iter().filter(|game| !self.hides(game.info.id))
    }

    /// A hidden game is answered like one that does not exist.
    pub fn game(&self, id: &str) -> Result<&'static catalog::Game, SetupError> {
        if self.hides(id) { Err(SetupError::UnknownGame) } else { catalog::find(id) }
    }

    fn hides(&self, game_id: &str) -> bool {
        self.hidden_games.iter().any(|hidden| hidden == game_id)
    }
}
