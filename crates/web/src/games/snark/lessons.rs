//! The tutorial: one small hunt, whose swamp is always the same.

use leptos::prelude::*;
use recess_rules::games::snark::{ItemFactory, Move, Options, Preferences, Snark, Square};
use recess_rules::{Entry, Seat, Seed, Table};
use recess_words::{Key, keys, t};

use super::hunt::Hunt;
use super::layout::HuntLayout;
use super::swamp::Swamp;
use super::words;
use crate::components::{Button, next_button};
use crate::reactive::{effect, live, memo};
use crate::tutorial::Coach;

const PREFERENCES: Preferences = Preferences { size: 5, snarks: 1, items: true };
const SEED: Seed = Seed([32; 32]);

/// What the coach asks, the hint after a wrong try, and the row and column of the answer.
const LESSONS: [(Key, Key, u8, u8); 3] = [
    (keys::snark_lesson_first, keys::snark_lesson_first_hint, 2, 2),
    (keys::snark_lesson_clue, keys::snark_lesson_clue_hint, 1, 3),
    (keys::snark_lesson_catch, keys::snark_lesson_catch_hint, 1, 4),
];
const PRAISE: Key = keys::snark_lesson_praise;

pub fn tutorial(coach: Coach) -> AnyView {
    let options = Options::new(PREFERENCES, ItemFactory::default());
    let mut table = Table::<Snark>::new(options.clone(), &SEED);
    // After a reload, the learner is some steps in already.
    for &(_, _, row, col) in LESSONS.iter().take(coach.step.get_untracked()) {
        let _ = table.apply(Entry::Move(Seat::FIRST, Move::Shoot(Square { row, col })));
    }
    let table = RwSignal::new(table);
    let hunt = memo(move || Some(Hunt::at(&table.read(), "tutorial".into(), &options)));
    let is_won = memo(move || table.read().outcome().is_some());
    let shoot = Callback::new(move |square: Square| {
        let Some(&(_, hint, row, col)) = LESSONS.get(coach.step.get()).filter(|_| !is_won.get())
        else {
            return;
        };
        if square != (Square { row, col })
            || table.write().apply(Entry::Move(Seat::FIRST, Move::Shoot(square))).is_err()
        {
            coach.nudge(hint.text());
        } else if !is_won.get() {
            coach.go_on(LESSONS.len());
        }
    });
    let swamp = Swamp::new(hunt, Signal::default(), shoot);
    effect(move || {
        let latest = table.read().view(None).clues.pop().filter(|_| !is_won.get());
        if swamp.lit_clue.get().is_none() && latest.is_some() {
            swamp.lit_clue.set(latest);
        }
    });
    let speech = memo(move || {
        LESSONS
            .get(coach.step.get())
            .filter(|_| !is_won.get())
            .map_or(PRAISE, |lesson| lesson.0)
            .into()
    });
    let finish = move || {
        is_won.get().then(|| {
            next_button(
                Button::primary(t!(snark_lesson_finish))
                    .on_press(move || coach.go_on(LESSONS.len())),
            )
        })
    };
    let layout = HuntLayout {
        class: "coached",
        top: vec![coach.bar(), coach.panel(LESSONS.len(), speech)],
        own_name: Signal::from(t!(you).to_owned()),
        idle_size: PREFERENCES.size.into(),
        targets: None,
        news: memo(move || {
            (words::last_shot(&table.read().view(None)).unwrap_or_default(), String::new())
        }),
        below: vec![live(finish)],
    };
    layout.around(swamp)
}
