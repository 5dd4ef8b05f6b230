use recess_rules::MOST_SEATS;
use recess_words::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Opponent;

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

impl Opponent {
    /// The player that a bot sits down as.
    pub fn bot_player(self) -> Option<PlayerLabel> {
        self.bot_players().next()
    }

    /// The players that a bot can sit down as, which are enough to fill a circle. Every database has a
    /// row for each.
    pub fn bot_players(self) -> impl Iterator<Item = PlayerLabel> {
        let count = match self {
            Self::Friend | Self::Anyone => 0,
            Self::Easy | Self::Medium => MOST_SEATS - 1,
            Self::Perfect => 1,
        };
        (1..=count).map(move |number| {
            let id = match number {
                1 => format!("bot-{}", self.id()),
                _ => format!("bot-{}-{number}", self.id()),
            };
            let name = Self::name_of(&id).map(String::from).unwrap_or_default();
            PlayerLabel { id, name, bot: true, avatar: None }
        })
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
