//! Writing rows as CSV or as a workbook. In both, what people have typed stays text.

use recess_domain::{Failure, Result};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::as_text;

/// Without it, Excel reads the file in the computer's own code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub enum Cell {
    /// It may be anything that someone has typed.
    Text(String),
    /// A heading, a date or other words of our own.
    Plain(String),
    Number(Option<i64>),
}

pub fn write_csv(start: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(start));
    rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(|_| Failure::Panicked)?;
    writer.into_inner().map_err(|_| Failure::Panicked)
}

pub fn csv_of(rows: Vec<Vec<Cell>>) -> Result<Vec<u8>> {
    let written = |cell| match cell {
        Cell::Text(text) => as_text(&text),
        Cell::Plain(text) => text,
        Cell::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
    };
    write_csv(BYTE_ORDER_MARK, rows.into_iter().map(|row| row.into_iter().map(written).collect()))
}

/// Each sheet is a name and its rows, the first of which holds the headings.
pub fn xlsx_of(sheets: Vec<(&str, Vec<Vec<Cell>>)>) -> Result<Vec<u8>> {
    let write = || -> std::result::Result<_, XlsxError> {
        let (mut workbook, bold, as_typed) =
            (Workbook::new(), Format::new().set_bold(), Format::new().set_num_format("@"));
        for (name, rows) in sheets {
            let sheet = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 1)?;
            for (row, cells) in (0..).zip(rows) {
                for (column, cell) in (0..).zip(cells) {
                    match cell {
                        Cell::Text(text) | Cell::Plain(text) => sheet.write_string_with_format(
                            row,
                            column,
                            text,
                            if row == 0 { &bold } else { &as_typed },
                        )?,
                        Cell::Number(Some(number)) => {
                            sheet.write_number(row, column, number as f64)?
                        }
                        Cell::Number(None) => continue,
                    };
                }
            }
            sheet.autofit();
        }
        workbook.save_to_buffer()
    };
    write().map_err(Failure::damaged)
}
