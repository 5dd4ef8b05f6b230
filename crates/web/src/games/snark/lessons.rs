//! The tutorial: one small hunt, whose swamp is always the same.

use leptos::prelude::*;
use recess_rules::games::snark::{ItemFactory, Move, Options, Preferences, Snark, Square};
use recess_rules::{Entry, Seat, Seed, Table};

use super::hunt::Hunt;
use super::layout::HuntLayout;
use super::swamp::Swamp;
use super::words;
use crate::components::Button;
use crate::reactive::{effect, live, memo};
use crate::tutorial::{Coach, next_button};

const PREFERENCES: Preferences = Preferences { size: 5, snarks: 1, items: true };
const SEED: Seed = Seed([32; 32]);

/// What the coach asks, the hint after a wrong try, and the row and column of the answer.
const LESSONS: [(&str, &str, u8, u8); 3] = [
    (
        "A Snark hides in this swamp. Search the middle square, C3.",
        "C3 is in column C and row 3: the very middle.",
        2,
        2,
    ),
    (
        "Empty, which costs a shot. But it gives a clue: the Snark is north-east, somewhere in the lit squares. Try D2.",
        "Search D2, one up and one to the right of C3.",
        1,
        3,
    ),
    (
        "Ammo! Finding an item costs nothing. Now the clue says east: the same row, to the right. Go and catch it!",
        "Only one square is east of D2. Search E2.",
        1,
        4,
    ),
];
const PRAISE: &str = "Caught! Real swamps hide several, and a clue points to the nearest. Mark rules squares out. Five hunts in a row make your score.";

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
            coach.nudge(hint);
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
            next_button(Button::primary("Finish").on_press(move || coach.go_on(LESSONS.len())))
        })
    };
    let layout = HuntLayout {
        class: "coached",
        top: vec![coach.bar(), coach.panel(LESSONS.len(), speech)],
        own_name: Signal::from("You".to_owned()),
        idle_size: PREFERENCES.size.into(),
        targets: None,
        news: memo(move || {
            (words::last_shot(&table.read().view(None)).unwrap_or_default(), String::new())
        }),
        below: vec![live(finish)],
    };
    layout.around(swamp)
}
