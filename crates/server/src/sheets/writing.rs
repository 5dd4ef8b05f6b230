//! Writing rows as CSV or as a workbook. In both, what people have typed stays text.

use recess_domain::{Failure, Result};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::cells::as_text;

/// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub enum Cell {
    /// It may be anything that someone has typed.
    Text(String),
    /// A heading, a date or other words of our own.
    Plain(String),
    Number(Option<i64>),
}

impl Cell {
    pub fn number(number: impl Into<i64>) -> Self {
        Self::Number(Some(number.into()))
    }

    fn into_csv(self) -> String {
        match self {
            Self::Text(text) => as_text(&text),
            Self::Plain(text) => text,
            Self::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        }
    }
}

/// A whole file, or the start of one.
pub fn csv_of(rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<Vec<u8>> {
    append_csv(BYTE_ORDER_MARK.into(), rows)
}

/// Further rows of a file that is sent in parts.
pub fn more_csv_of(rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<Vec<u8>> {
    append_csv(Vec::new(), rows)
}

fn append_csv(start: Vec<u8>, rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    for row in rows {
        writer.write_record(row.into_iter().map(Cell::into_csv)).map_err(|_| Failure::Panicked)?;
    }
    writer.into_inner().map_err(|_| Failure::Panicked)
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
