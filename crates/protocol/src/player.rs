use crate::Opponent;
use recess_words::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MOST_NAME_CHARS: usize = 24;

/// What is stored in place of the name of someone who has been deleted.
pub const DELETED_NAME: &str = "Deleted player";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub guest: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub admin: bool,
    /// A program plays this account, so it stays off the boards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// A banned player can only export or delete their data, and log out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub banned: bool,
    /// The account signs in only through the site's provider. Only its owner is told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_password: bool,
    /// One that they have unlocked and picked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avatar: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PlayerList {
    pub players: Vec<Player>,
}

/// A player as others see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PlayerLabel {
    pub id: String,
    pub name: String,
    /// One of the site's own bots, or an account that a program plays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// One that they have unlocked and picked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avatar: Option<String>,
}

impl PlayerLabel {
    /// Stands in for someone whose name is hidden, at a table with that id.
    pub fn unnamed(table: &str, number: usize) -> Self {
        Self::person(format!("{table}-{number}"), message!(unnamed_player, number).into())
    }

    /// The names that the site itself gives are sent in English, and shown in the reader's language.
    pub fn shown_name(&self) -> Message {
        let number = self.name.strip_prefix("Player ");
        match number
            .filter(|&number| self.id.rsplit_once('-').is_some_and(|(_, end)| end == number))
        {
            Some(number) => message!(unnamed_player, number),
            None if self.name == DELETED_NAME => message!(deleted_player),
            None => Opponent::name_of(&self.id).unwrap_or_else(|| Message::verbatim(&*self.name)),
        }
    }

    pub fn person(id: String, name: String) -> Self {
        Self { id, name, bot: false, avatar: None }
    }
}

impl From<&Player> for PlayerLabel {
    fn from(player: &Player) -> Self {
        let Player { id, name, bot, avatar, .. } = player.clone();
        Self { id, name, bot, avatar }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Login {
    pub token: String,
    pub player: Player,
    /// Shown once, after signing up or using the last one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
    /// Single sign-on has just made this account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub new_account: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewGuest {
    pub name: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rename {
    pub name: String,
    /// An account logs in by its name, so changing its own needs its password.
    #[serde(default)]
    pub password: String,
}
