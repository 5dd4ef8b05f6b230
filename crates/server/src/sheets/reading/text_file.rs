//! Reading a list that was typed, pasted or saved as CSV.
//!
//! A CSV library would not do. People type quotation marks that are part of the text, or never close
//! them, and a library then drops the marks or takes the rows below for one cell.

use recess_domain::Result;
use recess_domain::classes::sheet::{Sheet, row_fault};
use recess_words::message;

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
    let text = join_broken_cells(&text);
    let separators = match separator_in(&text) {
        // A Chinese keyboard gives either comma.
        Some('，') => vec!['，', ','],
        separator => Vec::from_iter(separator),
    };
    let mut sheet = Sheet::default();
    for (number, line) in (1..).zip(text.lines()) {
        let mut rest = Some(if separators.is_empty() { line.trim() } else { line });
        let mut column = 0;
        while let Some(unread) = rest {
            let open_quote = || row_fault(number, message!(error_row_open_quote));
            let (cell, after) = first_cell(unread, &separators).ok_or_else(open_quote)?;
            put(&mut sheet, (number, column), Some(&cell))?;
            (rest, column) = (after, column + 1);
        }
    }
    Ok(sheet)
}

/// A spreadsheet saves a cell that holds a line break in quotes. Each such break becomes a space, so
/// that every row is one line.
fn join_broken_cells(text: &str) -> String {
    let ends_cell = |letter| letter == '\n' || SEPARATORS.contains(&letter);
    let is_whole_cell = |&(inside, after): &(&str, &str)| {
        let are_ditto_marks = inside.starts_with('\n') && inside.ends_with(SEPARATORS);
        !are_ditto_marks && after.trim_start_matches(' ').chars().next().is_none_or(ends_cell)
    };
    let (mut joined, mut rest) = (String::new(), text);
    while !rest.is_empty() {
        if let Some((inside, after)) = split_quotation(rest).filter(is_whole_cell) {
            joined.extend(["\"", &inside.replace('\n', " "), "\""]);
            rest = after;
        }
        let up_to_next_cell = rest.split_inclusive(ends_cell).next().unwrap_or_default();
        joined += up_to_next_cell;
        rest = &rest[up_to_next_cell.len()..];
    }
    joined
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

/// A line's first cell, and what follows its separator if it has one. `None` if the cell opens a
/// quotation that is not closed.
fn first_cell<'a>(line: &'a str, separators: &[char]) -> Option<(String, Option<&'a str>)> {
    let split = |text: &'a str| match text.split_once(separators) {
        Some((cell, rest)) => (cell, Some(rest)),
        None => (text, None),
    };
    if !line.starts_with('"') {
        let (cell, rest) = split(line);
        return Some((cell.into(), rest));
    }
    let (inside, after) = split_quotation(line)?;
    let (tail, rest) = split(after);
    // Marks round only a part of the cell, as in `"Cat" in Malay`, belong to its text.
    let is_whole_cell = tail.trim().is_empty();
    let cell =
        if is_whole_cell { inside.replace("\"\"", "\"") } else { format!("\"{inside}\"{tail}") };
    Some((cell, rest))
}

/// If the text starts with a quotation, what is between its marks and what comes after them. A doubled
/// mark does not close it.
fn split_quotation(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('"')?;
    let mut after = text.split_once('"')?.1;
    while let Some(still_inside) = after.strip_prefix('"') {
        after = still_inside.split_once('"')?.1;
    }
    Some((&text[..text.len() - after.len() - 1], after))
}
