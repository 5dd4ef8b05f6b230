//! A party in words.

use recess_protocol::{Mark, MatchResult, RoundPlan};
use recess_words::{number, t};

use crate::game_list;

pub fn round_title(plan: &RoundPlan) -> String {
    game_list::title(&plan.game, plan.preset.as_deref())
}

/// How the round is played, where that is not the usual way.
pub fn round_terms(plan: &RoundPlan) -> String {
    let terms = [
        plan.knockout.then(|| t!(party_knockout).into()),
        plan.seats.map(|_| t!(party_in_circles).into()),
        plan.first_to.map(|wins| t!(party_first_to, wins)),
        plan.questions
            .as_ref()
            .zip(plan.questions_name.as_ref())
            .map(|(id, name)| question_set_name(id, name)),
        plan.double.then(|| t!(party_double_points).into()),
    ];
    Vec::from_iter(terms.into_iter().flatten()).join(" · ")
}

pub fn mark(mark: Mark) -> String {
    if let Some(place @ 2..) = mark.place {
        return t!(party_mark_place, place);
    }
    match mark.result {
        None => number(mark.score),
        Some(MatchResult::Win) => t!(party_mark_won).into(),
        Some(MatchResult::Loss) => t!(party_mark_lost).into(),
        Some(_) => t!(party_mark_drew).into(),
    }
}

/// A built-in set is named in the reader's language. A teacher's own keeps the name that it was given.
pub fn question_set_name(id: &str, given: &str) -> String {
    let numbered =
        id.split_once('-').and_then(|(kind, rest)| Some((kind, rest.parse::<u32>().ok()?)));
    match (id, numbered) {
        (_, Some(("sums", most))) => t!(party_set_sums, most),
        (_, Some(("bonds", whole))) => t!(party_set_bonds, whole),
        (_, Some(("table", table))) => t!(party_set_table, table),
        ("tables-2-5-10", _) => t!(party_set_first_tables).into(),
        ("tables-all", _) => t!(party_set_all_tables).into(),
        _ => given.into(),
    }
}
