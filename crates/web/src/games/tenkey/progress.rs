//! What a player's past runs add up to.

use leptos::prelude::*;
use recess_page_logic::records::Record;
use recess_protocol::numbers::per_cent;
use recess_rules::TickGame;
use recess_rules::games::tenkey::{Figures, KeyRecords, TESTS, TenKey};
use recess_words::{number, t};

use super::history::History;
use super::{WEAK_KEYS, certificate};
use crate::browser::time::sortable_date;
use crate::components::{Axis, Button, chart, group, table, words};
use crate::reactive::{live, memo};
use crate::stages::level_link;

/// Older runs would hide that a key has got better.
const RUNS_JUDGED: usize = 10;
const DAYS_LISTED: usize = 7;

struct Day {
    date: String,
    tests: u32,
    best: Figures,
}

pub fn drill_button() -> AnyView {
    let history = History::fetch();
    live(move || weak_keys_drill(&history.runs(), |_| t!(tenkey_drill).into()))
}

pub fn progress(history: History) -> AnyView {
    let has_test =
        memo(move || history.on_server.read().iter().flatten().any(certificate::can_have_one));
    let certificate = live(move || has_test.get().then(|| untrack(|| certificate::button(None))));
    let figures = live(move || {
        let runs = history.runs();
        if runs.is_empty() {
            return words("hint", t!(tenkey_no_progress));
        }
        let export = Button::new(t!(tenkey_export))
            .icon("download")
            .download("ten-key-results.csv", &csv(&runs));
        let actions = [weak_keys_drill(&runs, |digits| t!(tenkey_drill_these, digits))
            .unwrap_or_else(|| words("hint", t!(tenkey_no_weak_keys)))]
        .into_iter()
        .chain([export])
        .collect();
        group("stack", by_day(&runs).into_iter().chain([group("actions", actions)]).collect())
    });
    group("stack", vec![figures, certificate])
}

/// `3, 7, 9`.
pub fn list(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
}

fn weak_keys_drill(runs: &[(Figures, Record)], label: fn(&str) -> String) -> Option<AnyView> {
    let mut keys = KeyRecords::default();
    runs.iter().rev().take(RUNS_JUDGED).for_each(|(figures, _)| keys.add(&figures.keys));
    let digits = Some(list(&keys.weakest_digits())).filter(|digits| !digits.is_empty())?;
    let level = format!("{WEAK_KEYS}-{}", digits.replace(", ", "-"));
    Some(Button::new(label(&digits)).to(level_link(TenKey::INFO.id, &level)))
}

/// It counts only timed tests, because lessons are easier and would inflate the speed.
fn by_day(runs: &[(Figures, Record)]) -> Vec<AnyView> {
    let mut days: Vec<Day> = Vec::new();
    for (figures, record) in runs.iter().filter(|(_, record)| TESTS.contains(&&*record.level)) {
        let date = sortable_date(record.at_ms).split(' ').next().unwrap_or_default().to_owned();
        match days.last_mut().filter(|day| day.date == date) {
            Some(day) => {
                day.tests += 1;
                if figures.net_kph > day.best.net_kph {
                    day.best = figures.clone();
                }
            }
            None => days.push(Day { date, tests: 1, best: figures.clone() }),
        }
    }
    let bests: Vec<i64> = days.iter().map(|day| day.best.net_kph.into()).collect();
    let row = |Day { date, tests, best }: &Day| {
        let cells = [
            date.replace('-', "\u{2011}"),
            tests.to_string(),
            per_cent(best.accuracy_per_mille).into(),
            number(best.net_kph),
        ];
        ("", cells.map(IntoAny::into_any).into())
    };
    let rows: Vec<_> = days.iter().rev().take(DAYS_LISTED).map(row).collect();
    let list = (!rows.is_empty()).then(|| {
        table(
            t!(tenkey_daily_bests),
            &[t!(tenkey_day), t!(tenkey_tests), t!(tenkey_accuracy), t!(tenkey_best_kph)],
            rows,
        )
    });
    chart(t!(tenkey_daily_chart), &bests, Axis::FromZero)
        .filter(|_| days.len() > 1)
        .into_iter()
        .chain(gain(&bests))
        .chain(list)
        .collect()
}

fn gain(bests: &[i64]) -> Option<AnyView> {
    let (&first, &last) = (bests.first()?, bests.last()?);
    let percent = ((last - first) * 100).checked_div(first).filter(|&percent| percent > 0)?;
    Some(words("own-standing", t!(tenkey_faster, percent)))
}

/// Nothing in it is a player's own text, so nothing needs quoting.
fn csv(runs: &[(Figures, Record)]) -> String {
    let mut text = String::from(
        "date,level,net_kph,gross_kph,accuracy_percent,entries,correct_entries,keystrokes\r\n",
    );
    for (figures, record) in runs {
        let Figures { net_kph, gross_kph, entries, correct_entries, keystrokes, .. } = figures;
        let (date, per_mille) = (sortable_date(record.at_ms), figures.accuracy_per_mille);
        let accuracy = format!("{}.{}", per_mille / 10, per_mille % 10).replace(".0", "");
        let level = &record.level;
        text += &format!(
            "{date},{level},{net_kph},{gross_kph},{accuracy},{entries},{correct_entries},{keystrokes}\r\n"
        );
    }
    text
}
