//! Chopsticks for three or four.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::chopsticks::{Chopsticks, Move, Position};
use recess_words::{Key, keys, t};

use super::{ChopsticksRound, Touch, fingers_on, hands, is_knockout, picked_hand, words};
use crate::games::parts::step;
use crate::turn_ui::{CircleScreen, Lesson, Phase, Play, Seating, Strike, TurnScreen};

impl CircleScreen for Chopsticks {
    const CIRCLE_TIP: Key = keys::chopsticks_circle_tip;
    /// A hand has further to go than across a table of two.
    const CIRCLE_SUSPENSE_MS: u32 = 450;
    const CHANT: &'static [Key] = &[];
    const CIRCLE_LESSONS: &'static [Lesson<Move, Position>] = &[Lesson {
        ask: keys::chopsticks_circle_lesson_ask,
        hint: keys::chopsticks_circle_lesson_hint,
        is_right: |round| Touch::of(round).is_some_and(|touch| touch.to.0.index() == 2),
        praise: keys::chopsticks_circle_lesson_praise,
        is_reply: |_| false,
    }];

    fn spot(play: Play<Self>, seat: Seat) -> AnyView {
        hands::side(play, seat)
    }

    fn middle(play: Play<Self>) -> (Vec<String>, bool) {
        let (seating, turn) = (play.seating(), play.shown_view().turn);
        let whose_turn = match seating.is_own(turn) {
            true => t!(chopsticks_circle_your_turn).into(),
            false => t!(chopsticks_turn_of, name = seating.name(turn)),
        };
        match play.revealed() {
            Some(round) if play.is_over() => (vec![words::sum(&round)], is_knockout(&round)),
            Some(round) => (vec![words::sum(&round), whose_turn], is_knockout(&round)),
            None => (vec![whose_turn], false),
        }
    }

    fn in_the_limelight(position: &Position) -> Option<Seat> {
        Some(position.turn)
    }

    fn strikes(play: Play<Self>) -> Vec<Strike> {
        let strike = |round: ChopsticksRound| {
            let Touch { from, to } =
                Touch::of(&round).filter(|touch| touch.from.0 != touch.to.0)?;
            let effect = (play.phase() == Phase::Reveal)
                .then(|| format!("+{}", fingers_on(&round.before, from)));
            Some(Strike { from: from.0, to: to.0, effect, missile: None })
        };
        play.on_show().and_then(strike).into_iter().collect()
    }

    fn circle_prompt(play: Play<Self>) -> String {
        let (seating, mover) = (play.seating(), play.view().turn);
        match picked_hand(play) {
            Some(_) if seating.is_own(mover) => t!(chopsticks_circle_prompt_tap).into(),
            Some(_) => t!(chopsticks_circle_prompt_tap_named, name = seating.name(mover)),
            None => Self::prompt(play),
        }
    }

    fn describe_circle(round: &ChopsticksRound, seating: &Seating) -> String {
        words::describe(round, seating)
    }

    fn circle_rules() -> AnyView {
        let circle = step(t!(chopsticks_circle_how_title), t!(chopsticks_circle_how), Vec::new());
        vec![words::rules(), circle].into_any()
    }
}
