use recess_rules::MOST_SEATS;
use recess_words::{Key, Message, keys, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlayerLabel;

/// Who a room was opened to play against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Opponent {
    Friend,
    Anyone,
    Easy,
    Medium,
    Perfect,
}

impl Opponent {
    /// The site's own, the weakest first.
    pub const BOTS: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    /// No circle is solved, so the perfect bot cannot play in one.
    pub const CIRCLE_BOTS: [Self; 2] = [Self::Easy, Self::Medium];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Anyone => "anyone",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        [Self::Friend, Self::Anyone].into_iter().chain(Self::BOTS).find(|known| known.id() == id)
    }

    pub fn is_bot(self) -> bool {
        Self::BOTS.contains(&self)
    }

    /// What a bot is called. A person has a name of their own.
    pub const fn name(self) -> Option<Key> {
        match self {
            Self::Friend | Self::Anyone => None,
            Self::Easy => Some(keys::opponent_easy),
            Self::Medium => Some(keys::opponent_medium),
            Self::Perfect => Some(keys::opponent_perfect),
        }
    }

    /// The name of the site's own bot with that player id. Its stored name is this in English.
    pub fn name_of(player_id: &str) -> Option<Message> {
        let name = Self::playing_as(player_id)?.name()?;
        Some(match player_id.split('-').nth(2) {
            Some(number) => message!(opponent_numbered, name, number),
            None => name.into(),
        })
    }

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

    /// The site's own bot with that player id.
    pub fn playing_as(player_id: &str) -> Option<Self> {
        let level = player_id.strip_prefix("bot-")?.split('-').next()?;
        Self::from_id(level).filter(|opponent| opponent.is_bot())
    }
}
