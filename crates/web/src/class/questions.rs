//! The class's question sets, and writing one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Party, QuestionSet, QuestionSetList, QuestionSetListing, SavedQuestionSet};
use recess_rules::quiz::Question;
use serde_json::{Value, json};

use super::upload::{List, file_button, in_query, notices, text_box};
use crate::components::{self, Button, Field, fault, foldout, group, heading, table, words};
use crate::connection::Connection;
use crate::game_list;
use crate::reactive::afresh;
use crate::remote::fetched;

const DELETE: components::Question = components::Question {
    title: "Delete these questions?",
    warning: "Results are kept, and work that you have set goes on asking them.",
    no: "Keep them",
    yes: "Delete them",
};

#[derive(Clone)]
enum Scene {
    List,
    New,
    Editing(String),
}

pub fn tab(connection: Connection<Party>) -> AnyView {
    let scene = RwSignal::new(Scene::List);
    let body = afresh(move || match scene.get() {
        Scene::List => untrack(|| {
            fetched(
                move || connection.path("question-sets"),
                move |list| sets(connection, list, scene),
            )
        }),
        Scene::New => untrack(|| editor(connection, None, scene)),
        Scene::Editing(id) => untrack(|| {
            fetched(
                move || connection.path(&format!("question-sets/{id}")),
                move |set| editor(connection, Some(set), scene),
            )
        }),
    });
    view! { <section class="panel stack full">{heading("Questions")}{body}</section> }.into_any()
}

fn sets(
    connection: Connection<Party>,
    QuestionSetList { sets }: QuestionSetList,
    scene: RwSignal<Scene>,
) -> AnyView {
    let entry = move |set: QuestionSetListing| {
        let games = Vec::from_iter(set.games.iter().map(|id| game_list::name_of(id))).join(", ");
        let (path, is_asking) =
            (connection.path(&format!("question-sets/{}", set.id)), RwSignal::new(false));
        let mut buttons = vec![
            Button::new("Download")
                .icon("download")
                .download_from(format!("{path}/questions.xlsx"), format!("{}.xlsx", set.name)),
        ];
        let delete = move || {
            let (path, session, toast) =
                (format!("{path}/delete"), connection.session, connection.toast);
            spawn_local(async move {
                match session.post::<Value>(&path, json!({})).await {
                    Ok(_) => drop(scene.try_set(Scene::List)),
                    Err(error) => toast.show(error.message),
                }
            });
        };
        if !set.built_in {
            buttons.extend([
                Button::new("Edit")
                    .icon("pencil")
                    .on_press(move || scene.set(Scene::Editing(set.id.clone()))),
                Button::new("Delete").on_press(move || is_asking.set(true)),
                DELETE.ask(is_asking, delete),
            ]);
        }
        view! {
            <li>
                <div>
                    <h3>
                        <bdi>{set.name}</bdi>
                    </h3>
                    {words("hint", format!("Questions: {} · {games}", set.question_count))}
                </div>
                {group("actions", buttons)}
            </li>
        }
    };
    let list = move |label: &'static str, sets: Vec<_>| {
        view! {
            <ul class="class-list" aria-label=label>
                {sets.into_iter().map(entry).collect_view()}
            </ul>
        }
        .into_any()
    };
    let (built_in, own) = sets.into_iter().partition(|set| set.built_in);
    let parts = vec![
        words(
            "",
            "The moles hold up the answers, and in NumWarrior the pigs carry them. Pick a set when you add a round to a lesson, or set an assignment.",
        ),
        group(
            "actions",
            vec![
                Button::primary("Write a set").icon("plus").on_press(move || scene.set(Scene::New)),
            ],
        ),
        list("Your sets", own),
        foldout(
            "dice",
            "Built in: sums, number bonds and times tables",
            vec![list("Built-in sets", built_in)],
        ),
    ];
    group("stack", parts)
}

