//! Spreadsheets and typed lists, in and out.

mod cells;
mod reading;
mod writing;

pub use reading::read;
pub use writing::{Cell, csv_of, more_csv_of, xlsx_of};
