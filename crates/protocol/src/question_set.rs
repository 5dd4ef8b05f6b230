//! A teacher's own questions.

use recess_rules::quiz::Question;
use recess_words::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuestionSet {
    pub id: String,
    pub name: String,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SavedQuestionSet {
    pub set: QuestionSet,
    /// What was left out or had to be guessed.
    #[schemars(with = "Vec<String>")]
    pub notices: Vec<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuestionSetList {
    /// The class's own, and then those that are built in.
    pub sets: Vec<QuestionSetListing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuestionSetListing {
    pub id: String,
    pub name: String,
    pub question_count: u32,
    pub built_in: bool,
    /// The games that can ask it.
    pub games: Vec<String>,
}
