//! Chopsticks in words: its options, its rules and its moves.

use leptos::prelude::*;
use recess_words::{keys, t};

use super::{ChopsticksRound, Touch, fingers_on};
use crate::components::icon;
use crate::games::parts::{caption, hand, step};
use crate::turn_ui::{OptionField, OptionValue, Seating};

pub const OPTIONS: &[OptionField] = &[
    OptionField {
        key: "overflow",
        label: keys::chopsticks_overflow,
        values: &[
            OptionValue {
                json: r#""cutoff""#,
                label: keys::chopsticks_cutoff,
                rule: keys::chopsticks_cutoff_rule,
            },
            OptionValue {
                json: r#""rollover""#,
                label: keys::chopsticks_rollover,
                rule: keys::chopsticks_rollover_rule,
            },
        ],
    },
    OptionField {
        key: "splits",
        label: keys::chopsticks_splits,
        values: &[
            OptionValue {
                json: r#""even""#,
                label: keys::chopsticks_splits_even,
                rule: keys::chopsticks_splits_even_rule,
            },
            OptionValue {
                json: r#""free""#,
                label: keys::chopsticks_splits_free,
                rule: keys::chopsticks_splits_free_rule,
            },
            OptionValue {
                json: r#""none""#,
                label: keys::chopsticks_splits_none,
                rule: keys::chopsticks_splits_none_rule,
            },
        ],
    },
    OptionField {
        key: "self_tap",
        label: keys::chopsticks_self_tap,
        values: &[
            OptionValue { json: "true", label: keys::on, rule: keys::chopsticks_self_tap_on_rule },
            OptionValue {
                json: "false",
                label: keys::off,
                rule: keys::chopsticks_self_tap_off_rule,
            },
        ],
    },
];

pub fn fingers(number: u8) -> String {
    if number == 0 { t!(chopsticks_out).into() } else { number.to_string() }
}

/// The move as arithmetic, short enough for the middle of the stage.
pub fn sum(round: &ChopsticksRound) -> String {
    let Some(Touch { from, to }) = Touch::of(round) else {
        let [fewer, more] = round.after.hands[round.before.turn];
        return t!(chopsticks_sum_split, fewer, more);
    };
    let (had, added) = (fingers_on(&round.before, to), fingers_on(&round.before, from));
    let total = had + added;
    match fingers_on(&round.after, to) {
        0 => t!(chopsticks_sum_out, had, added, total),
        left if left != total => t!(chopsticks_sum_wraps, had, added, total, left),
        _ => t!(chopsticks_sum, had, added, total),
    }
}

pub fn describe(round: &ChopsticksRound, seating: &Seating) -> String {
    let mover = round.before.turn;
    let (is_you, name) = (seating.is_own(mover), seating.name(mover));
    let Some(Touch { from, to }) = Touch::of(round) else {
        let ([left, right], [fewer, more]) = (round.before.hands[mover], round.after.hands[mover]);
        return t!(chopsticks_did_split, is_you, name, left, right, fewer, more);
    };
    let (had, added) = (fingers_on(&round.before, to), fingers_on(&round.before, from));
    let tap = match to.0 {
        owner if owner == mover => t!(chopsticks_tapped_own, is_you, name, had, added),
        owner if seating.is_own(owner) => t!(chopsticks_tapped_yours, name, had, added),
        owner => t!(chopsticks_tapped_other, is_you, name, owner = seating.name(owner), had, added),
    };
    tap + " " + &t!(chopsticks_tap_result, fingers = fingers_on(&round.after, to))
}

pub fn rules() -> AnyView {
    let showing = |fingers: u8| hand(fingers.into());
    let tap = |had, added, left| {
        vec![showing(had), caption("+"), showing(added), icon("arrow"), showing(left)]
    };
    vec![
        step(t!(chopsticks_how_tap_title), t!(chopsticks_how_tap), tap(1, 2, 3)),
        step(t!(chopsticks_how_five_title), t!(chopsticks_how_five), tap(3, 2, 0)),
        step(
            t!(chopsticks_how_split_title),
            t!(chopsticks_how_split),
            vec![showing(0), showing(4), icon("arrow"), showing(2), showing(2)],
        ),
        step(t!(chopsticks_how_win_title), t!(chopsticks_how_win), vec![showing(0), showing(0)]),
    ]
    .into_any()
}
