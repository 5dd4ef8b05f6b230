//! Choosing the questions that a round or an assignment asks.

use leptos::prelude::*;
use recess_protocol::{Party, QuestionSetList, QuestionSetListing};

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
            let sets = sets.into_iter().map(|QuestionSetListing { id, name, .. }| (name, Some(id)));
            let choices =
                [("None: the usual game".into(), None)].into_iter().chain(sets).map(choice);
            has_sets.then(|| drop_down("Questions", choices.collect())).into_any()
        },
    )
}
