//! Players' names: which are allowed, and which count as the same.

mod offensive;

use recess_protocol::{DELETED_NAME, ErrorCode, MOST_NAME_CHARS, Mascot, Opponent, PlayerLabel};
use recess_words::{Language, keys, message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use self::offensive::is_offensive;
use crate::{Chance, Result, refuse};

/// Added to a taken name.
const SUGGESTED_NUMBERS: [u32; 10] = [2, 3, 4, 7, 12, 23, 42, 247, 2027, 9274];

/// A name, with the two forms under which a chosen one is unique. A generated one has neither.
#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub key: Option<String>,
    pub shape: Option<String>,
}

pub fn generate_name(player_id: &str, language: Language, chance: &mut Chance) -> Name {
    let adjectives = keys::name_adjectives.in_language(language).split(',').map(str::trim);
    let (adjective, animal) =
        (chance.one_of(&Vec::from_iter(adjectives)), Mascot::of(player_id).name);
    Name::unclaimed(message!(name_made_up, adjective, animal).in_language(language))
}

/// The same for names that differ only in case, spacing or what cannot be seen.
pub fn name_key(name: &str) -> String {
    name_shape(&name.to_uppercase().to_lowercase())
}

/// The same for names that look alike. One form cannot do both jobs: capital I looks like l, but is
/// a case of i.
fn name_shape(name: &str) -> String {
    let seen: String =
        name.nfkc().filter(|&character| !is_blank(character) && !character.is_control()).collect();
    // An @ marks the key of an email address.
    skeleton(&skeleton(&seen).collect::<String>().to_lowercase())
        .map(|character| if character == '@' { 'a' } else { character })
        .collect()
}

impl Name {
    pub fn unclaimed(text: String) -> Self {
        Self { text, key: None, shape: None }
    }

    fn claimed(text: String) -> Self {
        Self { key: Some(name_key(&text)), shape: Some(name_shape(&text)), text }
    }

    /// A name that a player picks.
    pub fn choose(typed: &str) -> Result<Self> {
        let name = Self::given(typed)?;
        if is_offensive(&name.text) {
            return refuse(ErrorCode::InvalidName, message!(error_name_unkind));
        }
        Ok(name)
    }

    /// A name that an admin gives, which is not filtered. It is trimmed, with its accents composed.
    pub fn given(typed: &str) -> Result<Self> {
        let name: String = typed.trim().nfc().collect();
        let fault =
            if name.chars().all(|character| is_blank(character) || is_combining_mark(character)) {
                message!(error_name_needs_letter)
            } else if name.chars().count() > MOST_NAME_CHARS {
                message!(error_name_too_long, most = MOST_NAME_CHARS)
            } else if name.contains('@') {
                message!(error_name_has_at)
            } else if name.chars().any(steers_other_text) {
                message!(error_name_has_controls)
            } else if Opponent::BOTS
                .iter()
                .flat_map(|bot| bot.bot_players())
                .any(|bot| Self::claimed(bot.name).is_like(&name))
            {
                return refuse(ErrorCode::NameTaken, message!(error_name_of_bot));
            } else if Self::claimed(DELETED_NAME.into()).is_like(&name) {
                return refuse(ErrorCode::NameTaken, message!(error_name_of_deleted));
            } else {
                return Ok(Self::claimed(name));
            };
        refuse(ErrorCode::InvalidName, fault)
    }

    /// Whether the two could be taken for each other.
    fn is_like(&self, other: &str) -> bool {
        self.key.as_ref() == Some(&name_key(other))
            || self.shape.as_ref() == Some(&name_shape(other))
    }

    pub fn variations(&self, chance: &mut Chance) -> Vec<Self> {
        let with = |number: u32| {
            let ending = format!(" {number}");
            let start: String = self.text.chars().take(MOST_NAME_CHARS - ending.len()).collect();
            Self::claimed(start.trim_end().to_owned() + &ending)
        };
        SUGGESTED_NUMBERS.into_iter().chain([chance.number_in(10_000..100_000)]).map(with).collect()
    }
}

/// Control characters, line separators and direction overrides reach beyond the name itself.
pub fn steers_other_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}'
        )
}

/// Names that the site makes up are not unique, so namesakes at one table get numbers. These go by id,
/// and so stay with their players when the seats change.
pub fn tell_apart(players: Vec<PlayerLabel>) -> Vec<PlayerLabel> {
    let numbered = |player: &PlayerLabel| {
        let comes_first = |other: &&PlayerLabel| {
            other.id < player.id && other.name.eq_ignore_ascii_case(&player.name)
        };
        match players.iter().filter(comes_first).count() {
            earlier if earlier == 0 || player.name == DELETED_NAME => player.clone(),
            earlier => {
                PlayerLabel { name: format!("{} {}", player.name, earlier + 1), ..player.clone() }
            }
        }
    };
    players.iter().map(numbered).collect()
}
