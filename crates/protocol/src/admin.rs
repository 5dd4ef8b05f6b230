use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Player, PlayerLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FoundPlayers {
    pub players: Vec<FoundPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FoundPlayer {
    pub player: Player,
    pub banned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Ban {
    pub banned: bool,
}

/// Takes a player off one board, for all its periods.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RemoveScore {
    pub game: String,
    pub preset: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct SecretLink {
    /// Relative to the lobby.
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AdminLog {
    /// The newest first.
    pub entries: Vec<AdminDeed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AdminDeed {
    pub at_ms: i64,
    /// `None` for the command line.
    pub admin: Option<PlayerLabel>,
    pub player: PlayerLabel,
    pub action: String,
    pub detail: String,
}
