//! Chopsticks for three or four.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::chopsticks::{Chopsticks, Move, Position};

use super::{ChopsticksRound, Touch, fingers_on, hands, is_knockout, picked_hand, words};
use crate::games::parts::step;
use crate::turn_ui::{CircleScreen, Lesson, Phase, Play, Seating, Strike, TurnScreen};

impl CircleScreen for Chopsticks {
    const CIRCLE_TIP: &'static str = "Tap anyone’s hand to add fingers. Five is out!";
    /// A hand has further to go than across a table of two.
    const CIRCLE_SUSPENSE_MS: u32 = 450;
    const CHANT: &'static [&'static str] = &[];
    const CIRCLE_LESSONS: &'static [Lesson<Move, Position>] = &[Lesson {
        ask: "In a circle you can tap anyone. Leave me alone! Pick one of your hands, and tap one of Easy Bot’s.",
        hint: "Pick a hand at the bottom, then one of Easy Bot’s at the top right.",
        is_right: |round| Touch::of(round).is_some_and(|touch| touch.to.0.index() == 2),
        praise: "Now the turn passes round. Lose both hands and you are out. The last player in wins.",
        is_reply: |_| false,
    }];

    fn spot(play: Play<Self>, seat: Seat) -> AnyView {
        hands::side(play, seat)
    }

    fn middle(play: Play<Self>) -> (Vec<String>, bool) {
        let (seating, turn) = (play.seating(), play.shown_view().turn);
        let whose_turn = match seating.is_own(turn) {
            true => "Your turn!".into(),
            false => format!("{}’s turn", seating.name(turn)),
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
            Some(_) if seating.is_own(mover) => "Now tap anyone’s hand.".into(),
            Some(_) => format!("{}, tap anyone’s hand.", seating.name(mover)),
            None => Self::prompt(play),
        }
    }

    fn describe_circle(round: &ChopsticksRound, seating: &Seating) -> String {
        words::describe(round, seating)
    }

    fn circle_rules() -> AnyView {
        let circle = step(
            "In a circle",
            "The turn passes round the table, and you may tap anyone’s hand. Lose both of yours and you are out. The last player in wins.",
            Vec::new(),
        );
        vec![words::rules(), circle].into_any()
    }
}
