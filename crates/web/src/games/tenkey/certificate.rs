//! Making and withdrawing the certificate of a test.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Certificate, Empty, OwnRun};
use recess_rules::TickGame;
use recess_rules::games::tenkey::{TESTS, TenKey};
use recess_words::{keys, t};

use super::history::History;
use crate::api;
use crate::browser::time::sortable_date;
use crate::components::{
    Button, Choice, Field, Question, Toast, dialog_button, drop_down, group, icon, words,
};
use crate::reactive::{afresh, live, memo};
use crate::remote::Post;
use crate::session::Session;

const WITHDRAWAL: Question = Question {
    title: keys::tenkey_withdraw_title,
    warning: keys::tenkey_withdraw_warning,
    no: keys::tenkey_withdraw_no,
    yes: keys::tenkey_withdraw_yes,
};

/// `run_id` is the test that is picked at first. Without it, that is the best.
pub fn button(run_id: Option<String>) -> AnyView {
    dialog_button("print", t!(tenkey_certificate), move || desk(run_id.clone()))
}

pub fn can_have_one(run: &OwnRun) -> bool {
    run.checked && run.score > 0 && TESTS.contains(&&*run.preset)
}

fn title(test: &OwnRun) -> String {
    let length = TenKey::INFO.preset(Some(&test.preset)).map_or("", |preset| preset.name.text());
    format!(
        "{} · {length} · {}",
        t!(tenkey_kph, speed = test.score),
        sortable_date(test.finished_at_ms)
    )
}

fn desk(run_id: Option<String>) -> AnyView {
    let (history, asked_for, name) =
        (History::fetch(), RwSignal::new(run_id), RwSignal::new(String::new()));
    let is_guest = Session::get().me.get_untracked().is_some_and(|me| me.guest);
    let tests = memo(move || {
        Vec::from_iter(history.on_server.get().into_iter().flatten().filter(can_have_one))
    });
    let picked = memo(move || {
        asked_for
            .get()
            .or_else(|| Some(tests.read().iter().max_by_key(|test| test.score)?.id.clone()))
    });
    let choice = move |test: &OwnRun| {
        let (id, own_id) = (Some(test.id.clone()), Some(test.id.clone()));
        Choice::new(&title(test), move || picked.get() == id, move || asked_for.set(own_id.clone()))
    };
    let form = move || {
        let Some(id) = picked.get() else { return words("hint", t!(tenkey_finding_tests)) };
        let field = Field::new(t!(tenkey_certificate_name), name)
            .holding("name")
            .hint(t!(tenkey_certificate_name_hint));
        untrack(|| {
            Post::to(format!("runs/{id}/certificate"))
                .field("name", field)
                .form(Button::primary(t!(tenkey_make_certificate)), move |_: Certificate| {
                    history.is_stale.notify()
                })
        })
    };
    let made = move || {
        let tests = tests.read();
        Vec::from_iter(tests.iter().flat_map(|test| {
            test.certificates.iter().rev().map(move |one| entry(history, test, one))
        }))
    };
    group(
        "stack",
        vec![
            live(move || drop_down(t!(tenkey_test), tests.read().iter().map(choice).collect())),
            is_guest.then(|| words("note", t!(tenkey_certificate_guest))).into_any(),
            afresh(form),
            view! { <div class="stack" role="status">{afresh(move || made().into_any())}</div> }
                .into_any(),
        ],
    )
}

fn entry(history: History, test: &OwnRun, Certificate { id, name, path }: &Certificate) -> AnyView {
    let (session, toast, is_asking) = (Session::get(), Toast::get(), RwSignal::new(false));
    let address = format!("certificates/{id}/withdraw");
    let withdraw = move || {
        let address = address.clone();
        spawn_local(async move {
            match session.post::<Empty>(&address, api::body(&Empty {})).await {
                Ok(_) => history.is_stale.notify(),
                Err(error) => toast.show(error.message.into()),
            }
        });
    };
    view! {
        <div class="note certificate">
            <p>
                <b>
                    <bdi>{name.clone()}</bdi>
                </b>
                <small>{title(test)}</small>
            </p>
            <a class="button primary" href=path.clone() target="_blank">
                {icon("print")}
                {t!(tenkey_open_and_print)}
            </a>
            {Button::new(t!(tenkey_withdraw)).on_press(move || is_asking.set(true))}
            {WITHDRAWAL.ask(is_asking, withdraw)}
        </div>
    }
    .into_any()
}
