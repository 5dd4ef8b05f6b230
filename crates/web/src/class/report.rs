//! The class's report: who needs help, pupils against weeks, and what is missed most.

use leptos::prelude::*;
use recess_protocol::{Concern, Miss, Party, PupilReport, Report, WeekFigures};
use recess_rules::quiz::Tally;

use crate::browser::time;
use crate::components::{Button, Choice, drop_down, group, grouped, icon, table, words};
use crate::connection::Connection;
use crate::game_list;
use crate::reactive::live;
use crate::remote::fetched;

/// As many as fit across a printed page.
const WEEKS_IN_VIEW: usize = 8;
const OVERDUE_NAMED: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Right,
    Games,
    Speed,
}

const MEASURES: [(Measure, &str); 3] = [
    (Measure::Right, "Right answers"),
    (Measure::Games, "Games played"),
    (Measure::Speed, "Keystrokes per hour"),
];

pub fn tab(connection: Connection<Party>) -> AnyView {
    let download = move |label: &str, ending: &str| {
        let name = format!("recess-class-{}-report.{ending}", connection.code.get_value());
        Button::new(label)
            .icon("download")
            .download_from(connection.path(&format!("report.{ending}")), name)
    };
    let buttons = vec![
        Button::new("Print").icon("print").on_press(|| drop(window().print())),
        download("Spreadsheet (.xlsx)", "xlsx"),
        download("CSV", "csv"),
    ];
    let name = connection.see(|party| party.name.clone());
    view! {
        <section class="panel stack full class-report">
            <h2>
                "Report"<span class="print-only">
                    <bdi>{name}</bdi>
                    " · "
                    {time::day(js_sys::Date::now() as i64)}
                </span>
            </h2>
            {group("actions screen-only", buttons)}
            {fetched(move || connection.path("report"), report)}
        </section>
    }
    .into_any()
}

fn report(report: Report) -> AnyView {
    let needs_help = |pupil: &PupilReport| {
        Vec::from_iter(pupil.concerns.iter().map(|&one| concern(one))).join(" ")
    };
    let lists = vec![
        callout("May need help", "Nobody stands out just now.", &report.pupils, needs_help),
        callout("Work not done", "Nothing is overdue.", &report.pupils, overdue),
    ];
    let missed = vec![
        most_missed("Questions missed most", &report.questions),
        most_missed("Keys missed most", &report.keys),
    ];
    group("stack", vec![group("report-pair", lists), by_week(report), group("report-pair", missed)])
}

fn concern(concern: Concern) -> &'static str {
    match concern {
        Concern::LowAccuracy => "Under 60% right lately.",
        Concern::FallingScores => "Their scores have fallen.",
        Concern::GoalOutOfReach => "They have tried, and not reached a goal.",
    }
}

fn overdue(pupil: &PupilReport) -> String {
    let named = pupil.overdue.iter().take(OVERDUE_NAMED).map(|work| {
        format!("{} was due on {}.", game_list::name_of(&work.game), time::day(work.due_at_ms))
    });
    let more = (pupil.overdue.len() > OVERDUE_NAMED)
        .then(|| format!("In all, {} are overdue.", pupil.overdue.len()));
    Vec::from_iter(named.chain(more)).join(" ")
}

/// Lists the pupils for whom `reason` says anything.
fn callout(
    title: &'static str,
    when_empty: &str,
    pupils: &[PupilReport],
    reason: impl Fn(&PupilReport) -> String,
) -> AnyView {
    let line = |pupil: &PupilReport| {
        let reason = Some(reason(pupil)).filter(|reason| !reason.is_empty())?;
        Some(view! {
            <li>
                <b>
                    <bdi>{pupil.name.clone()}</bdi>
                </b>
                " "
                {reason}
            </li>
        })
    };
    let lines = Vec::from_iter(pupils.iter().filter_map(line));
    let list = if lines.is_empty() {
        words("hint", when_empty)
    } else {
        view! { <ul>{lines}</ul> }.into_any()
    };
    view! {
        <section class="callout" aria-label=title>
            <h3>{title}</h3>
            {list}
        </section>
    }
    .into_any()
}

fn share(part: u32, whole: u32) -> Option<u32> {
    (100 * part + whole / 2).checked_div(whole)
}

