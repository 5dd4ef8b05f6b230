//! The class's report: who needs help, pupils against weeks, and what is missed most.

use leptos::prelude::*;
use recess_protocol::{Concern, Miss, Party, PupilReport, Report, WeekFigures};
use recess_rules::quiz::Tally;
use recess_words::{Key, keys, number, t};

use crate::browser::time;
use crate::components::{Button, Choice, drop_down, group, icon, table, words};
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

const MEASURES: [(Measure, Key); 3] = [
    (Measure::Right, keys::class_measure_right),
    (Measure::Games, keys::class_measure_games),
    (Measure::Speed, keys::class_measure_speed),
];

pub fn tab(connection: Connection<Party>) -> AnyView {
    let download = move |label: &str, ending: &str| {
        let class = connection.see(|party| party.name.clone());
        let class = class.unwrap_or(connection.code.get_value().to_string());
        let name = format!("recess-{class}-report.{ending}");
        Button::new(label)
            .icon("download")
            .download_from(connection.path(&format!("report.{ending}")), name)
    };
    let buttons = vec![
        Button::new(t!(print)).icon("print").on_press(|| drop(window().print())),
        download(t!(class_spreadsheet), "xlsx"),
        download(t!(class_csv), "csv"),
    ];
    let name = connection.see(|party| party.name.clone());
    view! {
        <section class="panel stack full class-report">
            <h2>
                {t!(class_report)}<span class="print-only">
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
        callout(t!(class_needs_help), t!(class_nobody_needs_help), &report.pupils, needs_help),
        callout(t!(class_work_not_done), t!(class_nothing_overdue), &report.pupils, overdue),
    ];
    let missed = vec![
        most_missed(t!(class_missed_questions), &report.questions),
        most_missed(t!(class_missed_keys), &report.keys),
    ];
    group("stack", vec![group("report-pair", lists), by_week(report), group("report-pair", missed)])
}

fn concern(concern: Concern) -> &'static str {
    match concern {
        Concern::LowAccuracy => t!(class_low_accuracy),
        Concern::FallingScores => t!(class_falling_scores),
        Concern::GoalOutOfReach => t!(class_goal_out_of_reach),
    }
}

fn overdue(pupil: &PupilReport) -> String {
    let named = pupil.overdue.iter().take(OVERDUE_NAMED).map(|work| {
        t!(class_was_due, game = game_list::name_of(&work.game), day = time::day(work.due_at_ms))
    });
    let more = (pupil.overdue.len() > OVERDUE_NAMED)
        .then(|| t!(class_overdue_count, count = pupil.overdue.len()));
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
        Measure::Right => right.map(|right| t!(percent, share = right)),
        Measure::Games => (games > 0).then(|| games.to_string()),
        Measure::Speed => kph.map(number),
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
        Some(0) => (None, t!(percent, share = 0)),
        Some(change @ ..0) => (Some("down"), t!(class_trend_down, share = change.unsigned_abs())),
        Some(change) => (Some("up"), t!(class_trend_up, share = change)),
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
    let choice = |(one, label): (Measure, Key)| {
        Choice::new(label.text(), move || measure.get() == one, move || measure.set(one))
    };
    let paging = (count > WEEKS_IN_VIEW).then(|| {
        vec![
            Button::new(t!(class_earlier_weeks))
                .off_when(move || end.get() <= WEEKS_IN_VIEW)
                .on_press(move || {
                    end.set(end.get().saturating_sub(WEEKS_IN_VIEW).max(WEEKS_IN_VIEW))
                }),
            Button::new(t!(class_later_weeks))
                .off_when(move || end.get() == count)
                .on_press(move || end.set((end.get() + WEEKS_IN_VIEW).min(count))),
        ]
    });
    let controls = vec![drop_down(t!(class_show), MEASURES.map(choice).into()), paging.into_any()];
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
        let caption =
            MEASURES.iter().find(|(one, _)| *one == measure).map(|(_, label)| label.text());
        view! {
            <table aria-label=t!(class_pupils_by_week)>
                <caption>{caption}</caption>
                <thead>
                    <tr>
                        <th scope="col">{t!(class_pupil)}</th>
                        <th scope="col">{t!(class_trend)}</th>
                        {weeks[shown.clone()].iter().map(monday).collect_view()}
                    </tr>
                </thead>
                <tbody>{pupils.iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    view! {
        {group("week-controls screen-only", controls)}
        <div class="weeks" tabindex="0" role="region" aria-label=t!(class_weeks)>
            {live(grid)}
        </div>
        {words("hint", t!(class_weeks_hint))}
    }
    .into_any()
}

fn most_missed(title: &'static str, misses: &[Miss]) -> AnyView {
    let row = |Miss { subject, answer, asked, missed }: &Miss| {
        let is_enter_key = answer.is_empty() && subject == "Enter";
        let what = view! {
            <bdi>{if is_enter_key { t!(class_enter_key) } else { subject }.to_owned()}</bdi>
            {(!answer.is_empty()).then_some(" → ")}
            <b>
                <bdi>{answer.clone()}</bdi>
            </b>
        }
        .into_any();
        ("", vec![what, words("", t!(class_missed_share, missed, asked))])
    };
    let rows = (!misses.is_empty()).then(|| {
        group(
            "",
            vec![
                view! { <h3>{title}</h3> }.into_any(),
                table(
                    title,
                    &[t!(class_asked_for), t!(class_missed)],
                    misses.iter().map(row).collect(),
                ),
            ],
        )
    });
    rows.into_any()
}
