//! The keys and the arithmetic that the two numpad games share.

use alloc::string::String;

use recess_words::keys;
use serde::{Deserialize, Serialize};

use crate::TICKS_PER_SECOND;

const TICKS_PER_HOUR: u64 = 3600 * TICKS_PER_SECOND as u64;

/// Written `"0"` to `"9"`, `"."`, `"enter"` or `"backspace"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Key {
    Digit(u8),
    Point,
    Enter,
    Backspace,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        match name.as_bytes() {
            b"enter" => Some(Self::Enter),
            b"backspace" => Some(Self::Backspace),
            &[character] => Self::typing(character.into()),
            _ => None,
        }
    }

    pub fn name(self) -> String {
        match self.character() {
            Some(character) => character.into(),
            None if self == Self::Enter => "enter".into(),
            None => "backspace".into(),
        }
    }

    pub fn typing(character: char) -> Option<Self> {
        let digit = character.to_digit(10).map(|digit| Self::Digit(digit as u8));
        digit.or((character == '.').then_some(Self::Point))
    }

    pub fn character(self) -> Option<char> {
        match self {
            Self::Digit(digit) => char::from_digit(digit.into(), 10),
            Self::Point => Some('.'),
            Self::Enter | Self::Backspace => None,
        }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name()
    }
}

impl TryFrom<String> for Key {
    type Error = recess_words::Key;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or(keys::refusal_detail_key)
    }
}

/// Keystrokes per hour, to the nearest one.
pub fn kph(keystrokes: u32, ticks: u32) -> u32 {
    scaled(keystrokes, TICKS_PER_HOUR, ticks)
}

/// In tenths of a per cent, to the nearest one. Nothing out of nothing is 0.
pub fn per_mille(part: u32, whole: u32) -> u32 {
    scaled(part, 1000, whole)
}

fn scaled(count: u32, scale: u64, divisor: u32) -> u32 {
    let divisor = u64::from(divisor);
    let quotient = (u64::from(count) * scale + divisor / 2).checked_div(divisor);
    quotient.unwrap_or(0).try_into().unwrap_or(u32::MAX)
}
