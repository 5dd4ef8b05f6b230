use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// On every answer of the API. It names the build of the page that this server hands out.
pub const CLIENT_HEADER: &str = "recess-client";

/// What a page needs to know of its server to write an invite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Site {
    pub version: String,
    pub reach: Reach,
    /// The lobby's address for other devices, ending in a slash. `None` if they have no way in.
    pub url: Option<String>,
    /// The lobby's address by the `.local` name, which outlasts a change of network.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lasting_url: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// On a private site, only those with an account are shown it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contact: Option<String>,
    /// Where its days and weeks begin.
    pub time_zone: String,
    pub private: bool,
    /// The host name of its sign-on provider, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sign_on: Option<String>,
    /// Whether anyone may sign up.
    pub new_accounts: bool,
    pub strangers: bool,
    /// Whether the server can send mail.
    pub mail: bool,
    pub hidden_games: Vec<String>,
}

/// Who can open the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Loopback,
    Lan,
    Public,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GameList {
    pub games: Vec<GameListing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Eq, JsonSchema)]
pub struct GameListing {
    pub id: String,
    pub name: String,
    /// Those that have a leaderboard. In a game for one, that includes the stages.
    pub presets: Vec<String>,
    pub stages: Vec<StageListing>,
    pub default_preset: Option<String>,
    /// Played as a run, and not in a room.
    pub real_time: bool,
    /// The usual number of players, which is also the least.
    pub seat_count: u8,
    pub max_seats: u8,
    /// The defaults.
    pub options: serde_json::Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StageListing {
    pub preset: String,
    pub name: String,
    /// The scores that earn one, two and three stars.
    pub targets: [u32; 3],
}
