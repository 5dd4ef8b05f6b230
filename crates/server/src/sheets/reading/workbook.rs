//! Reading one sheet of an .xlsx file.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use recess_domain::classes::sheet::Sheet;
use recess_domain::limits::{SHEETS_TRIED, UNPACKED_SHEET_BYTES};
use recess_domain::{Failure, Result};
use recess_protocol::ErrorCode;
use recess_words::message;
use zip::ZipArchive;

use super::{put, unreadable};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn not_a_workbook<Cause>(_: Cause) -> Failure {
    let message = message!(error_not_a_workbook);
    ErrorCode::Malformed.because(message).into()
}

pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet> {
    require_modest_size(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let shown = (workbook.sheets_metadata().iter()).filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let sheet_names = Vec::from_iter(shown.map(|sheet| sheet.name.clone()));
    let fitting = sheet_names.iter().filter(|name| wanted.is_none_or(|wanted| wanted == *name));
    for name in fitting.take(SHEETS_TRIED) {
        let mut sheet = read_sheet(&mut workbook, name)?;
        if !sheet.rows.is_empty() {
            let is_guessed = wanted.is_none() && sheet_names.len() > 1;
            sheet.notices.extend(is_guessed.then(|| message!(error_notice_several_sheets, name)));
            return Ok(Sheet { sheet_names, ..sheet });
        }
    }
    unreadable(message!(error_sheet_empty))
}

/// A part's stated size can be false, so each is really unpacked, as far as the limit.
fn require_modest_size(bytes: &[u8]) -> Result<()> {
    let (mut archive, mut left) =
        (ZipArchive::new(Cursor::new(bytes)).map_err(not_a_workbook)?, UNPACKED_SHEET_BYTES);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(not_a_workbook)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(not_a_workbook)?;
        let Some(rest) = left.checked_sub(size) else {
            return unreadable(message!(
                error_workbook_too_large,
                megabytes = UNPACKED_SHEET_BYTES >> 20
            ));
        };
        left = rest;
    }
    Ok(())
}

/// It goes cell by cell, since one stray cell far away would make a whole range enormous.
fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<Sheet> {
    let (mut cells, mut sheet) =
        (workbook.worksheet_cells_reader(name).map_err(not_a_workbook)?, Sheet::default());
    // Many cells can point to one shared text, so the file's size does not bound their sum.
    let mut bytes = 0;
    while let Some((cell, style_id)) = cells.next_cell_with_style_id().map_err(not_a_workbook)? {
        let (row, column) = cell.get_position();
        let text = match cell.get_value() {
            DataRef::String(text) => Some(text.clone()),
            DataRef::SharedString(text) => Some((*text).into()),
            DataRef::Int(number) => Some(number.to_string()),
            DataRef::Float(number) if cells.styles().get(style_id).is_some_and(is_percentage) => {
                Some(as_shown(100.0 * number) + "%")
            }
            DataRef::Float(number) => Some(as_shown(*number)),
            DataRef::Bool(is_true) => Some(if *is_true { "TRUE" } else { "FALSE" }.into()),
            DataRef::Error(_) | DataRef::Empty => continue,
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => None,
        };
        bytes += text.as_ref().map_or(0, String::len) as u64;
        if bytes > UNPACKED_SHEET_BYTES {
            return unreadable(message!(error_sheet_too_large));
        }
        put(&mut sheet, (row.saturating_add(1), column as usize), text.as_deref())?;
    }
    Ok(sheet)
}

/// A spreadsheet shows fifteen digits, which hides the noise in a sum such as 0.1 + 0.2.
fn as_shown(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// A cell in which someone types 50% holds 0.5. A sign that its format quotes or escapes scales nothing.
fn is_percentage(style: &Style) -> bool {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
    code.split('"').step_by(2).any(|unquoted| unquoted.replace("\\%", "").contains('%'))
}
