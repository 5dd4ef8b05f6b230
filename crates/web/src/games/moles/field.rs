//! The field of holes, and which key is which.

use leptos::prelude::*;
use recess_rules::games::moles::Moles;

use crate::browser::keyboard;
use crate::components::{art, burst, group, words};
use crate::reactive::{afresh, bound, flag, live, memo, memo_from};
use crate::tick_ui::{Play, tap_target};

/// The left of the keyboard, as a grid. The digits are used only for a fourth row.
const KEY_ROWS: [&str; 4] = ["1234", "QWER", "ASDF", "ZXCV"];

#[derive(Clone, Copy, PartialEq)]
enum Pose {
    Peeking,
    Hidden,
    Up,
    Hit,
}

fn columns(holes: u8) -> u8 {
    match holes {
        4 => 2,
        ..=9 => 3,
        _ => 4,
    }
}

/// The codes of a hole's keys, which lie on the keyboard as the holes do in the field.
pub fn keys_of(hole: u8, holes: u8) -> Vec<String> {
    let across = columns(holes);
    let (row, column) = (hole / across, hole % across);
    let letters = KEY_ROWS.get(usize::from(row) + usize::from(holes.div_ceil(across) < 4));
    let letter = letters.and_then(|letters| letters.chars().nth(column.into()));
    let code = |key: char| format!("{}{key}", if key.is_ascii_digit() { "Digit" } else { "Key" });
    let numpad = (across <= 3).then(|| format!("Numpad{}", 7 - 3 * row + column));
    letter.map(code).into_iter().chain(numpad).collect()
}

pub fn field(play: Play<Moles>, land: &'static str, is_waiting: Memo<bool>) -> AnyView {
    let holes = play.level.read_value().holes;
    let (across, is_stunned) = (columns(holes), memo(move || play.see(Moles::is_stunned)));
    view! {
        <section
            class="stage mole-field"
            aria-label="Field"
            data-land=land
            data-stunned=flag(move || is_stunned.get())
            style=("--columns", across.to_string())
            style=("--rows", holes.div_ceil(across).to_string())
        >
            {art(&format!("moles/land-{land}"), "land")}
            {group(
                "holes",
                vec![
                    group(
                        "",
                        (0..holes).map(|number| hole(play, number, land, is_waiting)).collect(),
                    ),
                ],
            )}
        </section>
    }
    .into_any()
}

fn hole(play: Play<Moles>, number: u8, land: &'static str, is_waiting: Memo<bool>) -> AnyView {
    let index = usize::from(number);
    let pose = memo(move || match play.see(|game| game.holes().get(index).copied().flatten()) {
        _ if is_waiting.get() => Pose::Peeking,
        None => Pose::Hidden,
        Some(mole) if mole.is_hit => Pose::Hit,
        Some(_) => Pose::Up,
    });
    // A mole keeps its face on the way down.
    let face = memo_from(move |before: Option<&&str>| match pose.get() {
        Pose::Peeking => "moles/mole-peek",
        Pose::Up => "moles/mole-up",
        Pose::Hit => "moles/mole-hit",
        Pose::Hidden => before.copied().unwrap_or("moles/mole-up"),
    });
    let class = move || match pose.get() {
        Pose::Peeking => "mole peeking",
        Pose::Hidden => "mole",
        Pose::Up => "mole up",
        Pose::Hit => "mole up hit",
    };
    let swing = memo(move || play.notes.read()[index]);
    let mallet = move || match swing.get() {
        super::Swing { count: 0, .. } => ().into_any(),
        super::Swing { is_hit: true, .. } => vec![
            art("moles/pow", "pow"),
            art("moles/mallet", "mallet"),
            burst("burst", 9),
            words("gain", "+1"),
        ]
        .into_any(),
        super::Swing { is_wrong_answer: true, .. } => {
            vec![art("moles/mallet", "mallet stunned"), words("gain loss", "Wrong")].into_any()
        }
        _ => vec![art("moles/mallet", "mallet stunned"), words("gain loss", "Miss")].into_any(),
    };
    let key = keys_of(number, play.level.read_value().holes).into_iter().next().unwrap_or_default();
    // The words on its sign, and whether the question is over and they are its answer.
    let answer = memo(move || {
        play.see(|game| {
            let (quiz, choice) = (game.quiz()?, game.holes().get(index).copied()??.choice?);
            Some((
                quiz.choice(choice)?.to_owned(),
                !game.awaits_an_answer() && quiz.is_right(choice),
            ))
        })
    });
    let sign = move || {
        answer.get().map(|(text, is_shown_right)| {
            let is_long = text.chars().count() > 7;
            view! {
                <b class="mole-sign" class:right=is_shown_right class:long=is_long dir="auto">
                    {text}
                </b>
            }
        })
    };
    let contents = view! {
        {art(&format!("moles/hole-{land}-back"), "")}
        <span class="burrow">
            <span class=bound(class)>{live(move || art(face.get(), ""))}</span>
        </span>
        {art(&format!("moles/hole-{land}-front"), "")}
        <kbd class="keyboard-only">{bound(move || keyboard::label(&key))}</kbd>
        {live(sign)}
        {afresh(mallet)}
    };
    let label = move || match answer.get() {
        Some((text, _)) => format!("Hole {}: {text}", number + 1),
        None => {
            format!("Hole {}{}", number + 1, if pose.get() == Pose::Up { ": mole!" } else { "" })
        }
    };
    let whack = Box::new(move |at_ms| super::whack(play, number, at_ms));
    tap_target(
        play.controller,
        "hole",
        (number.to_string(), bound(label)),
        contents.into_any(),
        whack,
    )
}
