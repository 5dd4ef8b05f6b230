//! Thumbs for three or more.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::thumbs::{Move, Thumbs, View, total_raised};
use recess_words::{Key, keys, t};

use super::{ThumbsRound, call, fists_and_call, is_right, outcome, pips};
use crate::components::{art, icon};
use crate::games::parts::{caption, fist, step};
use crate::turn_ui::{CHANT_MS, CircleScreen, Lesson, Play, Seating, TurnScreen};

impl CircleScreen for Thumbs {
    const CIRCLE_TIP: Key = keys::thumbs_circle_tip;
    const CIRCLE_SUSPENSE_MS: u32 = CHANT_MS;
    const CHANT: &'static [Key] =
        &[keys::thumbs_circle_chant_1, keys::thumbs_circle_chant_2, keys::thumbs_circle_chant_3];
    const CIRCLE_LESSONS: &'static [Lesson<Move, View>] = &[Lesson {
        ask: keys::thumbs_circle_lesson_ask,
        hint: keys::thumbs_circle_lesson_hint,
        is_right,
        praise: keys::thumbs_circle_lesson_praise,
        is_reply: |round| round.moves.moves().skip(1).all(|(_, played)| played.raise == 1),
    }];

    fn spot(play: Play<Self>, seat: Seat) -> AnyView {
        vec![fists_and_call(play, seat), pips(play, seat)].into_any()
    }

    fn middle(play: Play<Self>) -> (Vec<String>, bool) {
        let (seating, view) = (play.seating(), play.view());
        let Some(round) = play.revealed() else {
            let caller = match seating.is_own(view.caller) {
                true => t!(thumbs_circle_you_call).into(),
                false => t!(thumbs_circle_calls, name = seating.name(view.caller)),
            };
            return (vec![caller, t!(thumbs_circle_in_play, count = view.in_play())], false);
        };
        let total = t!(thumbs_circle_up, total = total_raised(&round.moves));
        let (caller, call) = (round.before.caller, call(&round).unwrap_or_default());
        let verdict = match (is_right(&round), seating.is_own(caller)) {
            (true, true) => t!(thumbs_circle_you_called_it).into(),
            (true, false) => t!(thumbs_circle_called_it, name = seating.name(caller)),
            (false, true) => t!(thumbs_circle_you_called, call),
            (false, false) => t!(thumbs_circle_called, call, name = seating.name(caller)),
        };
        (vec![total, verdict], is_right(&round))
    }

    fn in_the_limelight(view: &View) -> Option<Seat> {
        Some(view.caller)
    }

    fn circle_prompt(play: Play<Self>) -> String {
        Self::prompt(play)
    }

    fn describe_circle(round: &ThumbsRound, seating: &Seating) -> String {
        let (caller, call) = (round.before.caller, call(round).unwrap_or_default());
        let (is_you, name) = (seating.is_own(caller), seating.name(caller));
        let detail = match is_right(round) {
            true => t!(thumbs_circle_put_away, is_you, name),
            false if is_you => t!(thumbs_circle_you_called, call),
            false => t!(thumbs_circle_called, name, call),
        };
        outcome(round) + " " + &detail
    }

    fn circle_rules() -> AnyView {
        let fists = |thumbs: &'static [bool]| thumbs.iter().map(|&is_up| fist(is_up.into()));
        vec![
            step(
                t!(thumbs_how_raise_title),
                t!(thumbs_circle_how_raise),
                fists(&[true, false]).collect(),
            ),
            step(
                t!(thumbs_circle_how_call_title),
                t!(thumbs_circle_how_call),
                fists(&[true, false, true, true]).chain([caption("= 3")]).collect(),
            ),
            step(
                t!(thumbs_how_right_title),
                t!(thumbs_circle_how_right),
                fists(&[false]).chain([icon("check")]).collect(),
            ),
            step(t!(thumbs_how_win_title), t!(thumbs_circle_how_win), vec![art("scene-won", "")]),
        ]
        .into_any()
    }
}
