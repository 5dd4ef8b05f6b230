//! The class's question sets, and writing one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Party, QuestionSet, QuestionSetList, QuestionSetListing, SavedQuestionSet};
use recess_rules::quiz::Question;
use recess_words::{keys, t};
use serde_json::{Value, json};

use super::upload::{List, file_button, in_query, notices, text_box};
use crate::browser::language;
use crate::components::{
    self, Button, Field, fault, foldout, group, heading, kept_through_switch, table, words,
};
use crate::connection::Connection;
use crate::game_list;
use crate::party::question_set_name;
use crate::reactive::afresh;
use crate::remote::fetched;

const DELETE: components::Question = components::Question {
    title: keys::class_delete_set_title,
    warning: keys::class_delete_set_warning,
    no: keys::class_delete_set_no,
    yes: keys::class_delete_set_yes,
};

#[derive(Clone)]
enum Scene {
    List,
    New,
    Editing(String),
}

pub fn tab(connection: Connection<Party>) -> AnyView {
    let scene = kept_through_switch("questions scene", Scene::List);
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
    view! { <section class="panel stack full">{heading(t!(class_questions))}{body}</section> }
        .into_any()
}

fn sets(
    connection: Connection<Party>,
    QuestionSetList { sets }: QuestionSetList,
    scene: RwSignal<Scene>,
) -> AnyView {
    let entry = move |set: QuestionSetListing| {
        let games = Vec::from_iter(set.games.iter().map(|id| game_list::name_of(id)));
        let games = language::list_of(&games);
        let (path, is_asking) =
            (connection.path(&format!("question-sets/{}", set.id)), RwSignal::new(false));
        let name = question_set_name(&set.id, &set.name);
        let mut buttons = vec![
            Button::new(t!(class_download))
                .icon("download")
                .download_from(format!("{path}/questions.xlsx"), format!("{name}.xlsx")),
        ];
        let delete = move || {
            let (path, session, toast) =
                (format!("{path}/delete"), connection.session, connection.toast);
            spawn_local(async move {
                match session.post::<Value>(&path, json!({})).await {
                    Ok(_) => drop(scene.try_set(Scene::List)),
                    Err(error) => toast.show(error.message.into()),
                }
            });
        };
        if !set.built_in {
            buttons.extend([
                Button::new(t!(class_edit))
                    .icon("pencil")
                    .on_press(move || scene.set(Scene::Editing(set.id.clone()))),
                Button::new(t!(delete)).on_press(move || is_asking.set(true)),
                DELETE.ask(is_asking, delete),
            ]);
        }
        view! {
            <li>
                <div>
                    <h3>
                        <bdi>{name}</bdi>
                    </h3>
                    {words("hint", t!(class_set_summary, games, count = set.question_count))}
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
        words("", t!(class_sets_hint)),
        group(
            "actions",
            vec![
                Button::primary(t!(class_write_set))
                    .icon("plus")
                    .on_press(move || scene.set(Scene::New)),
            ],
        ),
        list(t!(class_own_sets), own),
        foldout("dice", t!(class_built_in), vec![list(t!(class_built_in_sets), built_in)]),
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
    let text =
        kept_through_switch("questions", Vec::from_iter(questions.iter().map(as_line)).join("\n"));
    let (id, name, refusal, is_sending) = (
        StoredValue::new(id),
        kept_through_switch("questions name", name),
        RwSignal::new(None),
        RwSignal::new(false),
    );
    let previewed = RwSignal::new(None::<(List, SavedQuestionSet)>);
    let send = move |list: List, is_preview: bool| {
        if name.read_untracked().trim().is_empty() {
            return refusal.set(Some(t!(class_name_the_set).into()));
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
                Err(error) => drop(refusal.try_set(Some(error.message.into()))),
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
                let check = Button::primary(t!(class_check_questions))
                    .off_when(move || is_sending.get())
                    .on_press(move || send(List::of(text.get_untracked().into_bytes()), true));
                vec![
                    Field::new(t!(class_set_name), name).build(),
                    text_box(t!(class_paste_questions), t!(class_questions_example), text),
                    words("hint", t!(class_paste_questions_hint)),
                    fault(refusal),
                    group(
                        "actions",
                        vec![
                            check,
                            file_button(refusal, take_file),
                            Button::new(t!(cancel)).on_press(move || scene.set(Scene::List)),
                        ],
                    ),
                ]
            }
            Some((list, SavedQuestionSet { set, notices: all })) => {
                let save = Button::primary(t!(class_save_set))
                    .off_when(move || is_sending.get())
                    .on_press(move || send(list.clone(), false));
                let cell = |text: String| view! { <bdi>{text}</bdi> }.into_any();
                let row = |Question { prompt, answer, wrong }| {
                    ("", vec![cell(prompt), cell(answer), cell(wrong.join(" · "))])
                };
                vec![
                    words("terms", t!(class_set_size, count = set.questions.len())),
                    notices(all),
                    fault(refusal),
                    group(
                        "actions",
                        vec![
                            save,
                            Button::new(t!(class_change_set)).on_press(move || previewed.set(None)),
                        ],
                    ),
                    group(
                        "contents listing",
                        vec![table(
                            t!(class_preview),
                            &[t!(class_question), t!(class_answer), t!(class_wrong_answers)],
                            set.questions.into_iter().map(row).collect(),
                        )],
                    ),
                ]
            }
        };
        group("stack", parts)
    })
}
