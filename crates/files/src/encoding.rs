//! Names the cause when a file was not in an encoding that the caller could decode.
//!
//! A decoder puts U+FFFD in place of each byte that is not UTF-8, and it turns the zero bytes of
//! UTF-16 and UTF-32 into NUL characters. Those are the traces that this module looks for.

use core::char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// UTF-32, or UTF-16 with no byte order mark.
    Wide,
    /// An older encoding, such as Windows-1252.
    Legacy,
}

/// Whether the text has as many NULs as UTF-16 or UTF-32 would give it.
pub fn is_wide(text: &str) -> bool {
    let text = text.trim_end_matches('\0');
    text.matches('\0').count() * 4 > text.chars().count()
}

/// Says why a JSON object did not parse, if its encoding is the cause.
pub fn json_fault(text: &str, error: &serde_json::Error) -> Option<Fault> {
    let is_padding = |character: char| {
        character.is_whitespace() || ['\0', REPLACEMENT_CHARACTER].contains(&character)
    };
    if error.is_eof() || !text.trim_start_matches(is_padding).starts_with('{') {
        None
    } else if is_wide(text) {
        Some(Fault::Wide)
    } else {
        text.contains(REPLACEMENT_CHARACTER).then_some(Fault::Legacy)
    }
}

/// Removes a byte order mark, which some editors write twice and a decoder removes only once.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
