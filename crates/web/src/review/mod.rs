//! The review of a finished match between two. It is worked out here, so it needs no server.

mod chances;
mod habits;

use leptos::prelude::*;
use recess_bots::{Mistake, Review, Solution};
use recess_rules::Seed;
use recess_words::t;

use crate::components::{Button, GAPS, dialog, group, heading, loading, weave, words};
use crate::lazy::lazy;
use crate::reactive::{afresh, live};
use crate::turn_ui::{PlayedRound, Seating, TurnController};

/// The latest are the ones that decided the match.
const MOST_MISTAKES_SHOWN: usize = 4;

/// A match that is over.
#[derive(Clone, Copy)]
pub struct ReviewedMatch {
    controller: TurnController,
    is_on_server: bool,
    /// Shows the position before a round.
    show: Option<Callback<u32>>,
}

impl ReviewedMatch {
    pub fn on_server(controller: TurnController, id: String) -> Self {
        let show = Callback::new(move |round| crate::route::go(&format!("replay/{id}?at={round}")));
        Self { controller, is_on_server: true, show: Some(show) }
    }

    pub fn on_this_device(controller: TurnController) -> Self {
        Self { controller, is_on_server: false, show: None }
    }

    pub fn shown_by(self, show: Callback<u32>) -> Self {
        Self { show: Some(show), ..self }
    }

    pub fn button(self) -> AnyView {
        let is_open = RwSignal::new(false);
        let body = move || {
            let part = lazy!(review in study: fn(ReviewedMatch, RwSignal<bool>) -> AnyView = ReviewedMatch::body);
            afresh(move || part.get().map_or_else(loading, |body| body(self, is_open)))
        };
        let button =
            Button::new(t!(review_title)).icon("chart").on_press(move || is_open.set(true));
        vec![button, dialog(t!(review_title), is_open, body)].into_any()
    }

    fn body(self, is_open: RwSignal<bool>) -> AnyView {
        // After a reload, the rounds may still be on their way.
        live(move || {
            let rounds = self.controller.rounds.get();
            untrack(|| self.parts(&rounds, is_open)).map(|parts| group("stack review", parts))
        })
        .into_any()
    }

    /// What to say before each round in which a win or a draw was thrown away.
    pub fn advice(self) -> Vec<(u32, String)> {
        let (rounds, seating) = (self.controller.rounds.get(), self.controller.seating.get());
        let advise = |mistake: &Mistake| {
            let better = (self.controller.screen.name_move)(
                &rounds.get(mistake.round as usize)?.before,
                &mistake.better,
            )?;
            Some((mistake.round, t!(review_advice, blame = blame(mistake, &seating), better)))
        };
        self.review(&rounds).map_or_else(Vec::new, |(review, _)| {
            review.mistakes.iter().filter_map(advise).collect()
        })
    }

    /// Also gives whether the players take turns.
    fn review(self, rounds: &[PlayedRound]) -> Option<(Review, bool)> {
        let (rules, options) =
            (self.controller.rules()?, self.controller.turn.read_untracked().options.clone());
        let solution = Solution::new(rules, &options).ok()?;
        let start = rules.open_table(&options, &Seed::default()).ok()?;
        let moves: Vec<_> = rounds.iter().map(|round| round.moves.clone()).collect();
        Some((solution.review(&*start, &moves)?, solution.is_alternating()))
    }

    /// Whether its moves ended the match, and not a resignation or a clock.
    fn is_played_out(self, rounds: &[PlayedRound]) -> Option<bool> {
        let options = &self.controller.turn.read_untracked().options;
        let mut table = self.controller.rules()?.open_table(options, &Seed::default()).ok()?;
        for round in rounds {
            table.play_round(&round.moves).ok()?;
        }
        Some(table.outcome().is_some())
    }

    fn parts(self, rounds: &[PlayedRound], is_open: RwSignal<bool>) -> Option<Vec<AnyView>> {
        if rounds.is_empty() {
            return Some(vec![words("", t!(review_no_rounds))]);
        }
        let (screen, seating, (review, is_alternating)) =
            (self.controller.screen, self.controller.seating.get(), self.review(rounds)?);
        let mut parts = chances::chart(&review, &seating, is_alternating);
        if !is_alternating {
            parts.extend(
                (self.is_on_server && seating.own_seat.is_some()).then(|| habits::habits(screen)),
            );
            return Some(parts);
        }
        parts.push(heading(t!(review_turning_points)));
        let earlier = review.mistakes.len().saturating_sub(MOST_MISTAKES_SHOWN);
        let card = |mistake: &Mistake| {
            self.mistake(mistake, rounds.get(mistake.round as usize)?, &seating, is_open)
        };
        parts.extend(review.mistakes[earlier..].iter().filter_map(card));
        if review.mistakes.is_empty() {
            let remark = if self.is_played_out(rounds)? {
                t!(review_no_mistakes)
            } else {
                t!(review_ended_early)
            };
            parts.push(words("", remark));
        } else if earlier > 0 {
            parts.push(words("hint", t!(review_more_mistakes, earlier)));
        }
        Some(parts)
    }

    fn mistake(
        self,
        mistake: &Mistake,
        round: &PlayedRound,
        seating: &Seating,
        is_open: RwSignal<bool>,
    ) -> Option<AnyView> {
        let (screen, number) = (self.controller.screen, mistake.round);
        let show = self.show.map(|show| {
            Button::new(t!(review_show_me)).on_press(move || {
                is_open.set(false);
                show.run(number);
            })
        });
        let better = (screen.name_move)(&round.before, &mistake.better)?;
        let label = view! { <b>{t!(review_better)}</b> }.into_any();
        let card = view! {
            <article class="mistake">
                <div>
                    <h3>{blame(mistake, seating)}</h3>
                    <p>{(screen.describe)(round, seating)?}</p>
                    <p>{weave(t!(review_better_move, label = GAPS[0], better), vec![label])}</p>
                </div>
                {show}
            </article>
        };
        Some(card.into_any())
    }
}

fn blame(mistake: &Mistake, seating: &Seating) -> String {
    let (round, seat) = (mistake.round + 1, mistake.seat);
    let (is_you, name) = (seating.is_own(seat), seating.name(seat));
    match mistake.before > 0.75 {
        true => t!(review_threw_away_win, round, is_you, name),
        false => t!(review_threw_away_draw, round, is_you, name),
    }
}
