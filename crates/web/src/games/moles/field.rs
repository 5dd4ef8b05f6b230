//! The field of holes, and which key is which.

use leptos::prelude::*;
use recess_rules::games::moles::{Event, HEDGEHOG_POINTS, Kind, Moles};
use recess_words::t;

use super::looks;
use super::settings::Display;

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
    Up(Kind),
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

pub fn field(play: Play<Moles>, display: &Display, is_waiting: Memo<bool>) -> AnyView {
    let (holes, own_land, mallet) =
        (play.level.read_value().holes, display.land(), display.mallet());
    let land = memo(move || {
        play.see(|game| game.level_now().twists.land).map_or(own_land, looks::land_id)
    });
    let is_in_frenzy = memo(move || play.see(Moles::is_in_frenzy));
    let (across, is_stunned) = (columns(holes), memo(move || play.see(Moles::is_stunned)));
    view! {
        <section
            class="stage mole-field"
            aria-label=t!(moles_field)
            data-land=bound(move || land.get())
            data-dark=play.see(|game| game.level_now().twists.is_dark).then_some("true")
            data-frenzy=flag(move || is_in_frenzy.get())
            data-stunned=flag(move || is_stunned.get())
            style=("--columns", across.to_string())
            style=("--rows", holes.div_ceil(across).to_string())
        >
            {live(move || looks::horizon(land.get()))}
            {boosts(play, is_in_frenzy)}
            {group(
                "holes",
                vec![
                    group(
                        "",
                        (0..holes)
                            .map(|number| hole(play, number, (land, mallet), is_waiting))
                            .collect(),
                    ),
                ],
            )}
        </section>
    }
    .into_any()
}

/// What the next hit is multiplied by, over the horizon.
fn boosts(play: Play<Moles>, is_in_frenzy: Memo<bool>) -> AnyView {
    let factor = memo(move || play.see(Moles::factor));
    afresh(move || match (factor.get(), is_in_frenzy.get()) {
        (factor, true) => words("boost", t!(moles_frenzy, factor)),
        (1, _) => ().into_any(),
        (factor, _) => words("boost", t!(moles_combo, factor)),
    })
}

/// The mallet's swing, and the words that fly up from it.
fn aftermath(event: Event, mallet: Option<&str>) -> AnyView {
    let stunned =
        |remark: String| vec![looks::mallet(mallet, "mallet stunned"), words("gain loss", remark)];
    match event {
        Event::Hit { points, .. } => {
            vec![
                art("moles/pow", "pow"),
                looks::mallet(mallet, "mallet"),
                burst("burst", 9),
                words("gain", format!("+{points}")),
            ]
        }
        Event::Knocked(_) => {
            vec![looks::mallet(mallet, "mallet"), words("gain", t!(moles_hit_again))]
        }
        Event::Pricked(_) => stunned(t!(moles_ouch, points = HEDGEHOG_POINTS)),
        Event::Escaped(_) => vec![words("gain loss", t!(moles_gone))],
        Event::HitWrongAnswer(_) => stunned(t!(moles_wrong).into()),
        Event::Missed(_) | Event::Rose => stunned(t!(moles_miss).into()),
    }
    .into_any()
}

fn hole(
    play: Play<Moles>,
    number: u8,
    (land, mallet): (Memo<&'static str>, Option<&'static str>),
    is_waiting: Memo<bool>,
) -> AnyView {
    let index = usize::from(number);
    let mole = move || {
        play.see(|game| {
            game.holes().get(index).copied().flatten().filter(|mole| !mole.is_ducking(game.now()))
        })
    };
    let pose = memo(move || match mole() {
        _ if is_waiting.get() => Pose::Peeking,
        None => Pose::Hidden,
        Some(mole) if mole.is_hit => Pose::Hit,
        Some(mole) => Pose::Up(mole.kind),
    });
    // A mole keeps its face on the way down.
    let face = memo_from(move |before: Option<&&str>| match mole() {
        _ if is_waiting.get() => "moles/mole-peek",
        Some(mole) => looks::face(&mole),
        None => before.copied().unwrap_or("moles/mole-up"),
    });
    let class = move || match pose.get() {
        Pose::Peeking => "mole peeking",
        Pose::Hidden => "mole",
        Pose::Up(_) => "mole up",
        Pose::Hit => "mole up hit",
    };
    let latest = memo(move || play.notes.read()[index]);
    let swing = move || latest.get().map(|(_, event)| aftermath(event, mallet)).into_any();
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
        {live(move || looks::rim(land.get(), "back"))}
        <span class="burrow">
            <span class=bound(class)>{live(move || art(face.get(), ""))}</span>
        </span>
        {live(move || looks::rim(land.get(), "front"))}
        <kbd class="keyboard-only">{bound(move || keyboard::label(&key))}</kbd>
        {live(sign)}
        {afresh(swing)}
    };
    let label = move || match (answer.get(), pose.get()) {
        (Some((text, _)), _) => t!(moles_hole_with_answer, text, hole = number + 1),
        (None, Pose::Up(kind)) => {
            t!(moles_hole_with_animal, hole = number + 1, animal = looks::name(kind))
        }
        _ => t!(moles_hole, hole = number + 1),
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
