//! Asking to join a class with no card, and the teacher's answer.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{AnswerApplicant, Applicant, Attendance, JoinParty, Party};
use serde_json::json;

use crate::api;
use crate::components::{
    Button, Choice, Field, drop_down, fault, foldout, form, group, isolated, words,
};
use crate::connection::Connection;
use crate::reactive::{afresh, live};

pub fn ask_to_join(connection: Connection<Party>) -> AnyView {
    let has_applied = connection.watch(|party| party.applied);
    let (name, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let ask = move || {
        let body = api::body(&JoinParty { nickname: Some(name.get_untracked()) });
        spawn_local(async move {
            refusal
                .try_set(connection.request("join", body).await.err().map(|error| error.message));
        });
    };
    afresh(move || {
        if has_applied.get() {
            let waiting = view! {
                <p class="note" role="status">
                    "Your teacher has been asked to let you in. This page will notice."
                </p>
            };
            let withdraw =
                Button::new("Never mind").on_press(move || connection.send("sign-out", json!({})));
            return group("stack", vec![waiting.into_any(), withdraw]);
        }
        let field = Field::new("Your name", name)
            .hint("Only your teacher sees it.")
            .refused_by(refusal)
            .build();
        let parts = vec![field, fault(refusal), Button::new("Ask to join").submit()];
        foldout("person", "I have no card", vec![form("stack", parts, ask)])
    })
}

/// For a host. It is empty while nobody is asking.
pub fn requests(connection: Connection<Party>) -> AnyView {
    let applicants = connection.watch(|party| party.applicants.clone());
    let draw = move |applicant: Applicant| untrack(|| request(connection, applicant));
    let has_any = crate::reactive::memo(move || !applicants.read().is_empty());
    live(move || {
        has_any.get().then(|| {
            view! {
                <ul class="note applicants" aria-label="Asking to join">
                    <For
                        each=move || applicants.get()
                        key=|one| (one.id.clone(), one.name.clone())
                        children=draw
                    />
                </ul>
            }
        })
    })
}

fn request(
    connection: Connection<Party>,
    Applicant { id, name, likely_member }: Applicant,
) -> AnyView {
    let chosen = RwSignal::new(likely_member);
    let places = connection.see(|party| {
        let pupils = party.players.iter().filter(|player| player.status != Attendance::Removed);
        Vec::from_iter(pupils.map(|player| (player.shown_name(), Some(player.member.clone()))))
    });
    let choice = |(name, member): (String, Option<String>)| {
        let known = member.clone();
        Choice::new(&name, move || chosen.get() == known, move || chosen.set(member.clone()))
    };
    let answer = |admit: bool| {
        let action = format!("applicants/{id}");
        move || {
            connection.send(
                &action,
                api::body(&AnswerApplicant { admit, member: chosen.get_untracked() }),
            )
        }
    };
    let places = [("A new pupil".into(), None)].into_iter().chain(places).map(choice).collect();
    view! {
        <li>
            {words("", format!("“{}” asks to join.", isolated(&name)))}
            {drop_down("Their place", places)}
            {Button::primary("Let them in").on_press(answer(true))}
            {Button::new("Turn away").on_press(answer(false))}
        </li>
    }
    .into_any()
}
