//! NumWarrior's screen.

use leptos::prelude::*;
use recess_rules::TickGame;
use recess_rules::games::keypad::Key;
use recess_rules::games::numwarrior::{
    CAPTURE_POINTS, Event, Figures, MISTAKE_POINTS, NumWarrior, Tile, WRONG_ANSWER_POINTS,
};
use web_sys::KeyboardEvent;

use super::keypad::{keypad, type_key};
use super::parts::step;
use super::quiz;
use crate::browser::sound::Sound;
use crate::components::{art, burst, group, grouped, icon, per_cent, words};
use crate::reactive::{afresh, bound, flag, live, memo};
use crate::tick_ui::{AnyTickScreen, Lesson, Phase, Play, Start, TickScreen, figure};

pub static SCREEN: AnyTickScreen = AnyTickScreen::of::<NumWarrior>();

#[derive(Default)]
pub struct Notes {
    /// What the warrior last did, numbered so that a repeated action is shown again.
    action: Option<(u32, Event)>,
    capture: Option<(u32, Tile)>,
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
            is_done: |before, now| now.pigs().contains(&now.warrior()) || has_caught(before, now),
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

    fn tutorial_level() {}

    fn slips(&self) -> (u32, &'static str) {
        (self.figures().mistakes, "Only a yellow number moves you, and Enter works only on a pig.")
    }

    fn stage(play: Play<Self>) -> AnyView {
        let prompt = memo(move || match play.controller.phase.get() {
            Phase::Dealing | Phase::Ready => "Type a yellow number to start walking.",
            _ if play.see(|game| game.pigs().contains(&game.warrior())) => {
                "Press Enter to catch it!"
            }
            _ if play.see(|game| game.quiz().is_some()) => "Walk to the pig with the right answer.",
            _ => "Walk onto a pig, then press Enter.",
        });
        let tiles = Tile::all().map(|at| tile(play, at)).collect_view();
        view! {
            <div class="typing">
                {group("hud", vec![play.timer(), play.score_and_best()])}
                <div class="with-quiz">
                    {quiz::banner(play, NumWarrior::quiz, HOW_TO_ANSWER)}
                    <section class="yard" aria-label="Board">
                        <div class="tiles">{tiles}{warrior(play)}{capture(play)}</div>
                    </section>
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
            Event::Captured(tile) => {
                notes.capture = Some((count, tile));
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

fn tile(play: Play<NumWarrior>, at: Tile) -> AnyView {
    let steps = memo(move || play.see(|game| game.warrior().steps_to(at).min(2)));
    let has_pig = memo(move || play.see(|game| game.pigs().contains(&at)));
    let class = move || ["tile here", "tile beside", "tile"][usize::from(steps.get())];
    let pig = move || {
        has_pig
            .get()
            .then(|| {
                group("pig", vec![art("numwarrior/pig-idle", ""), art("numwarrior/pig-sneer", "")])
            })
            .into_any()
    };
    let answer = memo(move || {
        play.see(|game| {
            Some(game.quiz()?.choice(game.pigs().iter().position(|&pig| pig == at)?)?.to_owned())
        })
    });
    let tag = move || answer.get().map(|text| view! { <span class="pig-tag">{text}</span> });
    let digit = play.see(|game| game.digit(at)).to_string();
    view! { <div class=bound(class)>{afresh(pig)}<b>{digit}</b>{live(tag)}</div> }.into_any()
}

/// Something that stands on a tile, and glides when the tile changes.
fn piece(at: Memo<Tile>, contents: AnyView) -> AnyView {
    let place = move || format!("{}00% {}00%", at.get().column(), at.get().row());
    view! {
        <div class="piece" style=("translate", bound(place))>
            {contents}
        </div>
    }
    .into_any()
}

fn warrior(play: Play<NumWarrior>) -> AnyView {
    let action = memo(move || play.notes.read().action);
    // An action's pose shows for a moment, and then gives way to the idle one.
    let figure = move || {
        let pose = action.get().map(|(_, action)| match action {
            Event::Captured(_) => "numwarrior/warrior-attack",
            Event::Fumbled | Event::CapturedWrongAnswer(_) => "numwarrior/warrior-oops",
            _ => "numwarrior/warrior-step",
        });
        let loss = match action.get() {
            Some((_, Event::Fumbled)) => Some(MISTAKE_POINTS),
            Some((_, Event::CapturedWrongAnswer(_))) => Some(WRONG_ANSWER_POINTS),
            _ => None,
        };
        let loss = loss.map(|points| words("gain loss", format!("−{points}")));
        view! {
            <div
                class="warrior"
                data-pose=pose
                data-left=flag(move || play.notes.read().faces_left)
            >
                {art("numwarrior/warrior-idle", "at-rest")}
                {pose.map(|pose| art(pose, "in-action"))}
            </div>
            {loss}
        }
        .into_any()
    };
    piece(memo(move || play.see(NumWarrior::warrior)), afresh(figure))
}

fn capture(play: Play<NumWarrior>) -> AnyView {
    let capture = memo(move || play.notes.read().capture);
    afresh(move || {
        let parts = || {
            vec![
                art("numwarrior/pig-caught", "caught"),
                burst("burst", 9),
                words("gain", format!("+{CAPTURE_POINTS}")),
            ]
        };
        capture.get().map(|(_, tile)| piece(memo(move || tile), parts().into_any())).into_any()
    })
}
