//! The chart of winning chances by round.

use leptos::prelude::*;
use recess_bots::Review;
use recess_rules::Seat;
use recess_words::t;

use crate::components::{avatar_of, heading, words};
use crate::turn_ui::Seating;

/// Beyond this many rounds, dots would run together.
const MOST_DOTS: usize = 30;

/// The top is a win for the near player.
pub fn chart(review: &Review, seating: &Seating, is_alternating: bool) -> Vec<AnyView> {
    let for_near = |value: &f64| {
        (if seating.near == Seat::FIRST { *value } else { 1.0 - value } * 100.0).round() as usize
    };
    let chances: Vec<usize> = review.chances.iter().map(for_near).collect();
    let rounds = chances.len().saturating_sub(1);
    let place = |round: usize| (round * 1000 / rounds.max(1), 100 - chances[round].min(100));
    let line: String = (0..chances.len()).map(place).map(|(x, y)| format!("{x},{y} ")).collect();
    let dot = |round: usize| {
        let is_mistake = review.mistakes.iter().any(|mistake| mistake.round as usize + 1 == round);
        let ((x, y), title) =
            (place(round), t!(review_chance_after_round, share = chances[round], round));
        (is_mistake || rounds <= MOST_DOTS).then(|| {
            view! {
                <i
                    class:turning=is_mistake
                    title=title
                    style=("left", format!("{}.{}%", x / 10, x % 10))
                    style=("top", format!("{y}%"))
                ></i>
            }
        })
    };
    let listed: Vec<_> = chances.iter().map(|chance| t!(percent, share = chance)).collect();
    let (is_you, name) = (seating.is_own(seating.near), seating.name(seating.near));
    let title = t!(review_chances_title, is_you, name);
    let figure = view! {
        <div
            class="chances"
            role="img"
            aria-label=t!(review_chances_described, title, chances = listed.join(", "))
        >
            <div class="chance-axis">
                <span>{avatar_of(&seating.player(seating.near))}{t!(percent, share = 100)}</span>
                <span>{t!(percent, share = 50)}</span>
                <span>
                    {avatar_of(&seating.player(seating.near.other()))}{t!(percent, share = 0)}
                </span>
            </div>
            <div class="chance-plot">
                <svg viewBox="0 0 1000 100" preserveAspectRatio="none">
                    <polygon points=format!("0,100 {line}1000,100") />
                    <polyline points=line />
                </svg>
                {(0..chances.len()).map(dot).collect_view()}
            </div>
            <div class="chance-rounds">
                <span>{t!(review_chart_start)}</span>
                <span>{t!(review_chart_round, rounds)}</span>
            </div>
        </div>
    };
    let method = if is_alternating { t!(review_method_turns) } else { t!(review_method_luck) };
    vec![heading(title), figure.into_any(), words("hint", method)]
}
