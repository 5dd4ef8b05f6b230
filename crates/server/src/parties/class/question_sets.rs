//! A class's question sets.

use std::sync::Arc;

use axum::Json;
use recess_domain::classes::names::long_name;
use recess_domain::classes::question_list;
use recess_domain::classes::questions::{BUILT_IN, require_suited};
use recess_domain::parties::PartyCommand;
use recess_protocol::{
    Empty, ErrorCode, QuestionSet, QuestionSetList, QuestionSetListing, SavedQuestionSet,
};
use recess_rules::catalog;
use recess_rules::quiz::Question;
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::http::{Body, Parameters, Result, Upload, Xlsx, refuse};
use crate::parties::HostRequest;
use crate::sheets::{Cell, xlsx_of};

#[derive(Deserialize, JsonSchema)]
pub struct SetQuery {
    name: String,
    /// The id of the class's set that this one replaces.
    replaces: Option<String>,
    /// Changes nothing.
    #[serde(default)]
    preview: bool,
    /// The name of a workbook's sheet.
    sheet: Option<String>,
}

pub async fn list(HostRequest(asked): HostRequest) -> Result<Json<QuestionSetList>> {
    let listing = |set: &Arc<QuestionSet>, built_in| QuestionSetListing {
        id: set.id.clone(),
        name: set.name.clone(),
        question_count: set.questions.len() as u32,
        built_in,
        games: catalog::GAMES
            .iter()
            .filter(|game| require_suited(set, game).is_ok())
            .map(|game| game.info.id.into())
            .collect(),
    };
    let mut sets = Vec::from_iter(asked.party.question_sets.iter().map(|set| listing(set, false)));
    sets.sort_by_cached_key(|set| (set.name.to_lowercase(), set.id.clone()));
    sets.extend(BUILT_IN.iter().map(|set| listing(set, true)));
    Ok(Json(QuestionSetList { sets }))
}

pub async fn save(
    HostRequest(asked): HostRequest,
    Parameters(query): Parameters<SetQuery>,
    Upload(bytes, creation): Upload,
) -> Result<Json<SavedQuestionSet>> {
    if query
        .replaces
        .as_ref()
        .is_some_and(|id| asked.party.question_sets.iter().all(|set| set.id != *id))
    {
        return refuse(ErrorCode::NotFound, message!(error_no_own_question_set));
    }
    let (id, name) = (query.replaces.unwrap_or_else(|| creation.id()), long_name(&query.name)?);
    let (questions, notices) = asked.read_file(bytes, query.sheet, question_list::read).await?;
    let set = QuestionSet { id, name, questions };
    // An assignment asks the set as it is now, so the new questions must suit its game too.
    for assignment in asked.parties.store.assignments(&asked.party.header.id, None).await? {
        if assignment.terms.questions.as_ref() == Some(&set.id) {
            require_suited(&set, catalog::find(&assignment.terms.game)?)?;
        }
    }
    if !query.preview {
        let Json(_) =
            asked.submit_once(&creation, PartyCommand::SaveQuestionSet(set.clone().into())).await?;
    }
    Ok(Json(SavedQuestionSet { set, notices }))
}

pub async fn show(HostRequest(asked): HostRequest) -> Result<Json<QuestionSet>> {
    Ok(Json(QuestionSet::clone(asked.party.question_set(&asked.item_id)?)))
}

/// A workbook keeps an answer such as 1/2 as it is, where a spreadsheet would change it on opening a CSV file.
pub async fn download(HostRequest(asked): HostRequest) -> Result<Xlsx> {
    let row = |Question { prompt, answer, wrong }: &Question| {
        [prompt, answer].into_iter().chain(wrong).cloned().map(Cell::Text).collect()
    };
    let headings =
        ["Question", "Answer", "Wrong answers"].map(|heading| Cell::Plain(heading.into())).into();
    let rows = [headings]
        .into_iter()
        .chain(asked.party.question_set(&asked.item_id)?.questions.iter().map(row));
    Ok(Xlsx("recess-questions.xlsx".into(), xlsx_of(vec![("Questions", rows.collect())])?))
}

pub async fn delete(HostRequest(asked): HostRequest, _: Body<Empty>) -> Result<Json<Empty>> {
    asked
        .submit(PartyCommand::DeleteQuestionSet(asked.item_id.clone()))
        .await
        .map(|_| Json(Empty {}))
}
