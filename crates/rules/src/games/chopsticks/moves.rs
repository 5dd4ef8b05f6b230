use recess_words::{Key, keys};
use serde::{Deserialize, Serialize};

use crate::Seat;

/// Hands are numbered 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub enum Move {
    /// The tapping hand, then the other player's hand. Only a circle's taps name that player.
    Tap(u8, u8, Option<Seat>),
    /// The tapping hand.
    SelfTap(u8),
    /// The new fingers of hands 0 and 1, fewer first.
    Split(u8, u8),
}

/// A move as JSON, such as `{"tap":[0,1],"seat":2}`. A derived enum could not put `seat` beside `tap`.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    tap: Option<(u8, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    self_tap: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    split: Option<(u8, u8)>,
}

impl From<Move> for Written {
    fn from(played: Move) -> Self {
        match played {
            Move::Tap(from, to, seat) => Self { tap: Some((from, to)), seat, ..Self::default() },
            Move::SelfTap(from) => Self { self_tap: Some(from), ..Self::default() },
            Move::Split(fewer, more) => Self { split: Some((fewer, more)), ..Self::default() },
        }
    }
}

impl TryFrom<Written> for Move {
    type Error = Key;

    fn try_from(Written { tap, seat, self_tap, split }: Written) -> Result<Self, Self::Error> {
        match (tap, seat, self_tap, split) {
            (Some((from, to)), seat, None, None) => Ok(Self::Tap(from, to, seat)),
            (None, None, Some(from), None) => Ok(Self::SelfTap(from)),
            (None, None, None, Some((fewer, more))) => Ok(Self::Split(fewer, more)),
            _ => Err(keys::refusal_detail_chopsticks_move),
        }
    }
}
