use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use recess_words::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const LENGTH: RangeInclusive<usize> = 3..=32;

/// A room's code, in capitals however it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(*self))]
pub struct InvalidRoomCode;

impl From<InvalidRoomCode> for Message {
    fn from(_: InvalidRoomCode) -> Self {
        message!(refusal_room_code)
    }
}

impl RoomCode {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Nobody can hear a hyphen, so codes that agree in this are the same code.
    pub fn without_hyphens(&self) -> String {
        self.0.replace('-', "")
    }
}

impl FromStr for RoomCode {
    type Err = InvalidRoomCode;

    fn from_str(text: &str) -> Result<Self, InvalidRoomCode> {
        let is_valid = |code: &str| {
            LENGTH.contains(&code.len())
                && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        let code = if is_valid(text) { text.into() } else { tidy(text) };
        is_valid(&code).then(|| Self(code.to_ascii_uppercase())).ok_or(InvalidRoomCode)
    }
}

/// Joins the words of a typed code with hyphens.
fn tidy(typed: &str) -> String {
    // A browser writes a space so in an address.
    let plain: String = typed.replace("%20", " ").chars().filter_map(plain_character).collect();
    Vec::from_iter(plain.split('-').filter(|word| !word.is_empty())).join("-")
}

/// What a character from any keyboard means in a code. One that cannot be seen means nothing.
fn plain_character(typed: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    match typed {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '_' | '＿' | '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' | 'ｰ' => Some('-'),
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET),
        _ if typed.is_whitespace() => Some('-'),
        _ => Some(typed),
    }
}

impl TryFrom<String> for RoomCode {
    type Error = InvalidRoomCode;

    fn try_from(text: String) -> Result<Self, InvalidRoomCode> {
        text.parse()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
