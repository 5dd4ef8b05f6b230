//! The codes that people type for a party or a card.

use crate::RoomCode;

/// Longer than a room's, so that the two can share the box for codes.
pub const PARTY_CODE_LENGTH: usize = 7;
/// No two of these look or sound alike, and with no vowels they spell nothing.
pub const CODE_ALPHABET: &[u8] = b"CFHKMQRWXY234679";
pub const CARD_LENGTH: usize = 12;

/// The letters and digits of a code as someone typed it, in capitals. People add spaces and hyphens,
/// and a Chinese or Japanese keyboard gives full-width letters.
pub fn plain_code(typed: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ => letter,
    };
    let letters = typed.chars().map(narrow).filter(char::is_ascii_alphanumeric);
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

/// A party's code, however it was typed. `None` for what cannot be one.
pub fn party_code(typed: &str) -> Option<RoomCode> {
    Some(plain_code(typed)).filter(|code| code.len() == PARTY_CODE_LENGTH)?.parse().ok()
}

/// A card's letters and digits, however it was typed or if it is in a link. `None` for what cannot be one.
pub fn card_code(typed: &str) -> Option<String> {
    let code = plain_code(typed.rsplit('#').next()?);
    let is_card =
        code.len() == CARD_LENGTH && code.bytes().all(|byte| CODE_ALPHABET.contains(&byte));
    is_card.then_some(code)
}
