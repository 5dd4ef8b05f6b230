//! Bringing in a class list: pasting or picking it, and then confirming a preview.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{FileColumns, Party, Roster, RosterEntry};
use recess_words::t;

use super::cards::FreshCards;
use super::upload::{List, file_button, in_query, notices, text_box};
use crate::api;
use crate::components::{
    Button, Choice, drop_down, fault, foldout, group, kept_through_switch, loading, table, words,
};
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
    let (text, list, refusal) = (
        kept_through_switch("pupils", String::new()),
        RwSignal::new(None::<List>),
        RwSignal::new(None),
    );
    afresh(move || match list.get() {
        Some(given) => untrack(|| preview(connection, given, move || list.set(None))),
        None => {
            let check = Button::primary(t!(class_check_list))
                .off_when(move || text.read().trim().is_empty())
                .on_press(move || list.set(Some(List::of(text.get_untracked().into_bytes()))));
            let parts = vec![
                text_box(t!(class_paste_list), t!(class_list_example), text),
                words("hint", t!(class_paste_list_hint)),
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
                Err(error) => drop(refusal.try_set(Some(error.message.into()))),
            }
            is_sending.try_set(false);
        });
    };
    let back = move || Button::new(t!(class_change_list)).on_press(go_back);
    let outcome = move || match previewed.get() {
        None => loading(),
        Some(Err(error)) => view! {
            <p class="fault" role="alert">
                {error.message.to_string()}
            </p>
            {back()}
        }
        .into_any(),
        Some(Ok(Roster { members, notices: all })) => {
            let new = members.iter().filter(|entry| entry.member.is_none()).count();
            let summary = t!(class_list_summary, new, count = members.len());
            let add = Button::primary(t!(class_add_list))
                .off_when(move || is_sending.get())
                .on_press(confirm);
            let row = |RosterEntry { member, name, number, .. }| {
                let state =
                    if member.is_some() { t!(class_pupil_known) } else { t!(class_pupil_new) };
                (
                    "",
                    vec![
                        words("", number.unwrap_or_default()),
                        view! { <bdi>{name}</bdi> }.into_any(),
                        words("hint", state),
                    ],
                )
            };
            let rows = group(
                "contents listing",
                vec![table(
                    t!(class_preview),
                    &[t!(class_number), t!(class_name), t!(class_status)],
                    members.into_iter().map(row).collect(),
                )],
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
                columns(t!(class_rest_of_names), t!(class_no_column), |picked| {
                    &mut picked.rest_of_name
                }),
                columns(t!(class_register_numbers), t!(class_no_column), |picked| {
                    &mut picked.number
                }),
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
        (names.len() > 1)
            .then(|| drop_down(t!(class_sheet), names.into_iter().map(choice).collect()))
    };
    let has_choices =
        memo(move || found.with(|found| found.columns.len() > 1 || found.sheets.len() > 1));
    live(move || {
        has_choices.get().then(|| {
            let names = live(move || {
                columns(t!(class_names), t!(class_guess_column), |picked| &mut picked.name)
            });
            foldout("sliders", t!(class_choose_columns), vec![live(sheets), names, live(more)])
        })
    })
}
