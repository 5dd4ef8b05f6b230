//! A class's pupils, their cards and its teachers.

use recess_words::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlayerLabel;

/// The most bytes in a file of pupils or of questions.
pub const MOST_SHEET_BYTES: usize = 1024 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Roster {
    /// In the order of the file.
    pub members: Vec<RosterEntry>,
    /// What was left out or had to be guessed.
    #[schemars(with = "Vec<String>")]
    pub notices: Vec<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RosterEntry {
    /// In a preview, it is `None` for someone who is new.
    pub member: Option<String>,
    pub name: String,
    /// The register number.
    pub number: Option<String>,
    /// It is shown only this once. `None` in a preview, and for someone who was on the roster already.
    pub card: Option<String>,
}

/// The start of a file, for choosing its columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FileColumns {
    /// A workbook's sheets.
    pub sheets: Vec<String>,
    /// The first few cells of each column.
    pub columns: Vec<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NewPupil {
    pub name: String,
    pub number: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NewCard {
    pub card: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NewCards {
    pub members: Vec<String>,
}

/// Someone with no card, who has asked to join a class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Applicant {
    pub id: String,
    /// As they typed it.
    pub name: String,
    /// The one pupil whose name fits that, if there is one and they are not online.
    pub likely_member: Option<String>,
    /// Whether the name fits any pupil at all, so that they are unlikely to be a new one.
    pub fits_roster: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AnswerApplicant {
    pub admit: bool,
    /// The place that they get. Without it, they are a new pupil.
    pub member: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Teachers {
    /// The first owns the class.
    pub teachers: Vec<PlayerLabel>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CopyLineUp {
    /// The code of another party that the caller hosts.
    pub from: String,
}
