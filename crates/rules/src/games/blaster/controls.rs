use serde::{Deserialize, Serialize};

use super::geometry::FULL_TURN;
use super::upgrades::OFFERS;

/// `Jump`, `Reload` and `Pick` act once. Any other input stays in force until the next of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// -1 is left, 0 is standing and 1 is right.
    Walk(i8),
    Aim(u16),
    Fire(bool),
    Crouch(bool),
    Jump,
    Reload,
    /// Takes the upgrade in that place, from 0, while a mission is offering some.
    Pick(u8),
}

impl Input {
    pub(super) fn is_possible(self) -> bool {
        !matches!(self, Self::Walk(..-1 | 2..) | Self::Aim(FULL_TURN..) | Self::Pick(OFFERS..))
    }
}

/// What the player is holding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub walk: i8,
    pub aim: u16,
    pub fire: bool,
    pub crouch: bool,
}

impl Controls {
    /// The inputs that change these controls into the wanted ones.
    pub fn changes_to(self, wanted: Self) -> impl Iterator<Item = Input> {
        let inputs = |held: Self| {
            [
                Input::Walk(held.walk),
                Input::Aim(held.aim),
                Input::Fire(held.fire),
                Input::Crouch(held.crouch),
            ]
        };
        inputs(wanted)
            .into_iter()
            .zip(inputs(self))
            .filter(|(new, old)| new != old)
            .map(|(new, _)| new)
    }
}
