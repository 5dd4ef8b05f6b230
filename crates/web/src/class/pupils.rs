//! The class's pupils, and what a teacher can do about one.

use leptos::prelude::*;
use recess_protocol::{Attendance, ChangeMember, Party, PartyPlayer, RosterEntry};
use recess_words::{keys, t};
use serde_json::{Value, json};

use super::cards::FreshCards;
use super::import;
use crate::components::{
    Button, Choice, Field, Question, avatar, checkbox, dialog, dialog_button, foldout, group,
    heading, words,
};
use crate::connection::Connection;
use crate::reactive::{afresh, live, memo};
use crate::remote::Post;
use crate::{api, party};

const REPLACE_ALL: Question = Question {
    title: keys::class_replace_all_title,
    warning: keys::class_replace_all_warning,
    no: keys::class_replace_all_no,
    yes: keys::class_replace_all_yes,
};

const REPLACE_ONE: Question = Question {
    title: keys::class_replace_one_title,
    warning: keys::class_replace_one_warning,
    no: keys::class_replace_one_no,
    yes: keys::class_replace_one_yes,
};

const ERASE: Question = Question {
    title: keys::class_erase_pupil_title,
    warning: keys::class_erase_pupil_warning,
    no: keys::class_erase_pupil_no,
    yes: keys::class_erase_pupil_yes,
};

fn is_archived(player: &PartyPlayer) -> bool {
    player.status == Attendance::Removed
}

pub fn tab(connection: Connection<Party>) -> AnyView {
    let is_empty = connection.watch(|party| party.players.is_empty());
    afresh(move || {
        let parts = match is_empty.get() {
            true => untrack(|| vec![heading(t!(class_bring_in_pupils)), import::form(connection)]),
            false => untrack(|| roster(connection)),
        };
        view! { <section class="panel stack full">{parts}</section> }.into_any()
    })
}

fn roster(connection: Connection<Party>) -> Vec<AnyView> {
    let (fresh, picked, is_open) =
        (expect_context::<FreshCards>(), RwSignal::new(String::new()), RwSignal::new(false));
    // A lesson changes only what this list does not show.
    let pupils = connection.watch(|party| {
        let still = |one: &PartyPlayer| {
            (
                one.member.clone(),
                one.shown_name(),
                one.number.clone(),
                [is_archived(one), !one.has_card, one.easier],
            )
        };
        Vec::from_iter(party.players.iter().map(still))
    });
    let list = move |are_archived: bool| {
        let entry = move |(member, name, number, [_, lacks_card, is_easier]): (
            String,
            String,
            Option<String>,
            [bool; 3],
        )| {
            let notes = [
                number,
                lacks_card.then(|| t!(class_no_card).into()),
                is_easier.then(|| t!(class_easier_level).into()),
            ];
            let picture = avatar(&member);
            let open = move |_| {
                picked.set(member.clone());
                is_open.set(true);
            };
            view! {
                <li>
                    <button type="button" class="button" on:click=open>
                        {picture}
                        <span>
                            <bdi>{name}</bdi>
                            <small>
                                {Vec::from_iter(notes.into_iter().flatten()).join(" · ")}
                            </small>
                        </span>
                    </button>
                </li>
            }
        };
        let shown = Vec::from_iter(
            pupils
                .get()
                .into_iter()
                .filter(|(.., [is_archived, ..])| *is_archived == are_archived)
                .map(entry),
        );
        (!shown.is_empty()).then(|| {
            view! {
                <ul
                    class="pupils"
                    aria-label=if are_archived {
                        t!(class_archived_pupils)
                    } else {
                        t!(class_pupils)
                    }
                >
                    {shown}
                </ul>
            }
            .into_any()
        })
    };
    let members = move |only_without: bool| {
        let wanted = pupils.get().into_iter().filter(|(.., [is_archived, lacks_card, _])| {
            !is_archived && (*lacks_card || !only_without)
        });
        Vec::from_iter(wanted.map(|(member, ..)| member))
    };
    let some_lack_cards = memo(move || !members(true).is_empty());
    let first_cards = move || {
        some_lack_cards.get().then(|| {
            Button::primary(t!(class_make_missing_cards))
                .icon("print")
                .on_press(move || fresh.make(connection, members(true)))
        })
    };
    let (is_replacing, count) = (RwSignal::new(false), memo(move || members(false).len()));
    let buttons = vec![
        live(first_cards),
        dialog_button("plus", t!(class_add_pupil), move || new_pupil(connection, fresh)),
        dialog_button("upload", t!(class_bring_in_list), move || import::form(connection)),
        Button::new(t!(class_replace_all)).icon("print").on_press(move || is_replacing.set(true)),
    ];
    vec![
        live(move || heading(t!(class_pupil_count, count = count.get()))),
        group("actions", buttons),
        // Otherwise the focus would stay on an archived pupil's button, which is now the next pupil's.
        afresh(move || {
            count.track();
            live(move || list(false))
        }),
        live(move || {
            list(true).map(|archived| foldout("lock", t!(class_archived), vec![archived]))
        }),
        REPLACE_ALL.ask(is_replacing, move || fresh.make(connection, members(false))),
        dialog(t!(class_pupil), is_open, move || {
            manage(connection, picked.get_untracked(), fresh, is_open)
        }),
    ]
}

