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

    /// The player that a bot sits down as. Every database has a row for each.
    pub fn bot_player(self) -> Option<PlayerLabel> {
        let name = match self {
            Self::Friend | Self::Anyone => return None,
            Self::Easy => "Easy Bot",
            Self::Medium => "Medium Bot",
            Self::Perfect => "Perfect Bot",
        };
        Some(PlayerLabel { id: format!("bot-{}", self.id()), name: name.into(), bot: true })
    }

    /// The site's own bot with that player id.
    pub fn playing_as(player_id: &str) -> Option<Self> {
        Self::from_id(player_id.strip_prefix("bot-")?).filter(|opponent| opponent.is_bot())
    }
}
