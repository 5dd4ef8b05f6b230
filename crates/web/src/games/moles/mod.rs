//! Whack-a-Mole's screen.

mod field;
mod looks;
mod settings;

use leptos::prelude::*;
use recess_rules::TickGame;
use recess_rules::games::moles::{Event, Figures, Kind, Level, Moles};
use recess_words::{Key, keys, t};
use web_sys::KeyboardEvent;

use super::parts::step;
use super::quiz;
use crate::browser::by_device;
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{Button, art, group, icon};
use crate::reactive::{live, memo};
use crate::tick_ui::{AnyTickScreen, Lesson, Mode, Phase, Play, Start, TickScreen, figure, stat};

pub static SCREEN: AnyTickScreen = AnyTickScreen::of::<Moles>();

/// Bopping a mole that is only peeking starts the game.
fn whack(play: Play<Moles>, hole: u8, at_ms: f64) {
    match play.controller.phase.get_untracked() {
        Phase::Playing => play.input(hole, at_ms),
        _ => play.controller.start(at_ms),
    }
}

impl TickScreen for Moles {
    const TIP: Key = keys::moles_tip;
    const SCORE_NAME: Key = keys::run_points;
    const START: Start = Start::Button;
    const TUNE: Tune = Tune {
        step_ms: 150,
        lead: "0.2.3.23.5.3....4.3.2.12.0......0.2.3.23.5.6....7.6.5.34.5......",
        bass: "0.3.0.3.0.3.0.3.4.2.4.2.3.1.3.1.",
    };
    const CATCH_UP_MS: f64 = 250.0;
    const INPUTS_CAN_WAIT: bool = false;
    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            ask: || t!(moles_lesson_start).into(),
            is_done: |_, now| now.holes().iter().any(Option::is_some),
        },
        Lesson {
            ask: || by_device(t!(moles_lesson_tap), t!(moles_lesson_click)).into(),
            is_done: |before, now| now.score() > before.score(),
        },
        Lesson {
            ask: || t!(moles_lesson_miss).into(),
            is_done: |before, now| now.figures().misses > before.figures().misses,
        },
        Lesson {
            ask: || t!(moles_lesson_aim).into(),
            is_done: |before, now| now.score() >= before.score() + 3,
        },
    ];

    /// The latest event at each hole, numbered so that a repeated one is shown again.
    type Notes = [Option<(u32, Event)>; *Level::HOLES.end() as usize];

    fn tutorial_level() -> Level {
        Level::plain(9, 1, [2500, 3000], 120)
    }

    fn cast(level: &Level) -> Vec<&'static str> {
        let visitors = if level.twists.is_endless {
            &[(Kind::Gold, 0), (Kind::Hedgehog, 0)]
        } else {
            level.twists.visitors
        };
        visitors
            .iter()
            .map(|&(kind, _)| kind)
            .chain([Kind::Plain])
            .map(looks::portrait)
            .take(5)
            .collect()
    }

    fn verdict(figures: &Figures) -> Option<&'static str> {
        figures.is_out_of_hearts.then_some(t!(moles_out_of_hearts))
    }

    fn practice_level(id: &str) -> Option<(Level, String)> {
        let level = settings::custom_level(id)?;
        Some((level, t!(moles_custom_name, holes = level.holes, seconds = level.seconds)))
    }

    fn stage(play: Play<Self>) -> AnyView {
        let (controller, display) = (play.controller, settings::Display::stored());
        let is_waiting =
            memo(move || matches!(controller.phase.get(), Phase::Dealing | Phase::Ready));
        let button = move || match is_waiting.get() {
            true => {
                Some(Button::primary(t!(start)).on_press(move || controller.start(f64::INFINITY)))
            }
            false => (controller.mode != Mode::Tutorial && controller.can_restart())
                .then(|| Button::new(t!(run_restart)).on_press(move || controller.again())),
        };
        let hearts = memo(move || play.see(Moles::hearts));
        let timer = match hearts.get_untracked() {
            Some(_) => Some(stat(t!(moles_hearts), move || hearts.get().unwrap_or(0).to_string())),
            None => display.shows_timer.then(|| play.timer()),
        };
        let hud = timer.into_iter().chain([play.score_and_best(), live(button)]).collect();
        group(
            "moles",
            vec![
                group("hud", hud),
                quiz::banner(play, Moles::quiz, t!(moles_how_to_answer)),
                field::field(play, &display, is_waiting),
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

    fn react(latest: &mut Self::Notes, event: Event) {
        let (hole, sound) = match event {
            Event::Rose => return Sound::Key.play(),
            Event::Hit { hole, points: 1 | 2 } => (hole, Sound::Bonk),
            Event::Hit { hole, .. } => (hole, Sound::Coin),
            Event::Knocked(hole) => (hole, Sound::Clank),
            Event::Pricked(hole) | Event::Escaped(hole) => (hole, Sound::Hit),
            Event::Missed(hole) | Event::HitWrongAnswer(hole) => (hole, Sound::Buzz),
        };
        sound.play();
        if let Some(latest) = latest.get_mut(usize::from(hole)) {
            *latest = Some((latest.map_or(0, |(count, _)| count + 1), event));
        }
    }

    fn summary(figures: &Figures) -> Vec<AnyView> {
        let reaction = if figures.hits > 0 {
            t!(moles_milliseconds, time = figures.reaction_ms)
        } else {
            "–".into()
        };
        vec![
            quiz::right_answers(&figures.questions)
                .unwrap_or_else(|| figure(t!(moles_got_away), figures.escaped.to_string())),
            match figures.best_combo {
                0 => figure(t!(moles_misses), figures.misses.to_string()),
                best => figure(t!(moles_best_combo), best.to_string()),
            },
            figure(t!(moles_reaction), reaction),
        ]
    }

    fn settings(_: RwSignal<&'static str>) -> Vec<AnyView> {
        vec![settings::custom_form(), settings::display_form()]
    }

    fn rules() -> AnyView {
        let picture = |name| art(name, "");
        vec![
            step(
                t!(moles_how_bop),
                t!(moles_how_bop_text),
                vec![
                    picture("moles/mallet"),
                    icon("arrow"),
                    picture("moles/mole-up"),
                    icon("arrow"),
                    picture("moles/mole-hit"),
                ],
            ),
            step(
                t!(moles_how_quick),
                t!(moles_how_quick_text),
                vec![
                    picture("moles/mole-up"),
                    picture("moles/mole-peek"),
                    picture("moles/mole-up"),
                ],
            ),
            step(
                t!(moles_how_aim),
                t!(moles_how_aim_text),
                vec![picture("moles/mallet"), icon("arrow"), picture("moles/hole-garden-back")],
            ),
        ]
        .into_any()
    }
}
