//! A party in words.

use recess_protocol::{Mark, MatchResult, RoundPlan};

use crate::components::grouped;
use crate::game_list;

pub fn round_title(plan: &RoundPlan) -> String {
    game_list::title(&plan.game, plan.preset.as_deref())
}

/// How the round is played, where that is not the usual way.
pub fn round_terms(plan: &RoundPlan) -> String {
    let terms = [
        plan.knockout.then(|| "Knockout".into()),
        plan.seats.map(|_| "In circles".into()),
        plan.first_to.map(|wins| format!("First to {wins} wins")),
        plan.questions_name.clone(),
        plan.double.then(|| "Double points".into()),
    ];
    Vec::from_iter(terms.into_iter().flatten()).join(" · ")
}

pub fn mark(mark: Mark) -> String {
    if let Some(place @ 2..) = mark.place {
        return format!("Number {place}");
    }
    match mark.result {
        None => grouped(mark.score),
        Some(MatchResult::Win) => "Won".into(),
        Some(MatchResult::Loss) => "Lost".into(),
        Some(_) => "Drew".into(),
    }
}
