//! Bringing in a class list: pasting or picking it, and then confirming a preview.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{FileColumns, Party, Roster, RosterEntry};

use super::cards::FreshCards;
use super::upload::{List, file_button, in_query, notices, text_box};
use crate::api;
use crate::components::{Button, Choice, drop_down, fault, foldout, group, loading, table, words};
use crate::connection::Connection;
use crate::reactive::{afresh, effect, live, memo, task};

/// What the teacher has picked, where the server could not tell. Columns count from 1.
#[derive(Clone, Default, PartialEq)]
struct Picked {
    sheet: Option<String>,
    name: Option<usize>,
    rest_of_name: Option<usize>,
    number: Option<usize>,
}

impl Picked {
    fn query(&self) -> String {
        let written = |column: Option<usize>| column.map(|column| column.to_string());
        let names = Vec::from_iter(
            written(self.name).into_iter().chain(self.name.and(written(self.rest_of_name))),
        );
        let (sheet, number) = (
            in_query(self.sheet.as_deref().unwrap_or_default()),
            written(self.number).unwrap_or_default(),
        );
        format!("sheet={sheet}&name_columns={}&number_column={number}", names.join(","))
    }
}

pub fn form(connection: Connection<Party>) -> AnyView {
    let (text, list, refusal) =
        (RwSignal::new(String::new()), RwSignal::new(None::<List>), RwSignal::new(None));
    afresh(move || match list.get() {
        Some(given) => untrack(|| preview(connection, given, move || list.set(None))),
        None => {
            let check = Button::primary("Check the list")
                .off_when(move || text.read().trim().is_empty())
                .on_press(move || list.set(Some(List::of(text.get_untracked().into_bytes()))));
            let parts = vec![
                text_box("Paste your class list", "01  Ada Lovelace\n02  Alan Turing", text),
                words(
                    "hint",
                    "Put one pupil on each line, with or without a register number. Or upload an .xlsx or CSV file. Only names and numbers are kept.",
                ),
                fault(refusal),
                group(
                    "actions",
                    vec![check, file_button(refusal, move |_, given| list.set(Some(given)))],
                ),
            ];
            group("stack", parts)
        }
    })
}

fn preview(
    connection: Connection<Party>,
    list: List,
    go_back: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let (session, list, picked) =
        (connection.session, StoredValue::new(list), RwSignal::new(Picked::default()));
    let (previewed, refusal) = (RwSignal::new(None::<api::Result<Roster>>), RwSignal::new(None));
    effect(move || {
        let path = connection.path(&format!("roster?preview=true&{}", picked.read().query()));
        previewed.set(None);
        task(async move { previewed.set(Some(list.get_value().send(session, &path).await)) })
    });
    let (fresh, is_sending) = (expect_context::<FreshCards>(), RwSignal::new(false));
    let confirm = move || {
        let (path, list) = (
            connection.path(&format!("roster?{}", picked.read_untracked().query())),
            list.get_value(),
        );
        is_sending.set(true);
        spawn_local(async move {
            match list.send::<Roster>(session, &path).await {
                Ok(roster) => {
                    (!is_sending.is_disposed()).then(go_back);
                    fresh.add(roster.members);
                }
                Err(error) => drop(refusal.try_set(Some(error.message))),
            }
            is_sending.try_set(false);
        });
    };
    let back = move || Button::new("Change the list").on_press(go_back);
    let outcome = move || match previewed.get() {
        None => loading(),
        Some(Err(error)) => view! {
            <p class="fault" role="alert">
                {error.message}
            </p>
            {back()}
        }
        .into_any(),
        Some(Ok(Roster { members, notices: all })) => {
            let new = members.iter().filter(|entry| entry.member.is_none()).count();
            let summary =
                format!("Pupils in this list: {}. New to the class: {new}.", members.len());
            let add = Button::primary("Add them to the class")
                .off_when(move || is_sending.get())
                .on_press(confirm);
            let row = |RosterEntry { member, name, number, .. }| {
                let state = if member.is_some() { "In the class already" } else { "New" };
                (
                    "",
                    vec![
                        words("", number.unwrap_or_default()),
                        view! { <bdi>{name}</bdi> }.into_any(),
                        words("hint", state),
                    ],
                )
            };
            let rows = table(
                "Preview",
                &["Number", "Name", "Status"],
                members.into_iter().map(row).collect(),
            );
            group(
                "stack",
                vec![
                    words("terms", summary),
                    notices(all),
                    fault(refusal),
                    group("actions", vec![add, back()]),
                    rows,
                ],
            )
        }
    };
    group("stack", vec![column_pickers(connection, list, picked), afresh(outcome)])
}

fn column_pickers(
    connection: Connection<Party>,
    list: StoredValue<List>,
    picked: RwSignal<Picked>,
) -> AnyView {
    let (found, sheet) = (RwSignal::new(FileColumns::default()), memo(move || picked.get().sheet));
    effect(move || {
        let path = connection
            .path(&format!("roster/columns?sheet={}", in_query(&sheet.get().unwrap_or_default())));
        task(async move {
            if let Ok(columns) = list.get_value().send(connection.session, &path).await {
                found.set(columns);
            }
        })
    });
    let columns = move |label: &str, none: &str, field: fn(&mut Picked) -> &mut Option<usize>| {
        let samples = (1..)
            .zip(found.get().columns)
            .map(|(column, cells)| (format!("{column}: {}", cells.join(", ")), Some(column)));
        let choice = |(name, column): (String, Option<usize>)| {
            Choice::new(
                &name,
                move || *field(&mut picked.get()) == column,
                move || picked.update(|picked| *field(picked) = column),
            )
        };
        drop_down(label, [(none.into(), None)].into_iter().chain(samples).map(choice).collect())
    };
    let has_names = memo(move || picked.read().name.is_some());
    let more = move || {
        has_names.get().then(|| {
            vec![
                columns("The rest of each name", "None", |picked| &mut picked.rest_of_name),
                columns("Register numbers", "None", |picked| &mut picked.number),
            ]
        })
    };
    let sheets = move || {
        let choice = |name: String| {
            let (known, chosen) = (Some(name.clone()), Some(name.clone()));
            Choice::new(
                &name,
                move || sheet.get() == known,
                move || picked.set(Picked { sheet: chosen.clone(), ..Picked::default() }),
            )
        };
        let names = found.get().sheets;
        (names.len() > 1).then(|| drop_down("Sheet", names.into_iter().map(choice).collect()))
    };
    let has_choices =
        memo(move || found.with(|found| found.columns.len() > 1 || found.sheets.len() > 1));
    live(move || {
        has_choices.get().then(|| {
            let names =
                live(move || columns("Names", "Work it out for me", |picked| &mut picked.name));
            foldout("sliders", "Choose the columns", vec![live(sheets), names, live(more)])
        })
    })
}
