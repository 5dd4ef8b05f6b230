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

/// How the site is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Overview {
    pub activity: Activity,
    /// To this node.
    pub sockets: i64,
    pub database_bytes: i64,
    /// `None` on PostgreSQL, or if the host has switched automatic backups off.
    pub backups: Option<BackupStatus>,
    /// On the disk that holds a SQLite database.
    pub free_bytes: Option<u64>,
    /// `None` unless Recess itself serves HTTPS.
    pub certificate: Option<TlsStatus>,
}

/// "Recent" is the last seven days.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Activity {
    pub accounts: i64,
    pub recent_players: i64,
    pub recent_matches: i64,
    pub recent_runs: i64,
    pub parties: i64,
    pub recent_parties: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BackupStatus {
    pub latest_at_ms: Option<i64>,
    pub count: u32,
    /// Of all of them together.
    pub bytes: u64,
    /// Why the latest try failed, if it did.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TlsStatus {
    pub expires_at_ms: Option<i64>,
    /// False if it comes from the host's own files.
    pub renews_itself: bool,
    /// Why the latest try at a new one failed, if it did.
    pub trouble: Option<String>,
}
