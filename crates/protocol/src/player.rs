use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub guest: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub admin: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerList {
    pub players: Vec<Player>,
}

/// A player as others see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerLabel {
    pub id: String,
    pub name: String,
}

impl From<&Player> for PlayerLabel {
    fn from(player: &Player) -> Self {
        Self { id: player.id.clone(), name: player.name.clone() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Login {
    pub token: String,
    pub player: Player,
    /// Shown once, after signing up or using the last one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGuest {
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rename {
    pub name: String,
}
