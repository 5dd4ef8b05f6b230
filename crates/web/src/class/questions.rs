//! The class's question sets.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Party, QuestionSetList, QuestionSetListing};
use recess_words::{keys, t};
use serde_json::{Value, json};

use super::question_editor::{Draft, editor};
use crate::browser::language;
use crate::components::{Button, Question, foldout, group, heading, words};
use crate::connection::Connection;
use crate::game_list;
use crate::party::question_set_name;
use crate::reactive::afresh;
use crate::remote::fetched;

const DELETE: Question = Question {
    title: keys::class_delete_set_title,
    warning: keys::class_delete_set_warning,
    no: keys::class_delete_set_no,
    yes: keys::class_delete_set_yes,
};

#[derive(Clone)]
enum Scene {
    List,
    /// A set is on its way, to be edited.
    Fetching(String),
    Writing(Draft),
}

pub fn tab(connection: Connection<Party>) -> AnyView {
    let scene = RwSignal::new(Draft::kept(connection).map_or(Scene::List, Scene::Writing));
    let edit = move |draft| {
        editor(connection, draft, Callback::new(move |()| drop(scene.try_set(Scene::List))))
    };
    let body = afresh(move || match scene.get() {
        Scene::List => untrack(|| {
            fetched(
                move || connection.path("question-sets"),
                move |list| sets(connection, list, scene),
            )
        }),
        Scene::Fetching(id) => untrack(|| {
            fetched(
                move || connection.path(&format!("question-sets/{id}")),
                move |set| edit(Draft::of(set)),
            )
        }),
        Scene::Writing(draft) => untrack(|| edit(draft)),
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
                    .on_press(move || scene.set(Scene::Fetching(set.id.clone()))),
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
                    .on_press(move || scene.set(Scene::Writing(Draft::default()))),
            ],
        ),
        list(t!(class_own_sets), own),
        foldout("dice", t!(class_built_in), vec![list(t!(class_built_in_sets), built_in)]),
    ];
    group("stack", parts)
}
