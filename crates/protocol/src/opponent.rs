use recess_words::{Key, Message, keys, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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

    /// The site's own bot with that player id.
    pub fn playing_as(player_id: &str) -> Option<Self> {
        let level = player_id.strip_prefix("bot-")?.split('-').next()?;
        Self::from_id(level).filter(|opponent| opponent.is_bot())
    }
}
