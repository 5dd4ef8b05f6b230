//! The one reader of item files: `KIND,VALUE` on each line, as people really save them.

mod cells;
mod words;

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use recess_rules::games::snark::Item;
use recess_words::{Key, Message, keys, message};

use crate::encoding;

/// The caller refuses a larger file with [`too_large`].
pub const MOST_BYTES: usize = 64 * 1024;
/// How these files begin once they are decoded as UTF-8: zip (`.xlsx`, `.ods` and `.docx`), the older
/// `.xls` and `.doc`, RTF, PDF and gzip.
const NOT_TEXT: [&str; 5] =
    ["PK\x03\x04", "\u{fffd}\u{fffd}\x11", "{\\rtf", "%PDF", "\x1f\u{fffd}"];

/// A notice or a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// From 1. `None` if it is about the whole file.
    pub line: Option<u32>,
    pub message: Message,
}

impl From<Remark> for Message {
    fn from(Remark { line, message: remark }: Remark) -> Self {
        match line {
            Some(line) => message!(file_items_line, line = line.to_string(), remark),
            None => remark,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Message::from(self.clone()).fmt(out)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ItemFile {
    /// In file order, each once.
    pub items: Vec<Item>,
    /// On all that was left out, bar blank lines and comments.
    pub notices: Vec<Remark>,
}

/// The refusal of a file that has more than [`MOST_BYTES`].
pub fn too_large() -> Vec<Remark> {
    about_the_file(keys::file_items_too_large)
}

fn about_the_file(message: Key) -> Vec<Remark> {
    vec![Remark { line: None, message: message.into() }]
}

/// Reads an item list, or fails with every fault in it.
pub fn read(text: &str) -> Result<ItemFile, Vec<Remark>> {
    let refuse = |message| Err(about_the_file(message));
    let is_a_document = NOT_TEXT.iter().any(|start| text.starts_with(start));
    if !is_a_document && encoding::is_wide(text) {
        return refuse(keys::file_items_wide_encoding);
    }
    // NULs at the very end are only padding.
    if is_a_document || text.trim_end_matches(['\0', '\u{1a}']).contains('\0') {
        return refuse(keys::file_items_not_text);
    }
    let (mut reader, mut faults) = (Reader::default(), Vec::new());
    let contents = cells::plain(text);
    for (line, text) in (1..).zip(contents.split('\n')) {
        let remark = |message| Remark { line: Some(line), message };
        match reader.read_line(text) {
            Ok(notice) => reader.file.notices.extend(notice.map(remark)),
            Err(cause) => faults.push(remark(cause)),
        }
    }
    match (faults.is_empty(), reader.file.items.is_empty()) {
        (true, false) => Ok(reader.file),
        // Such as a save file or a replay, whose insides would mean nothing to the reader.
        _ if contents.starts_with('{') => refuse(keys::file_items_foreign),
        (true, true) => refuse(keys::file_items_empty),
        (false, _) => Err(faults),
    }
}

#[derive(Default)]
struct Reader {
    file: ItemFile,
    /// Once the items have begun, only a heading that was seen before may come again.
    headings: Vec<Vec<String>>,
    has_begun: bool,
}

impl Reader {
    /// Gives a notice if there is one, or the cause of a fault.
    fn read_line(&mut self, line: &str) -> Result<Option<Message>, Message> {
        let cells = cells::split(line);
        if cells.is_empty() {
            return Ok(None);
        }
        // A character that was lost in decoding is often a quote, a dash or a space. An item that has
        // one must not pass for a title.
        let could_be_item = words::could_be_item(&cells)
            || words::could_be_item(&cells::split(&line.replace(char::REPLACEMENT_CHARACTER, " ")));
        if !could_be_item && (!self.has_begun || self.headings.contains(&cells)) {
            let notice = message!(file_items_title, text = words::excerpt(&cells.join(" ")));
            self.headings.push(cells);
            return Ok(Some(notice));
        }
        if !could_be_item && [",,", ";;", "\t\t"].iter().any(|gap| line.starts_with(gap)) {
            return Ok(Some(message!(file_items_note, text = words::excerpt(&cells.join(" ")))));
        }
        self.has_begun = true;
        let is_garbled = cells.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER));
        let explain = |cause| if is_garbled { message!(file_items_legacy_encoding) } else { cause };
        let (kind, value, others) = words::arrange(cells).map_err(explain)?;
        let item = words::item(&kind, &value).map_err(explain)?;
        if self.file.items.contains(&item) {
            return Ok(Some(message!(file_items_repeat, item = item.to_string())));
        }
        self.file.items.push(item);
        Ok((!others.is_empty()).then(|| {
            message!(
                file_items_partly_read,
                item = item.to_string(),
                text = words::excerpt(&others.join(" "))
            )
        }))
    }
}
