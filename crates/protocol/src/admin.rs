use serde::{Deserialize, Serialize};

use crate::{Player, PlayerLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundPlayers {
    pub players: Vec<FoundPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundPlayer {
    pub player: Player,
    pub banned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ban {
    pub banned: bool,
}

/// Takes a player off one board, for all its periods.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemoveScore {
    pub game: String,
    pub preset: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ResetLink {
    /// Relative to the lobby.
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdminLog {
    /// The newest first.
    pub entries: Vec<AdminDeed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdminDeed {
    pub at_ms: i64,
    /// `None` for the command line.
    pub admin: Option<PlayerLabel>,
    pub player: PlayerLabel,
    pub action: String,
    pub detail: String,
}
