use recess_protocol::{ErrorCode, MAX_NAME_CHARS, Mascot};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::failure::{Result, refuse};
use crate::random;

const ADJECTIVES: &[&str] = &[
    "Bold", "Bouncy", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Chirpy", "Clever", "Cosmic",
    "Cosy", "Curious", "Daring", "Dashing", "Eager", "Fancy", "Fizzy", "Fluffy", "Gentle",
    "Golden", "Happy", "Jazzy", "Jolly", "Keen", "Kind", "Lively", "Lucky", "Mellow", "Merry",
    "Mighty", "Nifty", "Nimble", "Noble", "Plucky", "Polite", "Quick", "Quiet", "Sharp", "Shiny",
    "Snappy", "Speedy", "Starry", "Sunny", "Super", "Swift", "Witty", "Zesty", "Zippy",
];

pub fn generate(player_id: &str) -> String {
    format!("{} {}", random::one_of(ADJECTIVES), Mascot::of(player_id).animal())
}

/// The name as it is kept: trimmed, with its accents composed.
pub fn check(typed: &str) -> Result<String> {
    let name: String = typed.trim().nfc().collect();
    let fault = if !name.chars().any(is_visible) {
        "A name needs at least one letter.".into()
    } else if name.chars().count() > MAX_NAME_CHARS {
        format!("A name can be {MAX_NAME_CHARS} characters at most.")
    } else if name.contains('@') {
        "A name cannot have @ in it.".into()
    } else if name.chars().any(steers_other_text) {
        "A name cannot have line breaks or control characters in it.".into()
    } else {
        return Ok(name);
    };
    refuse::<String>(ErrorCode::InvalidName, fault)
}

/// Control characters, line separators and direction overrides reach beyond the name itself.
fn steers_other_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_visible(character: char) -> bool {
    let is_blank = matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
        | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}'
    );
    !(is_blank || character.is_whitespace() || is_combining_mark(character))
}
