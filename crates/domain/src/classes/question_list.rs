//! Finding the questions in a list. Each row is a prompt, its answer, and then any wrong answers.

use std::collections::HashMap;

use recess_protocol::ErrorCode;
use recess_rules::quiz::Question;
use recess_words::{Message, keys, message};

use super::multiple_choice::{label_in, picked_columns};
use super::names::{match_key, tidy};
use super::questions::numbers_near;
use super::sheet::{Parts, Row, Sheet, is_heading, left_out};
use crate::limits::{ANSWER_CHARS, PROMPT_CHARS, QUESTIONS_PER_SET, WRONG_ANSWERS_PER_QUESTION};
use crate::{Result, refuse};

const PROMPT_HEADINGS: &str =
    "question, questions, prompt, question text, term, soalan, pregunta, 问题, 問題, 题目, கேள்வி";
const ANSWER_HEADINGS: &str = "answer, answers, right answer, correct answer, correct answer s, correct, definition, jawapan, \
    respuesta, respuesta correcta, 答案, 正确答案, பதில்";
/// Any of these in a heading marks a column of wrong answers, as in “Wrong 1” or “Option B”.
const CHOICE_WORDS: &str = "wrong, incorrect, distractor, distractors, option, options, choice, choices, answer, a, b, c, d, e, \
    salah, pilihan, incorrecta, opción, 错误答案, 选项, 選項, தவறு";

/// Returns the questions and the notices.
pub fn read(mut sheet: Sheet) -> Result<(Vec<Question>, Vec<Message>)> {
    let mut notices = std::mem::take(&mut sheet.notices);
    let headed = |row: &Row| {
        // Beside an answer's own column, “A” heads the first choice.
        let answer = row.column_headed(ANSWER_HEADINGS).or(row.column_headed("a"));
        // After a question, such as “Which is a vowel?”, “q” is only one of its choices.
        let initial = row.column_headed("q").filter(|&column| {
            !row.cells[..column].iter().any(|cell| cell.contains([' ', '?', '？']))
        });
        row.column_headed(PROMPT_HEADINGS).or(initial).zip(answer)
    };
    let Parts { titles, headings, rows } = sheet.split_at_headings(|row| headed(row).is_some());
    notices.extend(left_out(keys::error_notice_question_titles, &titles));
    let (prompt, answer) = headings.and_then(headed).unwrap_or((0, 1));
    let (wrong, asides): (Vec<_>, Vec<_>) = (0..sheet.width())
        .filter(|column| ![prompt, answer].contains(column))
        .map(|column| (column, headings.map_or("", |row| row.cell(column))))
        .partition(|&(column, heading)| match heading {
            "" => column > prompt,
            _ if label_in(heading).is_some() => true,
            _ => heading.split(is_between_words).any(|word| is_heading(word, CHOICE_WORDS)),
        });
    let wrong = Vec::from_iter(wrong.into_iter().map(|(column, _)| column));
    notices.extend(
        asides
            .iter()
            .filter(|(_, heading)| !heading.is_empty())
            .map(|(_, heading)| message!(error_notice_column_left_out, heading)),
    );

    let (mut questions, mut repeats, mut known) = (Vec::new(), Vec::new(), HashMap::new());
    let picks =
        headings.map_or(Ok(None), |headings| picked_columns(headings, rows, answer, &wrong))?;
    for (index, row) in rows.iter().enumerate() {
        let answer = picks.as_ref().map_or(answer, |picks| picks[index]);
        let question = question_in(row, (prompt, answer, &wrong))?;
        match known.insert(tidy(&question.prompt), (row.number, question.answer.clone())) {
            None => questions.push(question),
            Some((_, earlier)) if earlier == question.answer => repeats.push(row.number),
            // A prompt such as “Which is spelt right?” comes again with other choices.
            Some(_) if !question.wrong.is_empty() => questions.push(question),
            Some((earlier_row, _)) => {
                return Err(
                    row.fault(message!(error_row_question_clash, row = earlier_row.to_string()))
                );
            }
        }
    }
    notices.extend(left_out(keys::error_notice_repeated_question, &repeats));
    match questions.len() {
        0 => refuse(ErrorCode::Malformed, message!(error_list_has_no_questions)),
        1..=QUESTIONS_PER_SET => require_choices(&questions).map(|()| (questions, notices)),
        count => refuse(
            ErrorCode::Malformed,
            message!(error_list_too_many_questions, count, most = QUESTIONS_PER_SET),
        ),
    }
}

fn is_between_words(letter: char) -> bool {
    letter.is_ascii() && !letter.is_ascii_alphabetic()
}

fn question_in(row: &Row, (prompt, answer, wrong): (usize, usize, &[usize])) -> Result<Question> {
    if row.dates.iter().any(|column| [prompt, answer].contains(column) || wrong.contains(column)) {
        return Err(row.fault(message!(error_row_date)));
    }
    let (prompt, answer) = match &row.cells[..] {
        [line] => line.rsplit_once(['=', '＝']).unwrap_or((line, "")),
        _ => (row.cell(prompt), row.cell(answer)),
    };
    let mut question = Question { prompt: tidy(prompt), answer: tidy(answer), wrong: Vec::new() };
    for wrong in wrong.iter().map(|&column| tidy(row.cell(column))) {
        // A sheet of choices lists the answer among them. A wrong answer may differ only by a capital.
        if !wrong.is_empty() && wrong != question.answer && !question.wrong.contains(&wrong) {
            question.wrong.push(wrong);
        }
    }
    let answers = || question.wrong.iter().chain([&question.answer]);
    let fault = if question.prompt.is_empty() {
        message!(error_row_no_question)
    } else if question.answer.is_empty() {
        message!(error_row_no_answer)
    } else if question.prompt.chars().count() > PROMPT_CHARS {
        message!(error_row_question_too_long, most = PROMPT_CHARS)
    } else if answers().any(|answer| answer.chars().count() > ANSWER_CHARS) {
        message!(error_row_answer_too_long, most = ANSWER_CHARS)
    } else if question.wrong.len() > WRONG_ANSWERS_PER_QUESTION {
        message!(error_row_too_many_wrong, most = WRONG_ANSWERS_PER_QUESTION)
    } else {
        return Ok(question);
    };
    Err(row.fault(fault))
}

/// Whether every question can be given a wrong answer: its own, another question's answer, or a near number.
fn require_choices(questions: &[Question]) -> Result<()> {
    let first = questions.first().map(|first| match_key(&first.answer));
    let has_other_answers = questions.iter().any(|one| Some(match_key(&one.answer)) != first);
    let has_its_own = |one: &Question| !one.wrong.is_empty() || numbers_near(&one.answer).is_some();
    if has_other_answers || questions.iter().all(has_its_own) {
        return Ok(());
    }
    refuse(ErrorCode::Malformed, message!(error_answers_all_same))
}
