//! Text that a teacher gives: names, register numbers and the words of questions. Unlike a player's own
//! name, none of it has to be unique or is filtered.

use recess_protocol::ErrorCode;
use recess_words::message;
use unicode_normalization::UnicodeNormalization;

use crate::limits::{LONG_NAME_CHARS, REGISTER_NUMBER_CHARS};
use crate::names::steers_other_text;
use crate::{Result, refuse};

/// Composes accents, and leaves one space between words. Marks that only steer the text, or that cannot
/// be seen, come along when a list is copied from a web page, and are dropped.
pub fn tidy(typed: &str) -> String {
    let is_stray = |letter: char| {
        !letter.is_whitespace() && steers_other_text(letter)
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
    };
    let kept = String::from_iter(typed.chars().filter(|&letter| !is_stray(letter)).nfc());
    Vec::from_iter(kept.split_whitespace()).join(" ")
}

/// The same for two spellings of one name or answer. Ian and Lan stay apart.
pub fn match_key(text: &str) -> String {
    String::from_iter(tidy(text).nfkc()).to_lowercase().replace(['’', '‘', '`'], "'")
}

/// Of a pupil, a class or a question set.
pub fn long_name(typed: &str) -> Result<String> {
    let name = tidy(typed);
    if !name.chars().any(char::is_alphanumeric) {
        return refuse(ErrorCode::InvalidName, message!(error_name_needs_letter));
    }
    if name.chars().count() > LONG_NAME_CHARS {
        let message = message!(error_name_too_long, most = LONG_NAME_CHARS);
        return refuse(ErrorCode::InvalidName, message);
    }
    Ok(name)
}

/// `None` for an empty one. It drops what people put round a number to keep its 0 in a spreadsheet, and
/// the full stop of a numbered list.
pub fn register_number(typed: &str) -> Result<Option<String>> {
    let number = tidy(&String::from_iter(typed.nfkc()));
    let number =
        number.trim_start_matches(['=', '"', '\'', ' ']).trim_end_matches(['"', '.', ')', ' ']);
    if number.chars().count() > REGISTER_NUMBER_CHARS {
        let message = message!(error_register_number_too_long, most = REGISTER_NUMBER_CHARS);
        return refuse(ErrorCode::InvalidOptions, message);
    }
    Ok((!number.is_empty()).then(|| number.into()))
}

/// A spreadsheet turns 07 into 7.
pub fn number_key(number: &str) -> &str {
    number.trim_start_matches('0')
}
