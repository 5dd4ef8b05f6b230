//! The full results of a test, fit to print.

use leptos::prelude::*;
use recess_rules::games::keypad::{Key, kph};
use recess_rules::games::tenkey::{Figures, KeyRecords, TESTS, TenKey};
use recess_rules::{TICKS_PER_SECOND, TickGame};

use super::history::History;
use super::ledger::printed;
use super::progress::progress;
use crate::components::{Axis, Button, chart, group, grouped, heading, per_cent, table, words};
use crate::games::keypad::{face, keys};
use crate::tick_ui::Play;

const CHART_POINTS: usize = 12;
const WRONG_ENTRIES_SHOWN: usize = 30;

pub fn report(play: Play<TenKey>) -> AnyView {
    let (figures, seconds) = (play.see(TickGame::figures), play.level.read_value().seconds);
    let is_test = TESTS.contains(&&**play.controller.level_id.read_value());
    let parts = vec![
        section("Speed over time", speed(play, seconds, is_test)),
        section("Your keys", heat_map(&figures.keys)),
        section("How it is counted", formulas(&figures, seconds, play.notes.read().digits)),
        section("Wrong entries", wrong_entries(play)),
        group("screen-only", vec![section("Progress", vec![progress(History::fetch())])]),
        group(
            "actions",
            vec![
                Button::new("Print this result").icon("print").on_press(|| drop(window().print())),
            ],
        ),
    ];
    view! { <section class="panel report">{parts}</section> }.into_any()
}

fn section(title: &'static str, parts: Vec<AnyView>) -> AnyView {
    group("stack", [heading(title)].into_iter().chain(parts).collect())
}

fn speed(play: Play<TenKey>, seconds: u32, is_test: bool) -> Vec<AnyView> {
    let adverts = if is_test { " Job adverts commonly ask for 9,000 to 12,000." } else { "" };
    let step = (seconds as usize).div_ceil(CHART_POINTS).max(1);
    let speed = |span: &[u32]| kph(span.iter().sum(), span.len() as u32 * TICKS_PER_SECOND).into();
    let speeds: Vec<i64> =
        play.see(|game| game.keystrokes_by_second().chunks(step).map(speed).collect());
    vec![
        chart("Gross KPH", &speeds, Axis::FromZero).into_any(),
        words(
            "hint",
            format!("Gross KPH in each {step} seconds, from the start to {seconds} s.{adverts}"),
        ),
    ]
}

fn heat_map(records: &KeyRecords) -> Vec<AnyView> {
    let usual = records.usual_cost_ms().max(1);
    let cell = |key: Key| {
        let record = records.of(key);
        let heat = record
            .cost_ms()
            .map(|cost| format!("{}%", (cost.saturating_sub(usual) * 150 / usual).min(100)));
        let time = record.mean_ms().map_or("–".into(), |mean| format!("{mean} ms"));
        let misses = (record.misses > 0).then(|| words("tag", format!("{} missed", record.misses)));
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
        words(
            "hint",
            "The mean time to reach each key from the one before. Red keys are slower or missed more than your others.",
        ),
    ]
}

fn formulas(figures: &Figures, seconds: u32, [numpad, top_row, screen]: [u32; 3]) -> Vec<AnyView> {
    let line = |name: &'static str, sum: String| {
        view! {
            <p>
                <b>{name}</b>
                {sum}
            </p>
        }
        .into_any()
    };
    let per_hour = |what: &str, keystrokes: u32, kph: u32| {
        format!(" = {keystrokes} {what} × 3600 ÷ {seconds} s = {}", grouped(kph))
    };
    let sources =
        [("the numpad", numpad), ("the top row", top_row), ("the screen’s keypad", screen)];
    let used = sources
        .iter()
        .filter(|(_, digits)| *digits > 0)
        .map(|(name, digits)| format!("{digits} on {name}"));
    let Figures { correct_entries, entries, .. } = *figures;
    vec![
        words("hint", "KPH is keystrokes per hour."),
        line("Gross KPH", per_hour("keystrokes", figures.keystrokes, figures.gross_kph)),
        line(
            "Net KPH",
            per_hour("keystrokes in correct entries", figures.net_keystrokes, figures.net_kph),
        ),
        line(
            "Accuracy",
            format!(
                " = {correct_entries} correct ÷ {entries} entries = {}",
                per_cent(figures.accuracy_per_mille)
            ),
        ),
        line("Digits typed", format!(": {}", used.collect::<Vec<_>>().join(", "))),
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
        return vec![words("", "None.")];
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
        .map(|more| words("hint", format!("And {} more.", more + 1)));
    [table("Wrong entries", &["Amount", "You typed"], rows.collect())]
        .into_iter()
        .chain(more)
        .collect()
}