fn new_pupil(connection: Connection<Party>, fresh: FreshCards) -> AnyView {
    Post::to(connection.path("members"))
        .field("name", Field::new(t!(class_name), RwSignal::default()).first())
        .field(
            "number",
            Field::new(t!(class_register_number), RwSignal::default()).hint(t!(class_optional)),
        )
        .form(Button::primary(t!(class_add_with_card)), move |entry: RosterEntry| {
            fresh.add(vec![entry])
        })
}

fn manage(
    connection: Connection<Party>,
    member: String,
    fresh: FreshCards,
    is_open: RwSignal<bool>,
) -> AnyView {
    let member = StoredValue::new(member);
    let pupil = connection.watch(move |party| {
        party.players.iter().find(|one| one.member == *member.read_value()).cloned()
    });
    let Some(first) = pupil.get_untracked() else { return ().into_any() };
    let action = move |rest: &str| format!("members/{}{rest}", member.read_value());
    let change = move |change: ChangeMember| connection.send(&action(""), api::body(&change));
    let details = Post::to(connection.path(&action("")))
        .field("nickname", Field::new(t!(class_name), RwSignal::new(first.name.clone())))
        .field(
            "number",
            Field::new(
                t!(class_register_number),
                RwSignal::new(first.number.clone().unwrap_or_default()),
            ),
        )
        .form(Button::primary(t!(save)), move |_: Value| is_open.set(false));
    let is_easier = move || pupil.get().is_some_and(|pupil| pupil.easier);
    let easier = Choice::new(t!(class_give_easier), is_easier, move || {
        change(ChangeMember { easier: Some(!is_easier()), ..Default::default() })
    });
    let about_easier = t!(class_give_easier_hint);
    let (is_replacing, is_erasing, removed) =
        (RwSignal::new(false), RwSignal::new(false), Some(!is_archived(&first)));
    let make_card = move || fresh.make(connection, vec![member.get_value()]);
    let buttons = vec![
        match first.has_card {
            true => Button::new(t!(class_replace_card))
                .icon("print")
                .on_press(move || is_replacing.set(true)),
            false => Button::new(t!(class_make_card)).icon("print").on_press(make_card),
        },
        Button::new(if is_archived(&first) { t!(class_unarchive) } else { t!(class_archive) })
            .on_press(move || {
                change(ChangeMember { removed, ..Default::default() });
                is_open.set(false);
            }),
        Button::new(t!(class_export_pupil)).icon("download").download_from(
            connection.path(&action("/export")),
            format!("recess-{}.json", first.shown_name()),
        ),
        Button::new(t!(class_erase_pupil)).icon("close").on_press(move || is_erasing.set(true)),
    ];
    let erase = move || {
        connection.send(&action("/erase"), json!({}));
        is_open.set(false);
    };
    let parts = vec![
        details,
        group("switch", vec![checkbox(easier), words("hint", about_easier)]),
        foldout("chart", t!(class_lesson_results), vec![party::results(connection, first.member)]),
        group("actions", buttons),
        REPLACE_ONE.ask(is_replacing, make_card),
        ERASE.ask(is_erasing, erase),
    ];
    group("stack", parts)
}
