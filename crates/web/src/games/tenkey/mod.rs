//! The Ten-Key Test's screen.

mod certificate;
mod history;
mod ledger;
mod progress;
mod report;

use leptos::prelude::*;
use recess_protocol::numbers::per_cent;
use recess_rules::TickGame;
use recess_rules::games::keypad::Key;
use recess_rules::games::tenkey::{Event, Figures, Level, TESTS, TenKey, Twist};
use recess_words::{keys, number, t};
use serde_json::Value;
use web_sys::KeyboardEvent;

use self::history::History;
use super::keypad::type_key;
use super::parts::step;
use crate::api;
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{Button, art, foldout, icon, words};
use crate::reactive::live;
use crate::tick_ui::{AnyTickScreen, Lesson, Phase, Play, Start, TickScreen, figure};

pub static SCREEN: AnyTickScreen = AnyTickScreen::of::<TenKey>();

const WEAK_KEYS: &str = "weak-keys";

/// Where a digit was typed.
#[derive(Clone, Copy)]
enum Source {
    Numpad,
    TopRow,
    AnyTurnScreen,
}

#[derive(Default)]
pub struct Notes {
    /// By [`Source`].
    digits: [u32; 3],
}

fn correct(game: &TenKey) -> usize {
    game.posted().iter().filter(|posted| posted.is_correct()).count()
}

fn press(play: Play<TenKey>, key: Key, source: Source, at_ms: f64) {
    // Only a key that types something starts the clock.
    if key.character().is_none() && play.controller.phase.get_untracked() == Phase::Ready {
        return;
    }
    if matches!(key, Key::Digit(_)) {
        play.notes.write().digits[source as usize] += 1;
    }
    play.input(key, at_ms);
}

impl TickScreen for TenKey {
    const TIP: recess_words::Key = keys::tenkey_tip;
    const SCORE_NAME: recess_words::Key = keys::tenkey_net_kph;
    const TARGETS_NOTE: recess_words::Key = keys::tenkey_targets_note;
    const START: Start = Start::FirstInput;
    const TUNE: Tune = Tune {
        step_ms: 300,
        lead: "2---3---5-------4---3---2-------1---2---4-------3---1---0-------",
        bass: "0.3.5.3.0.3.5.3.4.2.4.2.3.1.3.1.",
    };
    const HAS_PACER: bool = true;
    const CATCH_UP_MS: f64 = 3000.0;
    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            ask: || t!(tenkey_lesson_type).into(),
            is_done: |before, now| correct(now) > correct(before),
        },
        Lesson {
            ask: || t!(tenkey_lesson_slip).into(),
            is_done: |_, now| now.wanted_key().is_none(),
        },
        Lesson {
            ask: || t!(tenkey_lesson_backspace).into(),
            is_done: |_, now| now.wanted_key().is_some(),
        },
        Lesson {
            ask: || t!(tenkey_lesson_more).into(),
            is_done: |before, now| correct(now) >= correct(before) + 2,
        },
    ];

    type Notes = Notes;

    fn tutorial_level() -> Level {
        Level { twist: Some(Twist::Guided), ..Level::test(120) }
    }

    fn slips(&self) -> (u32, &'static str) {
        let wrong = self.posted().len() - correct(self);
        (wrong as u32, t!(tenkey_slip))
    }

    fn practice_level(id: &str) -> Option<(Level, String)> {
        let digits = id
            .strip_prefix(WEAK_KEYS)?
            .strip_prefix('-')?
            .split('-')
            .map(|digit| digit.parse().ok());
        let digits = digits.collect::<Option<Vec<u8>>>()?;
        Some((Level::weak_keys(&digits)?, t!(tenkey_weak_keys, digits = progress::list(&digits))))
    }

    fn cast(level: &Level) -> Vec<&'static str> {
        vec![if level.twist == Some(Twist::Guided) {
            "tenkey/guide-hand"
        } else {
            "tenkey/scene-glad"
        }]
    }

    fn stage(play: Play<Self>) -> AnyView {
        ledger::stage(play)
    }

    fn key(play: Play<Self>, event: &KeyboardEvent) -> bool {
        let source =
            if event.code().starts_with("Numpad") { Source::Numpad } else { Source::TopRow };
        type_key(play.controller, event, |key, at_ms| press(play, key, source, at_ms))
    }

    fn react(_: &mut Notes, event: Event) {
        match event {
            Event::Keyed => Sound::Key,
            Event::Posted { is_correct: true } => Sound::Tap,
            Event::Posted { is_correct: false } => Sound::Buzz,
        }
        .play();
    }

    fn lasting_notes(notes: &Notes) -> Value {
        api::body(&notes.digits)
    }

    fn restore_notes(notes: &mut Notes, lasting: &Value) {
        notes.digits = api::read(lasting).unwrap_or_default();
    }

    fn summary(figures: &Figures) -> Vec<AnyView> {
        vec![
            figure(t!(tenkey_gross_kph), number(figures.gross_kph)),
            figure(t!(tenkey_accuracy), per_cent(figures.accuracy_per_mille).into()),
            figure(
                t!(tenkey_correct),
                t!(tenkey_correct_of, correct = figures.correct_entries, entries = figures.entries),
            ),
        ]
    }

    fn onward(play: Play<Self>) -> Option<AnyView> {
        let level_id = play.controller.level_id.get_value();
        if Self::level(&level_id).is_none() {
            return Some(
                Button::new(t!(tenkey_take_test)).to(format!("play/{}/run", Self::INFO.id)),
            );
        }
        let has_scored = untrack(|| play.see(TickGame::score)) > 0;
        let certificate = move || {
            play.controller
                .checked_run_id()
                .filter(|_| has_scored)
                .map(|id| untrack(|| certificate::button(Some(id))))
        };
        TESTS
            .contains(&&*level_id)
            .then(|| vec![live(certificate), progress::drill_button()].into_any())
    }

    fn report(play: Play<Self>) -> Option<AnyView> {
        Some(report::report(play))
    }

    fn settings(_: RwSignal<&'static str>) -> Vec<AnyView> {
        vec![
            words("hint", t!(tenkey_certificate_offer)),
            foldout("chart", t!(tenkey_my_progress), vec![progress::progress(History::fetch())]),
        ]
    }

    fn rules() -> AnyView {
        let text = |text: &str| view! { <b class="sample-key">{text.to_owned()}</b> }.into_any();
        vec![
            step(
                t!(tenkey_how_key),
                t!(tenkey_how_key_text),
                vec![text("4,817.25"), icon("arrow"), text("4817.25"), icon("enter")],
            ),
            step(
                t!(tenkey_how_hand),
                t!(tenkey_how_hand_text),
                vec![art("tenkey/guide-hand", ""), text("4"), text("5"), text("6")],
            ),
            step(
                t!(tenkey_how_score),
                t!(tenkey_how_score_text),
                vec![icon("check"), text(&t!(tenkey_kph, speed = 10_000))],
            ),
        ]
        .into_any()
    }
}
