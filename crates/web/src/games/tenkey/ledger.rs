//! The column of amounts, and the finger guide beside it.

use leptos::prelude::*;
use recess_protocol::numbers::per_cent;
use recess_rules::TickGame;
use recess_rules::games::keypad::Key;
use recess_rules::games::tenkey::{Level, Posted, Shape, TenKey, Twist};
use recess_words::{number, t};

use super::{Source, press};
use crate::components::{art, group, icon};
use crate::games::keypad::keypad;
use crate::reactive::{afresh, bound, flag, live, memo};
use crate::tick_ui::{Phase, Play, stat};

const HIDDEN: &str = "• • •";
const ROWS_ABOVE: usize = 2;
const REFRESH_SECONDS: u32 = 5;

pub fn stage(play: Play<TenKey>) -> AnyView {
    let posted = memo(move || play.see(|game| game.posted().len()));
    // The speed is updated only now and then, so that it does not dip while an entry is being
    // typed.
    let seconds = play.level.read_value().seconds;
    let spell = memo(move || (seconds - play.seconds_left()) / REFRESH_SECONDS);
    let figures = memo(move || {
        (spell.get().min(posted.get() as u32) > 0).then(|| untrack(|| play.see(TickGame::figures)))
    });
    let shown = move |show: fn(&recess_rules::games::tenkey::Figures) -> String| {
        move || figures.read().as_ref().map_or("–".into(), show)
    };
    let hud = vec![
        play.timer(),
        stat(t!(tenkey_net_kph), shown(|figures| number(figures.net_kph))),
        stat(t!(tenkey_accuracy), shown(|figures| per_cent(figures.accuracy_per_mille).into())),
    ];
    let twist = play.level.read_value().twist;
    let has_marks = play.level.read_value().shapes.iter().any(|shape| shape.pattern().is_some());
    let is_guided = twist == Some(Twist::Guided);
    let wanted =
        memo(move || is_guided.then(|| play.see(TenKey::wanted_key).unwrap_or(Key::Backspace)));
    let prompt = move || match (wanted.get(), play.controller.phase.get()) {
        (Some(key), phase) => guidance(key, matches!(phase, Phase::Dealing | Phase::Ready)),
        (None, Phase::Dealing | Phase::Ready) => t!(tenkey_prompt_start).into(),
        (None, _) if twist == Some(Twist::NoBackspace) => t!(tenkey_prompt_no_backspace).into(),
        (None, _) if has_marks => t!(tenkey_prompt_marks).into(),
        (None, _) => t!(tenkey_prompt_amounts).into(),
    };
    let rows = move || {
        posted.get();
        untrack(|| rows(play))
    };
    view! {
        <div
            class="typing"
            data-guided=is_guided.then_some("true")
            data-wanted=bound(move || wanted.get().map(Key::name))
            data-finger=bound(move || wanted.get().map(finger))
        >
            {group("hud", hud)}
            <section class="stage ledger" aria-label=t!(tenkey_amounts)>
                {afresh(rows)}
            </section>
            <p class="prompt">
                {is_guided
                    .then(|| {
                        view! {
                            <span class="guide-hand">{art("tenkey/guide-hand", "")}<i></i></span>
                        }
                    })}{bound(prompt)}
            </p>
            {keypad(
                play.controller,
                if twist == Some(Twist::NoBackspace) {
                    |key| key != Key::Backspace
                } else {
                    |_| true
                },
                move |key, at_ms| press(play, key, Source::AnyTurnScreen, at_ms),
            )}
        </div>
    }
    .into_any()
}

/// An entry's keys as they are printed, with commas, dashes or spaces.
pub fn printed(level: &Level, entry: usize, keys: &str) -> String {
    let Some(pattern) = level.shape_of(entry).pattern() else { return with_grouping(keys) };
    let mut keys = keys.chars();
    pattern.chars().filter_map(|mark| if mark == '#' { keys.next() } else { Some(mark) }).collect()
}

/// Puts the commas into an amount, such as `4817.25`. The test is the same in every language.
fn with_grouping(amount: &str) -> String {
    let mut text = amount.to_owned();
    let mut end = amount.find('.').unwrap_or(amount.len());
    while end > 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

fn row(class: &'static str, amount: AnyView, entry: AnyView) -> AnyView {
    view! {
        <div class=class>
            <b>{amount}</b>
            {entry}
        </div>
    }
    .into_any()
}

fn rows(play: Play<TenKey>) -> AnyView {
    let level = play.level.get_value();
    let (done, to_do) = play.see(|game| {
        let done = |(entry, posted): (usize, &Posted)| {
            let (class, mark) = if posted.is_correct() {
                ("entry done", "check")
            } else {
                ("entry done wrong", "close")
            };
            row(
                class,
                printed(&level, entry, &posted.amount).into_any(),
                group("", vec![posted.typed.clone().into_any(), icon(mark)]),
            )
        };
        let (posted, above) = (game.posted().len(), game.posted().len().saturating_sub(ROWS_ABOVE));
        let to_do =
            (posted..).zip(game.amounts()).map(|(entry, amount)| printed(&level, entry, amount));
        (game.posted().iter().enumerate().skip(above).map(done).collect(), Vec::from_iter(to_do))
    });
    let typed = memo(move || play.see(|game| game.typed().to_owned()));
    let is_wrong = memo(move || play.see(|game| game.wanted_key().is_none()));
    let warning = if level.twist == Some(Twist::NoBackspace) { "close" } else { "backspace" };
    let field = view! {
        <div class="typed" data-wrong=flag(move || is_wrong.get())>
            {live(move || is_wrong.get().then(|| icon(warning)))}
            {bound(move || typed.get())}
        </div>
    };
    let mut field = Some(field.into_any());
    let to_do = to_do.into_iter().map(|amount| match (field.take(), level.twist) {
        (Some(field), Some(Twist::FromMemory)) => {
            let fading =
                move || if typed.read().is_empty() { amount.clone() } else { HIDDEN.into() };
            row("entry current", bound(fading).into_any(), field)
        }
        (Some(field), _) => row("entry current", amount.into_any(), field),
        (None, Some(Twist::OneAtATime | Twist::FromMemory)) => {
            row("entry", HIDDEN.into_any(), group("", Vec::new()))
        }
        (None, _) => row("entry", amount.into_any(), group("", Vec::new())),
    });
    let is_wide = level
        .shapes
        .iter()
        .any(|shape| shape.pattern().is_some() || matches!(shape, Shape::Whole(_, 7..)));
    group(
        if is_wide { "entries long-numbers" } else { "entries" },
        [group("posted", done)].into_iter().chain(to_do).collect(),
    )
}

/// Which key to press next, and with which finger.
fn guidance(key: Key, is_first: bool) -> String {
    let finger = finger(key);
    match key {
        Key::Digit(digit) if is_first => t!(tenkey_guide_first, digit, finger),
        Key::Digit(digit) => t!(tenkey_guide_digit, digit, finger),
        Key::Point => t!(tenkey_guide_point).into(),
        Key::Enter => t!(tenkey_guide_enter).into(),
        Key::Backspace => t!(tenkey_guide_backspace).into(),
    }
}

/// Its id, which the styles and the messages both go by.
fn finger(key: Key) -> &'static str {
    match key {
        Key::Digit(0) => "thumb",
        Key::Digit(1 | 4 | 7) => "index",
        Key::Digit(2 | 5 | 8) => "middle",
        Key::Digit(_) | Key::Point => "ring",
        Key::Enter | Key::Backspace => "little",
    }
}
