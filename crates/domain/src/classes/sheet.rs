//! A list that a teacher has brought, as rows of text.

use recess_protocol::ErrorCode;
use recess_words::{Key, Message, message};
use unicode_normalization::UnicodeNormalization;

use crate::{Failure, Result};

/// A title and a few lines about the class may come before the headings.
const MOST_ROWS_BEFORE_HEADINGS: usize = 30;

#[derive(Default)]
pub struct Sheet {
    /// Only those that have anything in them.
    pub rows: Vec<Row>,
    /// Of all the sheets in its workbook. A text file has none.
    pub sheet_names: Vec<String>,
    pub notices: Vec<Message>,
}

#[derive(Default)]
pub struct Row {
    /// As the teacher's own program numbers it.
    pub number: u32,
    /// They are trimmed, and the last is not empty unless it is a date.
    pub cells: Vec<String>,
    /// The columns in which a workbook had a date or a time. Their cells are empty.
    pub dates: Vec<usize>,
}

pub(super) struct Parts<'a> {
    /// The numbers of the rows above the headings.
    pub titles: Vec<u32>,
    pub headings: Option<&'a Row>,
    pub rows: &'a [Row],
}

impl Sheet {
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub(super) fn is_text_file(&self) -> bool {
        self.sheet_names.is_empty()
    }

    /// Splits the rows at the first that has headings, if one has.
    pub(super) fn split_at_headings(&self, has_headings: impl Fn(&Row) -> bool) -> Parts<'_> {
        let index = self.rows.iter().take(MOST_ROWS_BEFORE_HEADINGS).position(has_headings);
        Parts {
            titles: self.rows[..index.unwrap_or(0)].iter().map(|row| row.number).collect(),
            headings: index.map(|index| &self.rows[index]),
            rows: &self.rows[index.map_or(0, |index| index + 1)..],
        }
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The first column that has one of these headings. `headings` separates them with commas.
    pub(super) fn column_headed(&self, headings: &str) -> Option<usize> {
        self.cells.iter().position(|cell| is_heading(cell, headings))
    }

    pub(super) fn fault(&self, cause: Message) -> Failure {
        row_fault(self.number, cause)
    }

    /// Turns a refusal of one of its cells into a fault of the file.
    pub(super) fn check<T>(&self, checked: Result<T>) -> Result<T> {
        checked.map_err(|failure| match failure {
            Failure::Refused(refusal) => self.fault(refusal.message),
            other => other,
        })
    }
}

/// Refuses a whole list for what is wrong in one row.
pub fn row_fault(number: u32, cause: Message) -> Failure {
    ErrorCode::Malformed.because(message!(error_row, row = number.to_string(), cause)).into()
}

/// Case, punctuation and a possessive make no difference to a heading.
pub(super) fn is_heading(cell: &str, headings: &str) -> bool {
    let plain = String::from_iter(cell.nfkc()).to_lowercase().replace('’', "'").replace("'s ", " ");
    let words = plain.split(|letter: char| letter.is_whitespace() || "._-:()/*".contains(letter));
    let plain = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    headings.split(',').any(|heading| heading.trim() == plain)
}

/// A notice of the rows that were left out for one reason. A long list of them is cut short.
pub(super) fn left_out(reason: Key, rows: &[u32]) -> Option<Message> {
    const MOST_NAMED: usize = 12;
    let named = Vec::from_iter(rows.iter().take(MOST_NAMED).map(u32::to_string)).join(", ");
    match rows.len() {
        0 => None,
        count @ 1..=MOST_NAMED => Some(message!(error_notice_rows, count, named, reason)),
        count => Some(message!(error_notice_many_rows, count, named, reason)),
    }
}
