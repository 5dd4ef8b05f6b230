//! Setting work, and seeing who has done it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{
    Assignment, AssignmentList, AssignmentResult, ChangeAssignment, NewAssignment, Party,
};
use recess_rules::quiz::Tally;
use recess_rules::{GameInfo, Preset};
use recess_words::{Key, keys, number, t};
use serde_json::{Value, json};

use crate::browser::time;
use crate::components::{
    Button, Choice, Field, Question, dialog, drop_down, fault, foldout, form, group, heading,
    replay_link, table, words,
};
use crate::connection::Connection;
use crate::party::{homework, question_picker};
use crate::reactive::afresh;
use crate::remote::fetched;
use crate::{api, game_list};

const WEEK_MS: i64 = 7 * 24 * 60 * 60 * 1000;

const DELETE: Question = Question {
    title: keys::class_delete_work_title,
    warning: keys::class_delete_work_warning,
    no: keys::class_delete_work_no,
    yes: keys::class_delete_work_yes,
};

/// Sends the forms of this tab. After each, the list is fetched again.
#[derive(Clone, Copy)]
struct Sender {
    connection: Connection<Party>,
    changes: Trigger,
    is_open: RwSignal<bool>,
    is_sending: RwSignal<bool>,
    refusal: RwSignal<Option<String>>,
}

impl Sender {
    fn send(self, action: &str, body: Result<Value, Key>) {
        let body = match body {
            Ok(_) if self.is_sending.get_untracked() => return,
            Ok(body) => body,
            Err(fault) => return self.refusal.set(Some(fault.into())),
        };
        let path = self.connection.path(action);
        self.is_sending.set(true);
        spawn_local(async move {
            let refusal = self.connection.session.post::<Value>(&path, body).await.err();
            if refusal.is_none() {
                self.is_open.try_set(false);
                self.changes.notify();
            }
            self.refusal.try_set(refusal.map(|error| error.message.into()));
            self.is_sending.try_set(false);
        });
    }
}

pub fn tab(connection: Connection<Party>) -> AnyView {
    let (is_open, is_sending, refusal) = Default::default();
    let sender = Sender { connection, changes: Trigger::new(), is_open, is_sending, refusal };
    let picked = RwSignal::new(None::<Assignment>);
    let open = move |assignment| {
        picked.set(assignment);
        refusal.set(None);
        is_open.set(true);
    };
    let entry = move |assignment: Assignment| {
        let (done, pupils) = (
            assignment.results.iter().filter(|result| result.done).count(),
            assignment.results.len(),
        );
        view! {
            <li>
                <div>
                    <h3>
                        <bdi>{homework::title(&assignment)}</bdi>
                    </h3>
                    {words("hint", homework::terms(&assignment))}
                </div>
                {words("terms", t!(class_work_done, done, pupils))}
                {Button::new(t!(class_results))
                    .icon("chart")
                    .on_press(move || open(Some(assignment.clone())))}
            </li>
        }
    };
    let path = move || {
        sender.changes.track();
        connection.path("assignments")
    };
    let list = fetched(path, move |AssignmentList { assignments }| match assignments.is_empty() {
        true => words("", t!(class_no_work)),
        false => view! {
            <ul class="class-list" aria-label=t!(class_assignments)>
                {assignments.into_iter().map(entry).collect_view()}
            </ul>
        }
        .into_any(),
    });
    let sheet = move || {
        picked
            .get_untracked()
            .map_or_else(|| new_assignment(sender), |assignment| results(sender, assignment))
    };
    view! {
        <section class="panel stack full">
            {heading(t!(class_assignments))}
            {group(
                "actions",
                vec![Button::primary(t!(class_set_work)).icon("plus").on_press(move || open(None))],
            )} {list} {dialog(t!(class_assignment), is_open, sheet)}
        </section>
    }
    .into_any()
}

fn day_field(at_ms: i64) -> RwSignal<String> {
    RwSignal::new(time::sortable_date(at_ms).split(' ').next().unwrap_or_default().into())
}

/// The last moment of that day, where the teacher is.
fn end_of(day: RwSignal<String>) -> Result<i64, Key> {
    let at_ms = js_sys::Date::parse(&format!("{}T23:59:59.999", day.read_untracked()));
    at_ms.is_finite().then_some(at_ms as i64).ok_or(keys::class_pick_due_day)
}

fn whole_number(typed: RwSignal<String>) -> Result<Option<u32>, Key> {
    let digits = typed.read_untracked().replace([' ', ','], "");
    (!digits.is_empty()).then(|| digits.parse()).transpose().or(Err(keys::class_whole_numbers))
}

