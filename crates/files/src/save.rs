//! The save file of Hunt the Snark: a hunter's name and preferences.

use alloc::string::{String, ToString};

use recess_rules::games::snark::Preferences;
use recess_words::{Key, Message, keys, message};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::encoding::{self, Fault};

pub const FORMAT: u64 = 1;
/// The caller refuses a larger file with [`SaveError::TooLarge`].
pub const MOST_BYTES: usize = 64 * 1024;
const MOST_NAME_CHARS: usize = 24;
const KIND: &str = "recess-snark-save";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// The name is only shown. It does not identify a player.
    pub name: String,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", Message::from(self.clone()))]
pub enum SaveError {
    Foreign,
    Newer,
    Damaged(Message),
    TooLarge,
    Encoding(Key),
}

impl From<SaveError> for Message {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Foreign => message!(file_save_foreign),
            SaveError::Newer => message!(file_save_newer),
            SaveError::Damaged(reason) => reason,
            SaveError::TooLarge => message!(file_save_too_large),
            SaveError::Encoding(reason) => reason.into(),
        }
    }
}

/// The name without the spaces around it, or what is wrong with it.
pub fn checked_name(name: &str) -> Result<&str, Key> {
    match name.trim() {
        "" => Err(keys::snark_rule_name_missing),
        name if name.chars().count() > MOST_NAME_CHARS => Err(keys::snark_rule_name_too_long),
        name => Ok(name),
    }
}

impl Save {
    pub fn write(&self) -> String {
        json!({"kind": KIND, "format": FORMAT, "name": self.name, "preferences": self.preferences})
            .to_string()
    }

    pub fn read(text: &str) -> Result<Self, SaveError> {
        let damaged = |reason: Key| SaveError::Damaged(message!(file_save_damaged, reason));
        let text = encoding::without_mark(text);
        let file: Value =
            text.parse().map_err(|error| match encoding::json_fault(text, &error) {
                _ if !text.replace('\0', "").contains(KIND) => SaveError::Foreign,
                Some(Fault::Wide) => SaveError::Encoding(keys::file_save_wide_encoding),
                Some(Fault::Legacy) => SaveError::Encoding(keys::file_save_legacy_encoding),
                None => SaveError::Damaged(message!(file_save_garbled)),
            })?;
        match file["format"].as_u64() {
            _ if file["kind"] != KIND => return Err(SaveError::Foreign),
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => return Err(SaveError::Newer),
            _ => return Err(SaveError::Damaged(message!(file_save_no_format))),
        }
        let name = file["name"].as_str().unwrap_or_default();
        if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(SaveError::Encoding(keys::file_save_legacy_encoding));
        }
        let preferences = Preferences::deserialize(&file["preferences"])
            .map_err(|_| SaveError::Damaged(message!(file_save_bad_options)))?;
        Ok(Self {
            name: checked_name(name).map_err(damaged)?.into(),
            preferences: preferences.checked().map_err(damaged)?,
        })
    }
}
