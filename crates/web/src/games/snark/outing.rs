//! The kinds of hunt, which are kept apart.

use recess_rules::TurnGame;
use recess_rules::games::snark::{Expedition, Snark, THE_WILDS};

use crate::browser::storage::Stored;
use crate::stages::daily;

/// Which hunts a page is for. Each kind is left and carried on with apart from the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Outing {
    Classic,
    Expedition(Expedition),
    Daily,
}

impl Outing {
    /// From the level in an address. Any classic preset leaves the choice to the options screen.
    pub fn at(level_id: Option<&str>) -> Option<Self> {
        match level_id {
            Some(daily::LEVEL) => Some(Self::Daily),
            _ => Some(
                Expedition::find(Snark::INFO.preset(level_id)?.id)
                    .map_or(Self::Classic, Self::Expedition),
            ),
        }
    }

    pub fn expedition(self) -> Option<Expedition> {
        match self {
            Self::Classic => None,
            Self::Expedition(expedition) => Some(expedition),
            Self::Daily => Expedition::find(THE_WILDS),
        }
    }

    pub fn stored(self) -> Stored {
        match self {
            Self::Classic => Stored::for_browser("snark.hunt"),
            Self::Expedition(expedition) => {
                Stored::for_game(Snark::INFO.id, &format!("hunt.{}", expedition.id))
            }
            Self::Daily => Stored::for_game(Snark::INFO.id, "hunt.daily"),
        }
    }
}
