//! The full results of a test, fit to print.

use leptos::prelude::*;
use recess_protocol::numbers::per_cent;
use recess_rules::games::keypad::{Key, kph};
use recess_rules::games::tenkey::{Figures, KeyRecords, TESTS, TenKey};
use recess_rules::{TICKS_PER_SECOND, TickGame};
use recess_words::t;

use super::history::History;
use super::ledger::printed;
use super::progress::progress;
use crate::components::{Axis, Button, GAPS, chart, group, heading, table, weave, words};
use crate::games::keypad::{face, keys};
use crate::tick_ui::Play;

const CHART_POINTS: usize = 12;
const WRONG_ENTRIES_SHOWN: usize = 30;

pub fn report(play: Play<TenKey>) -> AnyView {
    let (figures, seconds) = (play.see(TickGame::figures), play.level.read_value().seconds);
    let is_test = TESTS.contains(&&**play.controller.level_id.read_value());
    let parts = vec![
        section(t!(tenkey_speed_over_time), speed(play, seconds, is_test)),
        section(t!(tenkey_your_keys), heat_map(&figures.keys)),
        section(t!(tenkey_how_counted), formulas(&figures, seconds, play.notes.read().digits)),
        section(t!(tenkey_wrong_entries), wrong_entries(play)),
        group("screen-only", vec![section(t!(tenkey_progress), vec![progress(History::fetch())])]),
        group(
            "actions",
            vec![Button::new(t!(tenkey_print)).icon("print").on_press(|| drop(window().print()))],
        ),
    ];
    view! { <section class="panel report">{parts}</section> }.into_any()
}

fn section(title: &'static str, parts: Vec<AnyView>) -> AnyView {
    group("stack", [heading(title)].into_iter().chain(parts).collect())
}

fn speed(play: Play<TenKey>, seconds: u32, is_test: bool) -> Vec<AnyView> {
    let step = (seconds as usize).div_ceil(CHART_POINTS).max(1);
    let speed = |span: &[u32]| kph(span.iter().sum(), span.len() as u32 * TICKS_PER_SECOND).into();
    let speeds: Vec<i64> =
        play.see(|game| game.keystrokes_by_second().chunks(step).map(speed).collect());
    let mut hint = t!(tenkey_speed_chart, step, seconds);
    if is_test {
        hint = format!("{hint} {}", t!(tenkey_adverts));
    }
    vec![chart(t!(tenkey_gross_kph), &speeds, Axis::FromZero).into_any(), words("hint", hint)]
}

fn heat_map(records: &KeyRecords) -> Vec<AnyView> {
    let usual = records.usual_cost_ms().max(1);
    let cell = |key: Key| {
        let record = records.of(key);
        let heat = record
            .cost_ms()
            .map(|cost| format!("{}%", (cost.saturating_sub(usual) * 150 / usual).min(100)));
        let time = record.mean_ms().map_or("–".into(), |mean| t!(tenkey_milliseconds, mean));
        let misses =
            (record.misses > 0).then(|| words("tag", t!(tenkey_missed, count = record.misses)));
        view! {
            <div
                class="pad-key"
                data-control=key.name()
                style=("--heat", heat.unwrap_or("0%".into()))
            >
                {face(key)}
                {words("key-time", time)}
                {misses}
            </div>
        }
        .into_any()
    };
    vec![
        group("keypad heat-map", keys().filter(|&key| key != Key::Backspace).map(cell).collect()),
        words("hint", t!(tenkey_heat_map)),
    ]
}

fn formulas(figures: &Figures, seconds: u32, [numpad, top_row, screen]: [u32; 3]) -> Vec<AnyView> {
    let line = |name: &'static str, sum: String| {
        view! { <p>{weave(sum, vec![view! { <b>{name}</b> }.into_any()])}</p> }.into_any()
    };
    let Figures { correct_entries: correct, entries, keystrokes, net_keystrokes, .. } = *figures;
    let name = GAPS[0];
    let gross = t!(tenkey_gross_sum, name, keystrokes, seconds, speed = figures.gross_kph);
    let net =
        t!(tenkey_net_sum, name, keystrokes = net_keystrokes, seconds, speed = figures.net_kph);
    let accuracy = per_cent(figures.accuracy_per_mille);
    let places = [
        (numpad > 0).then(|| t!(tenkey_on_numpad, count = numpad)),
        (top_row > 0).then(|| t!(tenkey_on_top_row, count = top_row)),
        (screen > 0).then(|| t!(tenkey_on_screen, count = screen)),
    ];
    let places = Vec::from_iter(places.into_iter().flatten()).join(", ");
    vec![
        words("hint", t!(tenkey_kph_meaning)),
        line(t!(tenkey_gross_kph), gross),
        line(t!(tenkey_net_kph), net),
        line(t!(tenkey_accuracy), t!(tenkey_accuracy_sum, name, correct, entries, accuracy)),
        line(t!(tenkey_digits_typed), t!(tenkey_digit_places, name, places)),
    ]
}

fn wrong_entries(play: Play<TenKey>) -> Vec<AnyView> {
    let wrong: Vec<_> = play.see(|game| {
        game.posted()
            .iter()
            .cloned()
            .enumerate()
            .filter(|(_, posted)| !posted.is_correct())
            .collect()
    });
    if wrong.is_empty() {
        return vec![words("", t!(tenkey_none_wrong))];
    }
    let rows = wrong.iter().take(WRONG_ENTRIES_SHOWN);
    let rows = rows.map(|(entry, posted)| {
        (
            "",
            vec![
                words("score", printed(&play.level.read_value(), *entry, &posted.amount)),
                words("", &posted.typed),
            ],
        )
    });
    let more = wrong
        .len()
        .checked_sub(WRONG_ENTRIES_SHOWN + 1)
        .map(|more| words("hint", t!(tenkey_more_wrong, count = more + 1)));
    [table(t!(tenkey_wrong_entries), &[t!(tenkey_amount), t!(tenkey_you_typed)], rows.collect())]
        .into_iter()
        .chain(more)
        .collect()
}
