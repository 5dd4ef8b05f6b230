//! Choosing the questions that a round or an assignment asks.

use leptos::prelude::*;
use recess_protocol::{Party, QuestionSetList, QuestionSetListing};
use recess_words::t;

use super::words::question_set_name;
use crate::components::{Choice, drop_down};
use crate::connection::Connection;
use crate::remote::fetched;

/// It is empty for a game that cannot ask any.
pub fn question_picker(
    connection: Connection<Party>,
    game_id: &'static str,
    chosen: RwSignal<Option<String>>,
) -> AnyView {
    chosen.set(None);
    let choice = move |(name, id): (String, Option<String>)| {
        let known = id.clone();
        Choice::new(&name, move || chosen.get() == known, move || chosen.set(id.clone()))
    };
    fetched(
        move || connection.path("question-sets"),
        move |QuestionSetList { mut sets }| {
            sets.retain(|set| set.games.iter().any(|game| game == game_id));
            let has_sets = !sets.is_empty();
            let sets = sets.into_iter().map(|QuestionSetListing { id, name, .. }| {
                (question_set_name(&id, &name), Some(id))
            });
            let choices =
                [(t!(host_no_questions).into(), None)].into_iter().chain(sets).map(choice);
            has_sets.then(|| drop_down(t!(host_questions), choices.collect())).into_any()
        },
    )
}
