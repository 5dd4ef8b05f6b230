//! Question sets, and dealing one to a run.

use std::sync::{Arc, LazyLock};

use recess_protocol::{ErrorCode, QuestionSet};
use recess_rules::AnswerKind;
use recess_rules::catalog::Game;
use recess_rules::quiz::{MOST_CHOICES, Question, QuizOptions};
use recess_words::message;
use serde::Deserialize;
use serde_json::{Value, json};

use super::names::match_key;
use crate::{Chance, Result, refuse};

/// More than most pupils get through. A run stores its own, so it is not given the whole of a large set.
const QUESTIONS_PER_RUN: usize = 30;
/// A longer one would hide a pig's neighbours.
const NUMBER_CHARS: usize = 6;

pub static BUILT_IN: LazyLock<Vec<Arc<QuestionSet>>> =
    LazyLock::new(|| super::built_in::all().into_iter().map(Arc::new).collect());

fn is_number(answer: &str) -> bool {
    let has_only_numerals =
        answer.chars().all(|letter| letter.is_numeric() || ".,/-−%".contains(letter));
    has_only_numerals
        && answer.chars().any(char::is_numeric)
        && answer.chars().count() <= NUMBER_CHARS
}

pub fn require_suited(set: &QuestionSet, game: &Game) -> Result<()> {
    let mut answers = set.questions.iter().flat_map(|one| one.wrong.iter().chain([&one.answer]));
    let message = match game.tick_rules().ok().and_then(|rules| rules.answers) {
        None => message!(error_game_asks_nothing, game = game.info.name),
        Some(AnswerKind::Number) if !answers.all(|answer| is_number(answer)) => {
            message!(error_game_asks_numbers, game = game.info.name)
        }
        Some(_) => return Ok(()),
    };
    refuse(ErrorCode::InvalidOptions, message)
}

/// The options for a run: some of the set's questions, each with its wrong answers.
pub fn deal(set: &QuestionSet, chance: &mut Chance) -> Value {
    let mut drawn = Vec::from_iter(&set.questions);
    chance.shuffle(&mut drawn);
    let with_choices = |question: &&Question| {
        let mut wrong = question.wrong.clone();
        if wrong.is_empty() {
            wrong = made_up_for(question, &drawn);
        }
        chance.shuffle(&mut wrong);
        wrong.truncate(MOST_CHOICES - 1);
        Question { wrong, ..(*question).clone() }
    };
    json!(QuizOptions {
        questions: drawn.iter().take(QUESTIONS_PER_RUN).map(with_choices).collect()
    })
}

/// Near numbers for a number, and otherwise the answers to other questions.
fn made_up_for(question: &Question, all: &[&Question]) -> Vec<String> {
    if let Some(near) = numbers_near(&question.answer) {
        return near;
    }
    let mut known = vec![match_key(&question.answer)];
    let is_new = |answer: &&String| {
        let key = match_key(answer);
        let is_new = !known.contains(&key);
        known.extend(is_new.then_some(key));
        is_new
    };
    let (alike, unlike): (Vec<_>, Vec<_>) = (all.iter().map(|other| &other.answer))
        .filter(is_new)
        .take(3 * MOST_CHOICES)
        .cloned()
        .partition(|answer| is_number(answer) == is_number(&question.answer));
    // Nobody would take 56 for the capital of France, or Paris for a half.
    if alike.is_empty() { unlike } else { alike }
}

/// Those that differ by up to three in the last digit. `None` unless it is a whole or decimal number.
pub(super) fn numbers_near(answer: &str) -> Option<Vec<String>> {
    let (whole, decimals) = answer.split_once('.').unwrap_or((answer, ""));
    let digits = i64::from(format!("{whole}{decimals}").parse::<i32>().ok()?);
    let unit = 10_i64.checked_pow(decimals.len().try_into().ok()?)?;
    let written = |near: i64| {
        let (sign, size, width) = (if near < 0 { "-" } else { "" }, near.abs(), decimals.len());
        match width {
            0 => near.to_string(),
            _ => format!("{sign}{}.{:0width$}", size / unit, size % unit),
        }
    };
    let near =
        (digits - 3..=digits + 3).filter(|&near| near != digits && (near >= 0 || digits < 0));
    Some(near.map(written).collect())
}

/// The questions in a run's options. Another game's options have none.
pub fn in_options(options: &Value) -> Vec<Question> {
    QuizOptions::deserialize(options).unwrap_or_default().questions
}

/// The same options for a pupil who is given an easier level: each question has only two choices.
pub fn eased(options: &Value) -> Value {
    let mut questions = in_options(options);
    questions.iter_mut().for_each(|question| question.wrong.truncate(1));
    if questions.is_empty() { options.clone() } else { json!(QuizOptions { questions }) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn made_up_answers_look_like_the_right_one() {
        let answers = ["1.5", "-0.01", "1", "Paris", "Lima", "1/2"];
        let set = answers.map(|answer| Question { answer: answer.into(), ..Question::default() });
        let wrong = |index: usize| made_up_for(&set[index], &set.each_ref()).join(" ");
        assert_eq!(wrong(0), "1.2 1.3 1.4 1.6 1.7 1.8");
        assert_eq!(wrong(1), "-0.04 -0.03 -0.02 0.00 0.01 0.02");
        assert_eq!(wrong(2), "0 2 3 4");
        assert_eq!(wrong(3), "Lima");
        assert_eq!(wrong(5), "1.5 -0.01 1");
    }
}
