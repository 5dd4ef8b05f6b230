//! Reading a list that was typed, pasted or saved as CSV.

use recess_domain::Result;
use recess_domain::classes::sheet::Sheet;
use recess_words::{Message, message};

use super::{put, unreadable};

/// When two are on as many lines, the earlier is the likelier: a comma also comes inside names.
const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', '，'];

pub fn read(bytes: &[u8]) -> Result<Sheet> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors || text.contains('\0') {
        return unreadable(message!(error_not_utf8));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Excel reads a first line such as `sep=;` as an instruction, so some programs write one.
    let text = match text.split_once('\n') {
        Some((first, rest)) if first.starts_with("sep=") && first.len() == 5 => format!("\n{rest}"),
        _ => text,
    };
    let mut sheet = Sheet::default();
    match separator_in(&text) {
        Some('，') => read_records(&mut sheet, &text.replace('，', ","), b',')?,
        Some(separator) => read_records(&mut sheet, &text, separator as u8)?,
        // With one column, only a spreadsheet's quotes have a meaning.
        None => {
            for (number, line) in (1..).zip(text.lines().map(str::trim)) {
                let quoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
                let cell = quoted.map_or(line.into(), |quoted| quoted.replace("\"\"", "\""));
                put(&mut sheet, (number, 0), Some(&cell))?;
            }
        }
    }
    Ok(sheet)
}

/// It has to be on at least half of the lines.
fn separator_in(text: &str) -> Option<char> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let counted = SEPARATORS
        .map(|separator| (lines().filter(|line| line.contains(separator)).count(), separator));
    let enough = lines().count().div_ceil(2).max(1);
    // Nobody puts a tab or a bar inside a cell, so either of those settles it.
    let certain = counted.iter().take(2).find(|(count, _)| *count >= enough);
    let likeliest =
        counted.iter().rev().max_by_key(|(count, _)| count).filter(|(count, _)| *count >= enough);
    certain.or(likeliest).map(|(_, separator)| *separator)
}

fn read_records(sheet: &mut Sheet, text: &str, separator: u8) -> Result<()> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    for record in reader.records() {
        let record = record.or_else(|error| unreadable(Message::verbatim(error.to_string())))?;
        // The reader skips empty lines, and gives the position of the first that it skipped.
        let (line, byte) = record.position().map_or((0, 0), |at| (at.line(), at.byte()));
        let skipped = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n').count();
        for (column, cell) in record.iter().enumerate() {
            put(sheet, (line as u32 + skipped as u32, column), Some(cell))?;
        }
    }
    Ok(())
}
