//! NumWarrior's screen.

mod yard;

use leptos::prelude::*;
use recess_rules::TickGame;
use recess_rules::games::keypad::Key;
use recess_rules::games::numwarrior::{Event, Figures, Kind, Level, NumWarrior, Tile};
use web_sys::KeyboardEvent;

use super::keypad::{keypad, type_key};
use super::parts::step;
use super::quiz;
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{art, group, grouped, icon, per_cent};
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

const HOW_TO_ANSWER: &str =
    "Do not type the answer! Type yellow numbers to walk to the pig that has it, and press Enter.";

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
    const TIP: &'static str =
        "Walk by typing numbers, and catch as many pigs as you can in a minute.";
    const SCORE_NAME: &'static str = "Points";
    const START: Start = Start::FirstInput;
    const TUNE: Tune = Tune {
        step_ms: 170,
        lead: "4-.45-4.3-4.2---4-.45-6.7-6.5---7-.76-5.4-5.3---2-.23-2.3-4.4---",
        bass: "4.4.2.4.4.4.2.4.0.0.3.0.2.2.3.2.",
    };
    const CATCH_UP_MS: f64 = 3000.0;
    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            ask: || {
                "You are the warrior. Type the number on a yellow tile beside you to step onto it."
                    .into()
            },
            is_done: |before, now| now.warrior() != before.warrior(),
        },
        Lesson {
            ask: || "Keep typing the yellow numbers, and walk onto a pig.".into(),
            is_done: |before, now| now.pig_on(now.warrior()).is_some() || has_caught(before, now),
        },
        Lesson {
            ask: || "Stand on the pig and press Enter to catch it!".into(),
            is_done: |_, now| now.figures().captures > 0,
        },
        Lesson {
            ask: || {
                "100 points! A wrong key costs 10, so look before you type. Catch one more.".into()
            },
            is_done: has_caught,
        },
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
        (self.figures().mistakes, "Only a yellow number moves you, and Enter works only on a pig.")
    }

    fn stage(play: Play<Self>) -> AnyView {
        let prompt = memo(move || match play.controller.phase.get() {
            Phase::Dealing | Phase::Ready => "Type a yellow number to start walking.",
            _ if play.see(yard::is_locked) => "Type the code of the lock!",
            _ if play.see(|game| game.pig_on(game.warrior()).is_some()) => {
                "Press Enter to catch it!"
            }
            _ if play.see(|game| game.quiz().is_some()) => "Walk to the pig with the right answer.",
            _ if play.see(NumWarrior::is_in_rush) => "Supper time! Every pig is worth double.",
            _ => "Walk onto a pig, then press Enter.",
        });
        let has_combos = play.see(|game| game.level_now().has_combos);
        let streak = has_combos
            .then(|| stat("Streak", move || format!("+{}", play.see(NumWarrior::combo_points))));
        view! {
            <div class="typing">
                {group("hud", vec![play.timer(), play.score_and_best(), streak.into_any()])}
                <div class="with-quiz">
                    {quiz::banner(play, NumWarrior::quiz, HOW_TO_ANSWER)} {yard::yard(play)}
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
                .unwrap_or_else(|| figure("Pigs caught", figures.captures.to_string())),
            figure("Keys per hour", grouped(figures.kph)),
            figure("Accuracy", per_cent(figures.accuracy_per_mille)),
        ]
    }

    fn rules() -> AnyView {
        let (picture, digit) = (
            |name| art(name, ""),
            |digit: &'static str| view! { <b class="sample-key">{digit}</b> }.into_any(),
        );
        vec![
            step(
                "Walk by typing",
                "Type the number above, below, left or right of your warrior to step there. The numpad is best, but the top row works too.",
                vec![picture("numwarrior/warrior-idle"), digit("7"), icon("arrow"), picture("numwarrior/warrior-step")],
            ),
            step(
                "Catch the pigs",
                "Stand on a pig and press Enter for 100 points. When one pig is left, four more arrive.",
                vec![picture("numwarrior/pig-sneer"), digit("Enter"), icon("arrow"), picture("numwarrior/pig-caught")],
            ),
            step(
                "Stay accurate",
                "A wrong number, or Enter with no pig, costs 10 points. You have 60 seconds from your first key.",
                vec![picture("numwarrior/warrior-oops"), digit("−10")],
            ),
        ]
        .into_any()
    }
}