fn cell(
    measure: Measure,
    WeekFigures { games, answers: Tally { asked, right }, kph }: WeekFigures,
) -> AnyView {
    let right = share(right, asked).filter(|_| measure == Measure::Right);
    let text = match measure {
        Measure::Right => right.map(|right| format!("{right}%")),
        Measure::Games => (games > 0).then(|| games.to_string()),
        Measure::Speed => kph.map(grouped),
    };
    let band = right.map(|right| match right {
        ..60 => "low",
        60..85 => "middling",
        _ => "high",
    });
    view! { <td data-band=band>{text.unwrap_or("–".into())}</td> }.into_any()
}

fn trend(change: Option<i32>) -> AnyView {
    let (direction, text) = match change {
        None => (None, "–".into()),
        Some(0) => (None, "0%".into()),
        Some(change @ ..0) => (Some("down"), format!("−{}%", change.unsigned_abs())),
        Some(change) => (Some("up"), format!("+{change}%")),
    };
    view! {
        <td>
            <span class="trend" data-direction=direction>
                {direction.map(|_| icon("up"))}
                {text}
            </span>
        </td>
    }
    .into_any()
}

fn by_week(Report { weeks, pupils, .. }: Report) -> AnyView {
    let has_questions =
        pupils.iter().flat_map(|pupil| &pupil.weeks).any(|week| week.answers.asked > 0);
    let (measure, count) =
        (RwSignal::new(if has_questions { Measure::Right } else { Measure::Games }), weeks.len());
    let end = RwSignal::new(count);
    let choice =
        |(one, label)| Choice::new(label, move || measure.get() == one, move || measure.set(one));
    let paging = (count > WEEKS_IN_VIEW).then(|| {
        vec![
            Button::new("Earlier weeks").off_when(move || end.get() <= WEEKS_IN_VIEW).on_press(
                move || end.set(end.get().saturating_sub(WEEKS_IN_VIEW).max(WEEKS_IN_VIEW)),
            ),
            Button::new("Later weeks")
                .off_when(move || end.get() == count)
                .on_press(move || end.set((end.get() + WEEKS_IN_VIEW).min(count))),
        ]
    });
    let controls = vec![drop_down("Show", MEASURES.map(choice).into()), paging.into_any()];
    let grid = move || {
        let (shown, measure) = (end.get().saturating_sub(WEEKS_IN_VIEW)..end.get(), measure.get());
        let monday = |date: &String| view! { <th scope="col">{time::day(js_sys::Date::parse(&format!("{date}T12:00")) as i64)}</th> };
        let row = |pupil: &PupilReport| {
            let cells = pupil
                .weeks
                .get(shown.clone())
                .unwrap_or_default()
                .iter()
                .map(|&week| cell(measure, week));
            view! {
                <tr>
                    <th scope="row">
                        <bdi>{pupil.name.clone()}</bdi>
                    </th>
                    {trend(pupil.trend)}
                    {cells.collect_view()}
                </tr>
            }
        };
        let caption = MEASURES.iter().find(|(one, _)| *one == measure).map(|(_, label)| *label);
        view! {
            <table aria-label="Pupils by week">
                <caption>{caption}</caption>
                <thead>
                    <tr>
                        <th scope="col">"Pupil"</th>
                        <th scope="col">"Trend"</th>
                        {weeks[shown.clone()].iter().map(monday).collect_view()}
                    </tr>
                </thead>
                <tbody>{pupils.iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    view! {
        {group("week-controls screen-only", controls)}
        <div class="weeks" tabindex="0" role="region" aria-label="Weeks">
            {live(grid)}
        </div>
        {words(
            "hint",
            "Each week is dated by its Monday. Under 60% right is red, and 85% or more is green. A trend compares a pupil’s scores of the last two weeks with their own in the eight weeks before, at the same games and levels.",
        )}
    }
    .into_any()
}

fn most_missed(title: &'static str, misses: &[Miss]) -> AnyView {
    let row = |Miss { subject, answer, asked, missed }: &Miss| {
        let what = view! {
            <bdi>{subject.clone()}</bdi>
            {(!answer.is_empty()).then_some(" → ")}
            <b>
                <bdi>{answer.clone()}</bdi>
            </b>
        }
        .into_any();
        ("", vec![what, words("", format!("{missed} of {asked}"))])
    };
    let rows = (!misses.is_empty()).then(|| {
        group(
            "",
            vec![
                view! { <h3>{title}</h3> }.into_any(),
                table(title, &["Asked for", "Missed"], misses.iter().map(row).collect()),
            ],
        )
    });
    rows.into_any()
}