fn new_assignment(sender: Sender) -> AnyView {
    let offered = Vec::from_iter(
        game_list::offered(sender.connection.session).into_iter().filter(|game| game.seats == 1),
    );
    let Some(&first) = offered.iter().find(|game| game.id == "moles").or(offered.first()) else {
        return words("note", t!(class_no_solo_games));
    };
    let (game, preset, questions) =
        (RwSignal::<&'static GameInfo>::new(first), RwSignal::new(None), RwSignal::new(None));
    let (due, goal, attempts) =
        (day_field(js_sys::Date::now() as i64 + WEEK_MS), RwSignal::default(), RwSignal::default());
    let pick_game = |info: &'static GameInfo| {
        Choice::new(info.name.text(), move || game.get().id == info.id, move || game.set(info))
    };
    let details = move || {
        let info = game.get();
        preset.set(Preset::find(info.presets, None).map(|preset| preset.id));
        let pick = |(id, name): (&'static str, String)| {
            Choice::new(&name, move || preset.get() == Some(id), move || preset.set(Some(id)))
        };
        let levels = drop_down(
            t!(class_level),
            crate::game_list::preset_names(info).into_iter().map(pick).collect(),
        );
        untrack(|| vec![levels, question_picker(sender.connection, info.id, questions)].into_any())
    };
    let request = move || {
        Ok(api::body(&NewAssignment {
            game: game.get_untracked().id.into(),
            preset: preset.get_untracked().map(Into::into),
            due_at_ms: end_of(due)?,
            attempts: whole_number(attempts)?,
            goal: whole_number(goal)?,
            questions: questions.get_untracked(),
        }))
    };
    let limits = vec![
        Field::number(t!(class_goal), goal).build(),
        Field::number(t!(class_attempts), attempts).build(),
    ];
    let parts = vec![
        drop_down(t!(class_game), offered.into_iter().map(pick_game).collect()),
        afresh(details),
        Field::date(t!(class_due_on), due).build(),
        group("pairs", limits),
        words("hint", t!(class_work_hint)),
        fault(sender.refusal),
        Button::primary(t!(class_set_it)).submit(),
    ];
    form("stack", parts, move || sender.send("assignments", request()))
}

fn results(sender: Sender, assignment: Assignment) -> AnyView {
    let row = |result: &AssignmentResult| {
        let name = sender.connection.see(|party| {
            party.players.iter().find(|one| one.member == result.member).map(|one| one.shown_name())
        });
        let right = result
            .answers
            .filter(|all| all.asked > 0)
            .map(|Tally { asked, right }| t!(class_right_answers, right, asked));
        let best = vec![
            words("score", result.best.map_or("–".into(), number)),
            words("hint", right.unwrap_or_default()),
        ];
        let cells = vec![
            view! { <p><bdi>{name}</bdi></p>{homework::status(&assignment, result)} }.into_any(),
            words("", result.attempts.to_string()),
            group(
                "past-game",
                vec![group("", best), result.replay.as_deref().map(replay_link).into_any()],
            ),
        ];
        ("", cells)
    };
    let mut sorted = Vec::from_iter(&assignment.results);
    sorted.sort_by_key(|result| result.done);
    let (action, is_asking) =
        (StoredValue::new(format!("assignments/{}", assignment.id)), RwSignal::new(false));
    let (due, attempts) = (
        day_field(assignment.due_at_ms),
        RwSignal::new(assignment.attempts.map(|most| most.to_string()).unwrap_or_default()),
    );
    let first_end = end_of(due);
    let change = move || {
        Ok(api::body(&ChangeAssignment {
            due_at_ms: Some(end_of(due)?).filter(|&at_ms| Ok(at_ms) != first_end),
            attempts: whole_number(attempts)?.or(Some(0)),
        }))
    };
    let fields = vec![
        group(
            "pairs",
            vec![
                Field::date(t!(class_due_on), due).build(),
                Field::number(t!(class_attempts), attempts).build(),
            ],
        ),
        fault(sender.refusal),
        group(
            "actions",
            vec![
                Button::primary(t!(save)).submit(),
                Button::new(t!(class_delete_work_yes)).on_press(move || is_asking.set(true)),
            ],
        ),
    ];
    let parts = vec![
        view! { <div><h3><bdi>{homework::title(&assignment)}</bdi></h3>{words("hint", homework::terms(&assignment))}</div> }.into_any(),
        group("contents listing", vec![table(t!(class_results), &[t!(class_pupil), t!(class_attempts), t!(class_best)], sorted.into_iter().map(row).collect())]),
        foldout("pencil", t!(class_change_work), vec![form("stack", fields, move || sender.send(&action.read_value(), change()))]),
        DELETE.ask(is_asking, move || sender.send(&format!("{}/delete", action.read_value()), Ok(json!({})))),
    ];
    group("stack", parts)
}
