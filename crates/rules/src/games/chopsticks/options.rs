use serde::{Deserialize, Serialize};

pub(super) const MOST_FINGERS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub overflow: Overflow,
    pub splits: Splits,
    pub self_tap: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { overflow: Overflow::Cutoff, splits: Splits::Even, self_tap: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overflow {
    /// Five or more kills the hand.
    Cutoff,
    /// Count modulo five.
    Rollover,
}

impl Overflow {
    /// The fingers on a hand once another has tapped it.
    pub const fn add(self, tapped: u8, tapping: u8) -> u8 {
        let total = tapped.saturating_add(tapping);
        match self {
            Self::Cutoff if total > MOST_FINGERS => 0,
            _ => total % (MOST_FINGERS + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Splits {
    /// As even as possible, offered when the hands differ by two or more.
    Even,
    /// Any different pair with the same total and 1 to 4 on each hand.
    Free,
    None,
}

impl Splits {
    /// Whether hands may be shared out as `to`, which has the same total and the fewer first.
    pub(super) fn allow(self, hands: [u8; 2], to: [u8; 2]) -> bool {
        let is_different = to[0] != hands[0].min(hands[1]);
        match self {
            Self::Even => is_different && to[1] - to[0] <= 1,
            Self::Free => is_different && to[1] <= MOST_FINGERS,
            Self::None => false,
        }
    }
}
