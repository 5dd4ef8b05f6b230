//! Whack-a-Mole's screen.

mod field;
mod settings;

use leptos::prelude::*;
use recess_rules::TickGame;
use recess_rules::games::moles::{Event, Figures, Level, Moles};
use web_sys::KeyboardEvent;

use super::parts::step;
use super::quiz;
use crate::browser::by_device;
use crate::browser::sound::Sound;
use crate::components::{Button, art, group, icon};
use crate::reactive::{live, memo};
use crate::tick_ui::{AnyTickScreen, Lesson, Mode, Phase, Play, Start, TickScreen, figure};

pub static SCREEN: AnyTickScreen = AnyTickScreen::of::<Moles>();

/// The mallet's latest swing at a hole.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Swing {
    count: u32,
    is_hit: bool,
    is_wrong_answer: bool,
}

/// Bopping a mole that is only peeking starts the game.
fn whack(play: Play<Moles>, hole: u8, at_ms: f64) {
    match play.controller.phase.get_untracked() {
        Phase::Playing => play.input(hole, at_ms),
        _ => play.controller.start(at_ms),
    }
}

impl TickScreen for Moles {
    const TIP: &'static str = "Bop as many moles as you can before the time runs out.";
    const SCORE_NAME: &'static str = "Moles";
    const START: Start = Start::Button;
    const CATCH_UP_MS: f64 = 250.0;
    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            ask: || "The moles are only peeking. Press Start, and they will hide.".into(),
            is_done: |_, now| now.holes().iter().any(Option::is_some),
        },
        Lesson {
            ask: || {
                by_device(
                    "Here comes one! Tap it.",
                    "Here comes one! Click it, or press the key beside its hole.",
                )
                .into()
            },
            is_done: |before, now| now.score() > before.score(),
        },
        Lesson {
            ask: || "That scores 1. Now miss on purpose: whack an empty hole.".into(),
            is_done: |before, now| now.figures().misses > before.figures().misses,
        },
        Lesson {
            ask: || {
                "A miss stuns your mallet for a moment, so aim! Quick hits bring moles sooner. Bop three more.".into()
            },
            is_done: |before, now| now.score() >= before.score() + 3,
        },
    ];

    type Notes = [Swing; *Level::HOLES.end() as usize];

    fn tutorial_level() -> Level {
        Level {
            holes: 9,
            moles_at_once: 1,
            shortest_up_ms: 2500,
            longest_up_ms: 3000,
            seconds: 120,
        }
    }

    fn practice_level(id: &str) -> Option<(Level, String)> {
        let level = settings::custom_level(id)?;
        Some((level, format!("{} holes, {} s", level.holes, level.seconds)))
    }

    fn stage(play: Play<Self>) -> AnyView {
        let (controller, display) = (play.controller, settings::Display::stored());
        let is_waiting =
            memo(move || matches!(controller.phase.get(), Phase::Dealing | Phase::Ready));
        let button = move || match is_waiting.get() {
            true => {
                Some(Button::primary("Start").on_press(move || controller.start(f64::INFINITY)))
            }
            false => (controller.mode != Mode::Tutorial && controller.can_restart())
                .then(|| Button::new("Restart").on_press(move || controller.again())),
        };
        let timer = display.shows_timer.then(|| play.timer());
        let hud = timer.into_iter().chain([play.score_and_best(), live(button)]).collect();
        group(
            "moles",
            vec![
                group("hud", hud),
                quiz::banner(play, Moles::quiz, "Hit the right answer! A wrong one costs a point."),
                field::field(play, display.land(), is_waiting),
            ],
        )
    }

    fn key(play: Play<Self>, event: &KeyboardEvent) -> bool {
        let (holes, code) = (play.level.read_value().holes, event.code());
        let hole = (0..holes).find(|&hole| field::keys_of(hole, holes).contains(&code));
        if let (Some(hole), false) = (hole, event.repeat()) {
            play.controller.held.press(code, hole.to_string());
            whack(play, hole, event.time_stamp());
        }
        hole.is_some()
    }

    fn react(swings: &mut Self::Notes, event: Event) {
        let (Event::Hit(hole) | Event::Missed(hole) | Event::HitWrongAnswer(hole)) = event else {
            return Sound::Key.play();
        };
        let is_hit = event == Event::Hit(hole);
        if is_hit { Sound::Bonk } else { Sound::Buzz }.play();
        if let Some(swing) = swings.get_mut(usize::from(hole)) {
            *swing = Swing {
                count: swing.count + 1,
                is_hit,
                is_wrong_answer: event == Event::HitWrongAnswer(hole),
            };
        }
    }

    fn summary(figures: &Figures) -> Vec<AnyView> {
        let reaction =
            if figures.hits > 0 { format!("{} ms", figures.reaction_ms) } else { "–".into() };
        vec![
            quiz::right_answers(&figures.questions)
                .unwrap_or_else(|| figure("Got away", figures.escaped.to_string())),
            figure("Misses", figures.misses.to_string()),
            figure("Reaction", reaction),
        ]
    }

    fn settings(_: RwSignal<&'static str>) -> Vec<AnyView> {
        vec![settings::custom_form(), settings::display_form()]
    }

    fn rules() -> AnyView {
        let picture = |name| art(name, "");
        vec![
            step(
                "Bop the moles",
                "Click or tap a mole, or press the key beside its hole. Each one scores 1. With three holes across, the numpad works too.",
                vec![picture("moles/mallet"), icon("arrow"), picture("moles/mole-up"), icon("arrow"), picture("moles/mole-hit")],
            ),
            step(
                "Be quick",
                "The next mole comes when the last has gone, so quick hits bring you more moles.",
                vec![picture("moles/mole-up"), picture("moles/mole-peek"), picture("moles/mole-up")],
            ),
            step(
                "Aim, do not mash",
                "A miss stuns your mallet for a moment. So does swinging at a mole that has only just started to rise.",
                vec![picture("moles/mallet"), icon("arrow"), picture("moles/hole-garden-back")],
            ),
        ]
        .into_any()
    }
}
