//! Thumbs for three or more.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::thumbs::{Move, Thumbs, View, total_raised};

use super::{ThumbsRound, call, fists_and_call, is_right, pips};
use crate::components::{art, icon};
use crate::games::parts::{caption, fist, step};
use crate::turn_ui::{CHANT_MS, CircleScreen, Lesson, Play, Seating, TurnScreen};

impl CircleScreen for Thumbs {
    const CIRCLE_TIP: &'static str = "Call the total of everyone’s thumbs. Be right twice to win.";
    const CIRCLE_SUSPENSE_MS: u32 = CHANT_MS;
    const CHANT: &'static [&'static str] = &["Ready…", "Steady…", "THUMBS!"];
    const CIRCLE_LESSONS: &'static [Lesson<Move, View>] = &[Lesson {
        ask: "In a circle you call everyone’s thumbs. Psst: Easy Bot and I will raise 1 each. Touch your fists to raise yours, then call the total.",
        hint: "Call your raised thumbs plus our 2. If you raise 1, call 3.",
        is_right,
        praise: "Right call! Now the call passes round the circle. The first with no thumbs left wins.",
        is_reply: |round| round.moves.moves().skip(1).all(|(_, played)| played.raise == 1),
    }];

    fn spot(play: Play<Self>, seat: Seat) -> AnyView {
        vec![fists_and_call(play, seat), pips(play, seat)].into_any()
    }

    fn middle(play: Play<Self>) -> (Vec<String>, bool) {
        let (seating, view) = (play.seating(), play.view());
        let Some(round) = play.revealed() else {
            let caller = match seating.is_own(view.caller) {
                true => "You call!".into(),
                false => format!("{} calls.", seating.name(view.caller)),
            };
            return (vec![caller, format!("{} thumbs are in play.", view.in_play())], false);
        };
        let total = format!("{} up!", total_raised(&round.moves));
        let (caller, call) = (round.before.caller, call(&round).unwrap_or_default());
        let verdict = match (is_right(&round), seating.is_own(caller)) {
            (true, true) => "You called it!".into(),
            (true, false) => format!("{} called it!", seating.name(caller)),
            (false, true) => format!("You called {call}."),
            (false, false) => format!("{} called {call}.", seating.name(caller)),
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
        let (caller, total) = (seating.subject(round.before.caller), total_raised(&round.moves));
        match is_right(round) {
            true => format!("Right call: {total} up. {caller} put a thumb away."),
            false => format!(
                "Wrong call: {total} up. {caller} called {}.",
                call(round).unwrap_or_default()
            ),
        }
    }

    fn circle_rules() -> AnyView {
        let fists = |thumbs: &'static [bool]| thumbs.iter().map(|&is_up| fist(is_up.into()));
        vec![
            step(
                "Raise some thumbs",
                "You start with two thumbs. Every round, everyone secretly chooses how many to raise: none, one or both.",
                fists(&[true, false]).collect(),
            ),
            step(
                "The call goes round",
                "The caller also secretly guesses how many thumbs will be up round the whole table. Then the next player calls.",
                fists(&[true, false, true, true]).chain([caption("= 3")]).collect(),
            ),
            step(
                "A right call puts a thumb away",
                "If the caller is right, one of their own thumbs leaves the game.",
                fists(&[false]).chain([icon("check")]).collect(),
            ),
            step(
                "Run out of thumbs to win",
                "The first to put both thumbs away wins. The others are placed by the thumbs that they have left.",
                vec![art("scene-won", "")],
            ),
        ]
        .into_any()
    }
}
