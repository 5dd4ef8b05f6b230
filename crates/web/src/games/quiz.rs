//! What the games that ask a teacher's questions share.

use leptos::prelude::*;
use recess_rules::quiz::{Quiz, Tally};
use recess_words::t;

use crate::components::icon;
use crate::reactive::{live, memo};
use crate::tick_ui::{Phase, Play, TickScreen, figure};

/// The question in hand, over the last one's answer. It is empty in a game with no questions.
/// `how_to_answer` takes the first question's place until the game starts.
pub fn banner<G: TickScreen>(
    play: Play<G>,
    quiz: fn(&G) -> Option<&Quiz>,
    how_to_answer: &'static str,
) -> AnyView {
    let is_waiting =
        memo(move || matches!(play.controller.phase.get(), Phase::Dealing | Phase::Ready));
    let shown = memo(move || {
        play.see(|game| {
            let quiz = quiz(game)?;
            let last = quiz
                .last_settled()
                .map(|(last, is_right)| (last.prompt.clone(), last.answer.clone(), is_right));
            Some((quiz.question().map(|question| question.prompt.clone()), last))
        })
    });
    live(move || {
        let (prompt, last) = shown.get()?;
        let prompt = prompt.filter(|_| !is_waiting.get()).unwrap_or(how_to_answer.into());
        let verdict = last.map(|(prompt, answer, is_right)| {
            let (picture, label) =
                if is_right { ("check", t!(quiz_right)) } else { ("close", t!(quiz_missed)) };
            view! {
                <span role="img" aria-label=label class:right=is_right>
                    {icon(picture)}
                </span>
                <bdi>{prompt}</bdi>
                {icon("arrow")}
                <b dir="auto">{answer}</b>
            }
        });
        let is_long = prompt.chars().count() > 50;
        Some(view! {
            <div class="quiz" role="status">
                <p class="quiz-prompt" class:long=is_long dir="auto">
                    {prompt}
                </p>
                <p class="quiz-verdict">{verdict}</p>
            </div>
        })
    })
}

/// `None` in a game with no questions.
pub fn right_answers(tallies: &[Tally]) -> Option<AnyView> {
    let Tally { asked, right } = tallies.iter().copied().sum();
    (!tallies.is_empty())
        .then(|| figure(t!(quiz_right_answers), t!(quiz_right_of_asked, right, asked)))
}