/// As the server reads it back: a cell is quoted if it could be mistaken for two.
fn as_line(Question { prompt, answer, wrong }: &Question) -> String {
    let cells = [prompt, answer].into_iter().chain(wrong);
    match cells.clone().any(|cell| cell.contains(['|', '"'])) {
        true => {
            Vec::from_iter(cells.map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")))).join("|")
        }
        false => Vec::from_iter(cells.cloned()).join(" | "),
    }
}

fn editor(
    connection: Connection<Party>,
    old: Option<QuestionSet>,
    scene: RwSignal<Scene>,
) -> AnyView {
    let QuestionSet { id, name, questions } = old.unwrap_or_default();
    let text = RwSignal::new(Vec::from_iter(questions.iter().map(as_line)).join("\n"));
    let (id, name, refusal, is_sending) =
        (StoredValue::new(id), RwSignal::new(name), RwSignal::new(None), RwSignal::new(false));
    let previewed = RwSignal::new(None::<(List, SavedQuestionSet)>);
    let send = move |list: List, is_preview: bool| {
        if name.read_untracked().trim().is_empty() {
            return refusal.set(Some("Give the set a name.".into()));
        }
        let query = format!(
            "name={}&replaces={}&preview={is_preview}",
            in_query(&name.get_untracked()),
            id.read_value()
        );
        let (path, session) =
            (connection.path(&format!("question-sets?{query}")), connection.session);
        is_sending.set(true);
        refusal.set(None);
        spawn_local(async move {
            match list.send(session, &path).await {
                Ok(read) if is_preview => drop(previewed.try_set(Some((list, read)))),
                Ok(_) => drop(scene.try_set(Scene::List)),
                Err(error) => drop(refusal.try_set(Some(error.message))),
            }
            is_sending.try_set(false);
        });
    };
    let take_file = move |file_name: String, list| {
        if name.read_untracked().trim().is_empty() {
            name.set(
                file_name
                    .rsplit_once('.')
                    .map_or(&*file_name, |(stem, _)| stem)
                    .chars()
                    .take(60)
                    .collect(),
            );
        }
        send(list, true);
    };
    afresh(move || {
        let parts = match previewed.get() {
            None => {
                let check = Button::primary("Check the questions")
                    .off_when(move || is_sending.get())
                    .on_press(move || send(List::of(text.get_untracked().into_bytes()), true));
                vec![
                    Field::new("The name of this set", name).build(),
                    text_box(
                        "Type or paste the questions",
                        "7 × 8 | 56\nThe capital of Peru | Lima | Quito | La Paz",
                        text,
                    ),
                    words(
                        "hint",
                        "On each line put a question, its answer, and any wrong answers, with a | between them. Columns pasted from a spreadsheet work too. If you give no wrong answers, Recess picks some.",
                    ),
                    fault(refusal),
                    group(
                        "actions",
                        vec![
                            check,
                            file_button(refusal, take_file),
                            Button::new("Cancel").on_press(move || scene.set(Scene::List)),
                        ],
                    ),
                ]
            }
            Some((list, SavedQuestionSet { set, notices: all })) => {
                let save = Button::primary("Save the set")
                    .off_when(move || is_sending.get())
                    .on_press(move || send(list.clone(), false));
                let cell = |text: String| view! { <bdi>{text}</bdi> }.into_any();
                let row = |Question { prompt, answer, wrong }| {
                    ("", vec![cell(prompt), cell(answer), cell(wrong.join(" · "))])
                };
                vec![
                    words("terms", format!("Questions in this set: {}.", set.questions.len())),
                    notices(all),
                    fault(refusal),
                    group(
                        "actions",
                        vec![save, Button::new("Change it").on_press(move || previewed.set(None))],
                    ),
                    table(
                        "Preview",
                        &["Question", "Answer", "Wrong answers"],
                        set.questions.into_iter().map(row).collect(),
                    ),
                ]
            }
        };
        group("stack", parts)
    })
}
