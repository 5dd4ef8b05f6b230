//! The questions and keys that a run got wrong.

use recess_protocol::Miss;
use recess_rules::quiz::Tally;
use serde::Deserialize;
use serde_json::Value;

use super::questions;

/// In the order of a typing game's `keys`.
const KEYS: [&str; 12] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "Enter"];

pub fn tallies(figures: &Value) -> Option<Vec<Tally>> {
    Vec::deserialize(&figures["questions"]).ok()
}

/// Each question and key that came up, even if it was never missed. A key has no answer.
pub fn of_run(options: &Value, figures: &Value) -> Vec<Miss> {
    let asked =
        questions::in_options(options).into_iter().zip(tallies(figures).unwrap_or_default());
    let questions = asked.map(|(question, Tally { asked, right })| Miss {
        subject: question.prompt,
        answer: question.answer,
        asked,
        missed: asked.saturating_sub(right),
    });
    let keys =
        KEYS.iter().zip(figures["keys"].as_array().into_iter().flatten()).map(|(key, record)| {
            let count = |name: &str| u32::deserialize(&record[name]).unwrap_or(0);
            Miss {
                subject: (*key).into(),
                answer: String::new(),
                asked: count("tries"),
                missed: count("misses"),
            }
        });
    questions.chain(keys).filter(|miss| miss.asked > 0).collect()
}
