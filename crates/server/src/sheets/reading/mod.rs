//! Reading a spreadsheet or a typed list into rows. The fuzzer compiles this folder by itself, so it
//! uses nothing else of the server.

mod text_file;
mod workbook;

use recess_domain::classes::sheet::{Row, Sheet};
use recess_domain::limits::{SHEET_CELL_CHARS, SHEET_COLUMNS, SHEET_ROWS};
use recess_domain::{Result, refuse};
use recess_protocol::ErrorCode;
use recess_words::{Message, message};

const ZIP_START: &[u8] = b"PK\x03\x04";
/// An .xls file starts so, and so does an .xlsx file that has a password.
const COMPOUND_FILE_START: &[u8] = b"\xd0\xcf\x11\xe0";

/// `wanted` is the name of a workbook's sheet. Without it, the first that has anything in it is read.
pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet> {
    if bytes.starts_with(COMPOUND_FILE_START) {
        return unreadable(message!(error_old_workbook));
    }
    if bytes.starts_with(ZIP_START) {
        workbook::read(bytes, wanted)
    } else {
        text_file::read(bytes)
    }
}

fn unreadable<T>(message: Message) -> Result<T> {
    refuse(ErrorCode::Malformed, message)
}

/// Adds a cell, in reading order. `None` stands for a date.
fn put(sheet: &mut Sheet, (number, column): (u32, usize), text: Option<&str>) -> Result<()> {
    let trimmed = text.map(|text| {
        text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
    });
    if trimmed == Some("") {
        return Ok(());
    }
    if column >= SHEET_COLUMNS {
        return unreadable(message!(
            error_row_too_wide,
            row = number.to_string(),
            most = SHEET_COLUMNS
        ));
    }
    if trimmed.is_some_and(|text| text.chars().nth(SHEET_CELL_CHARS).is_some()) {
        return unreadable(message!(
            error_row_cell_too_long,
            row = number.to_string(),
            most = SHEET_CELL_CHARS.to_string()
        ));
    }
    if sheet.rows.last().is_none_or(|row| row.number != number) {
        if sheet.rows.len() >= SHEET_ROWS {
            return unreadable(message!(error_too_many_rows, most = SHEET_ROWS.to_string()));
        }
        sheet.rows.push(Row { number, ..Row::default() });
    }
    if let Some(row) = sheet.rows.last_mut().filter(|row| row.cells.len() <= column) {
        row.cells.resize(column, String::new());
        row.cells.push(trimmed.unwrap_or_default().into());
        row.dates.extend(text.is_none().then_some(column));
    }
    Ok(())
}
