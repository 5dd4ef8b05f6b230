//! The column of amounts, and the finger guide beside it.

use leptos::prelude::*;
use recess_rules::TickGame;
use recess_rules::games::keypad::Key;
use recess_rules::games::tenkey::{Posted, TenKey};

use super::{Source, press};
use crate::components::{art, group, grouped, icon, per_cent, with_grouping};
use crate::games::keypad::keypad;
use crate::reactive::{afresh, bound, flag, live, memo};
use crate::tick_ui::{Phase, Play, stat};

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
        stat("Net KPH", shown(|figures| grouped(figures.net_kph))),
        stat("Accuracy", shown(|figures| per_cent(figures.accuracy_per_mille))),
    ];
    let is_drill = TenKey::level(&play.controller.level_id.read_value()).is_none();
    let wanted =
        memo(move || is_drill.then(|| play.see(TenKey::wanted_key).unwrap_or(Key::Backspace)));
    let prompt = move || match (wanted.get(), play.controller.phase.get()) {
        (Some(key), Phase::Dealing | Phase::Ready) => {
            format!("{} with your {}. Skip the commas.", spoken(key), finger(key))
        }
        (Some(key), _) => format!("{} with your {}", spoken(key), finger(key)),
        (None, Phase::Dealing | Phase::Ready) => "The clock starts at your first key.".into(),
        (None, _) => "No commas. Enter posts each amount.".into(),
    };
    let rows = move || {
        posted.get();
        untrack(|| rows(play))
    };
    view! {
        <div
            class="typing"
            data-guided=is_drill.then_some("true")
            data-wanted=bound(move || wanted.get().map(Key::name))
            data-finger=bound(move || wanted.get().map(finger))
        >
            {group("hud", hud)}
            <section class="stage ledger" aria-label="Amounts">
                {afresh(rows)}
            </section>
            <p class="prompt">
                {is_drill
                    .then(|| {
                        view! {
                            <span class="guide-hand">{art("tenkey/guide-hand", "")}<i></i></span>
                        }
                    })}{bound(prompt)}
            </p>
            {keypad(
                play.controller,
                |_| true,
                move |key, at_ms| press(play, key, Source::AnyTurnScreen, at_ms),
            )}
        </div>
    }
    .into_any()
}

fn row(class: &'static str, amount: &str, entry: AnyView) -> AnyView {
    view! {
        <div class=class>
            <b>{with_grouping(amount)}</b>
            {entry}
        </div>
    }
    .into_any()
}

fn rows(play: Play<TenKey>) -> AnyView {
    let (done, amounts) = play.see(|game| {
        let done = |posted: &Posted| {
            let (class, mark) = if posted.is_correct() {
                ("entry done", "check")
            } else {
                ("entry done wrong", "close")
            };
            row(class, &posted.amount, group("", vec![posted.typed.clone().into_any(), icon(mark)]))
        };
        let above = game.posted().len().saturating_sub(ROWS_ABOVE);
        (game.posted().iter().skip(above).map(done).collect(), game.amounts().to_vec())
    });
    let typed = memo(move || play.see(|game| game.typed().to_owned()));
    let is_wrong = memo(move || play.see(|game| game.wanted_key().is_none()));
    let field = view! {
        <div class="typed" data-wrong=flag(move || is_wrong.get())>
            {live(move || is_wrong.get().then(|| icon("backspace")))}
            {bound(move || typed.get())}
        </div>
    };
    let mut field = Some(field.into_any());
    let to_do = amounts.iter().map(|amount| match field.take() {
        Some(field) => row("entry current", amount, field),
        None => row("entry", amount, group("", Vec::new())),
    });
    group("entries", [group("posted", done)].into_iter().chain(to_do).collect())
}

fn spoken(key: Key) -> String {
    match key {
        Key::Digit(digit) => digit.to_string(),
        Key::Point => "The point".into(),
        Key::Enter => "Enter".into(),
        Key::Backspace => "Backspace, or the numpad’s minus,".into(),
    }
}

fn finger(key: Key) -> &'static str {
    match key {
        Key::Digit(0) => "thumb",
        Key::Digit(1 | 4 | 7) => "index finger",
        Key::Digit(2 | 5 | 8) => "middle finger",
        Key::Digit(_) | Key::Point => "ring finger",
        Key::Enter | Key::Backspace => "little finger",
    }
}
