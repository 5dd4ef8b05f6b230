//! Reads a replay file as JSON. [`recess_rules::replay_file`] then plays it and checks its result.

use alloc::string::ToString;

use recess_rules::ReplayError;
use recess_words::{keys, message};
use serde_json::Value;

use crate::encoding::{self, Fault};

/// The caller refuses a larger file with [`ReplayError::TooLarge`].
pub const MOST_BYTES: usize = ReplayError::MOST_MEGABYTES * 1024 * 1024;

pub fn parse(text: &str) -> Result<Value, ReplayError> {
    let text = encoding::without_mark(text);
    serde_json::from_str(text).map_err(|error| {
        let line = error.line().to_string();
        match encoding::json_fault(text, &error) {
            Some(Fault::Wide) => ReplayError::Encoding(keys::file_replay_wide_encoding),
            Some(Fault::Legacy) => ReplayError::Encoding(keys::file_replay_legacy_encoding),
            None if error.is_eof() => ReplayError::Damaged(message!(file_replay_cut_short, line)),
            None => ReplayError::Damaged(message!(file_replay_not_json, line)),
        }
    })
}
