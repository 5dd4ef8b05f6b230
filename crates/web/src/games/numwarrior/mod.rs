//! NumWarrior's screen.

mod yard;

use leptos::prelude::*;
use recess_protocol::numbers::per_cent;
use recess_rules::TickGame;
use recess_rules::games::keypad::Key;
use recess_rules::games::numwarrior::{Event, Figures, Kind, Level, NumWarrior, Tile};
use recess_words::{keys, number, t};
use web_sys::KeyboardEvent;

use super::keypad::{keypad, type_key};
use super::parts::step;
use super::quiz;
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{art, group, icon};
use crate::reactive::{bound, memo};
use crate::tick_ui::{AnyTickScreen, Lesson, Phase, Play, Start, TickScreen, figure, stat};

pub static SCREEN: AnyTickScreen = AnyTickScreen::of::<NumWarrior>();

#[derive(Default)]
pub struct Notes {
    /// What the warrior last did, numbered so that a repeated action is shown again.
    action: Option<(u32, Event)>,
    /// With its points.
    capture: Option<(u32, Tile, u32)>,
    faces_left: bool,
}

fn has_caught(before: &NumWarrior, now: &NumWarrior) -> bool {
    now.figures().captures > before.figures().captures
}

fn is_used(key: Key) -> bool {
    matches!(key, Key::Digit(_) | Key::Enter)
}

fn press(play: Play<NumWarrior>, key: Key, at_ms: f64) {
    match key {
        // The key that starts the run must not count as a missed attack.
        Key::Enter if play.controller.phase.get_untracked() == Phase::Ready => {
            play.controller.start(at_ms)
        }
        _ if is_used(key) => play.input(key, at_ms),
        _ => {}
    }
}

impl TickScreen for NumWarrior {
    const TIP: recess_words::Key = keys::numwarrior_tip;
    const SCORE_NAME: recess_words::Key = keys::run_points;
    const START: Start = Start::FirstInput;
    const TUNE: Tune = Tune {
        step_ms: 170,
        lead: "4-.45-4.3-4.2---4-.45-6.7-6.5---7-.76-5.4-5.3---2-.23-2.3-4.4---",
        bass: "4.4.2.4.4.4.2.4.0.0.3.0.2.2.3.2.",
    };
    const CATCH_UP_MS: f64 = 3000.0;
    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            ask: || t!(numwarrior_lesson_step).into(),
            is_done: |before, now| now.warrior() != before.warrior(),
        },
        Lesson {
            ask: || t!(numwarrior_lesson_walk).into(),
            is_done: |before, now| now.pig_on(now.warrior()).is_some() || has_caught(before, now),
        },
        Lesson {
            ask: || t!(numwarrior_lesson_catch).into(),
            is_done: |_, now| now.figures().captures > 0,
        },
        Lesson { ask: || t!(numwarrior_lesson_more).into(), is_done: has_caught },
    ];

    type Notes = Notes;

    fn tutorial_level() -> Level {
        Level::STANDARD
    }

    fn cast(level: &Level) -> Vec<&'static str> {
        let mut cast = Vec::from_iter(
            level.herd.iter().copied().filter(|&kind| kind != Kind::Plain).map(yard::portrait),
        );
        cast.dedup();
        cast.extend(Tile::all().any(|tile| level.walls.has(tile)).then_some(yard::WALL));
        cast.push(yard::portrait(Kind::Plain));
        cast.truncate(5);
        cast
    }

    fn slips(&self) -> (u32, &'static str) {
        (self.figures().mistakes, t!(numwarrior_slip))
    }

    fn stage(play: Play<Self>) -> AnyView {
        let prompt = memo(move || match play.controller.phase.get() {
            Phase::Dealing | Phase::Ready => t!(numwarrior_prompt_start),
            _ if play.see(yard::is_locked) => t!(numwarrior_prompt_lock),
            _ if play.see(|game| game.pig_on(game.warrior()).is_some()) => {
                t!(numwarrior_prompt_catch)
            }
            _ if play.see(|game| game.quiz().is_some()) => t!(numwarrior_prompt_quiz),
            _ if play.see(NumWarrior::is_in_rush) => t!(numwarrior_prompt_rush),
            _ => t!(numwarrior_prompt_walk),
        });
        let has_combos = play.see(|game| game.level_now().has_combos);
        let streak = has_combos.then(|| {
            stat(t!(numwarrior_streak), move || format!("+{}", play.see(NumWarrior::combo_points)))
        });
        view! {
            <div class="typing">
                {group("hud", vec![play.timer(), play.score_and_best(), streak.into_any()])}
                <div class="with-quiz">
                    {quiz::banner(play, NumWarrior::quiz, t!(numwarrior_how_to_answer))}
                    {yard::yard(play)}
                </div> <p class="prompt">{bound(move || prompt.get())}</p>
                {keypad(play.controller, is_used, move |key, at_ms| press(play, key, at_ms))}
            </div>
        }
        .into_any()
    }

    fn key(play: Play<Self>, event: &KeyboardEvent) -> bool {
        type_key(play.controller, event, |key, at_ms| press(play, key, at_ms))
    }

    fn react(notes: &mut Notes, event: Event) {
        let count = notes.action.map_or(0, |(count, _)| count + 1);
        match event {
            Event::PigsArrived => return Sound::Pop.play(),
            Event::Fumbled | Event::CapturedWrongAnswer(_) => Sound::Buzz.play(),
            Event::BoarSnorted => return Sound::Warn.play(),
            Event::DigitsShifted => return Sound::Miss.play(),
            Event::Trampled => Sound::Hit.play(),
            Event::Unlocked => Sound::Lock.play(),
            Event::Captured { tile, points } => {
                notes.capture = Some((count, tile, points));
                Sound::Coin.play();
            }
            Event::Stepped { from, to } => {
                if from.column() != to.column() {
                    notes.faces_left = to.column() < from.column();
                }
                Sound::Key.play();
            }
        }
        notes.action = Some((count, event));
    }

    fn summary(figures: &Figures) -> Vec<AnyView> {
        vec![
            quiz::right_answers(&figures.questions)
                .unwrap_or_else(|| figure(t!(numwarrior_caught), figures.captures.to_string())),
            figure(t!(numwarrior_keys_per_hour), number(figures.kph)),
            figure(t!(numwarrior_accuracy), per_cent(figures.accuracy_per_mille).into()),
        ]
    }

    fn rules() -> AnyView {
        let (picture, digit) = (
            |name| art(name, ""),
            |digit: &'static str| view! { <b class="sample-key">{digit}</b> }.into_any(),
        );
        vec![
            step(
                t!(numwarrior_how_walk),
                t!(numwarrior_how_walk_text),
                vec![
                    picture("numwarrior/warrior-idle"),
                    digit("7"),
                    icon("arrow"),
                    picture("numwarrior/warrior-step"),
                ],
            ),
            step(
                t!(numwarrior_how_catch),
                t!(numwarrior_how_catch_text),
                vec![
                    picture("numwarrior/pig-sneer"),
                    digit(t!(numwarrior_enter_key)),
                    icon("arrow"),
                    picture("numwarrior/pig-caught"),
                ],
            ),
            step(
                t!(numwarrior_how_accurate),
                t!(numwarrior_how_accurate_text),
                vec![picture("numwarrior/warrior-oops"), digit("−10")],
            ),
        ]
        .into_any()
    }
}
