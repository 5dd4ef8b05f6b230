//! Sheets whose columns are labelled choices, and whose answers are those labels.

use recess_words::message;
use unicode_normalization::UnicodeNormalization;

use super::sheet::{Row, is_heading};
use crate::Result;

const WORDS_BEFORE_A_LABEL: &str =
    "option, choice, answer, pilihan, jawapan, opción, respuesta, 选项, 選項, 答案, தெரிவு";

/// The letter or digit in “B”, “(b)”, “Option 2” or “选项B”.
pub(super) fn label_in(cell: &str) -> Option<char> {
    let plain = String::from_iter(cell.nfkc()).to_lowercase();
    let mut letters =
        plain.trim_matches([' ', '(', ')', ':']).trim_end_matches(['.', '、']).chars();
    let label = letters.next_back().filter(|label| matches!(label, 'a'..='h' | '1'..='8'))?;
    let before = letters.as_str();
    (before.is_empty() || is_heading(before, WORDS_BEFORE_A_LABEL)).then_some(label)
}

/// The column that holds the text of each row's answer. `None` if the answers are not labels.
pub(super) fn picked_columns(
    headings: &Row,
    rows: &[Row],
    answer: usize,
    choices: &[usize],
) -> Result<Option<Vec<usize>>> {
    let labelled = Vec::from_iter(
        choices.iter().filter_map(|&column| Some((column, label_in(headings.cell(column))?))),
    );
    let is_spelt_out =
        |row: &Row| choices.iter().any(|&column| row.cell(column) == row.cell(answer));
    let picked = |row: &Row| {
        let given = row.cell(answer);
        let is_picked = |&&(column, label): &&(usize, char)| {
            // The choice itself may follow its label, as in “B. Lima”.
            let before_choice =
                given.strip_suffix(row.cell(column)).filter(|rest| rest.ends_with(' '));
            label_in(before_choice.unwrap_or(given)) == Some(label)
        };
        labelled.iter().find(is_picked).map(|&(column, _)| column)
    };
    let picks = Vec::from_iter(rows.iter().map(picked));
    // Among answers that are written out, a few may look like labels by chance.
    if rows.iter().all(is_spelt_out) || 2 * picks.iter().flatten().count() < rows.len() {
        return Ok(None);
    }
    let column = |(row, pick): (&Row, Option<usize>)| {
        pick.ok_or_else(|| row.fault(message!(error_row_no_label)))
    };
    rows.iter().zip(picks).map(column).collect::<Result<_>>().map(Some)
}
