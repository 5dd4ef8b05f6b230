//! Recorded matches and runs, which must keep their results on every target and in every release.
//! The browser tests open each in the page.

use std::collections::BTreeMap;
use std::{fs, io};

/// The text of each file, by its name without the ending.
pub fn corpus() -> io::Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays"))? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".json") {
            files.insert(name.to_owned(), fs::read_to_string(entry.path())?);
        }
    }
    Ok(files)
}
