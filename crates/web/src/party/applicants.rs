//! Asking to join a class with no card, and the teacher's answer.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{AnswerApplicant, Applicant, Attendance, JoinParty, Party};
use recess_words::t;
use serde_json::json;

use crate::api;
use crate::components::{
    Button, Choice, Field, drop_down, fault, foldout, form, group, isolated, kept_through_switch,
    words,
};
use crate::connection::Connection;
use crate::reactive::{afresh, live};

pub fn ask_to_join(connection: Connection<Party>) -> AnyView {
    let has_applied = connection.watch(|party| party.applied);
    let (name, refusal) = (kept_through_switch("applicant", String::new()), RwSignal::new(None));
    let ask = move || {
        let body = api::body(&JoinParty { nickname: Some(name.get_untracked()) });
        spawn_local(async move {
            refusal.try_set(
                connection.request("join", body).await.err().map(|error| error.message.into()),
            );
        });
    };
    afresh(move || {
        if has_applied.get() {
            let waiting = view! {
                <p class="note" role="status">
                    {t!(party_applied)}
                </p>
            };
            let withdraw = Button::new(t!(party_withdraw))
                .on_press(move || connection.send("sign-out", json!({})));
            return group("stack", vec![waiting.into_any(), withdraw]);
        }
        let field =
            Field::new(t!(your_name), name).hint(t!(party_name_hint)).refused_by(refusal).build();
        let parts = vec![field, fault(refusal), Button::new(t!(party_ask_to_join)).submit()];
        foldout("person", t!(party_no_card), vec![form("stack", parts, ask)])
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
                <ul class="note applicants" aria-label=t!(host_applicants)>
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
    let places =
        [(t!(host_new_pupil).into(), None)].into_iter().chain(places).map(choice).collect();
    view! {
        <li>
            {words("", t!(host_asks_to_join, name = isolated(&name)))}
            {drop_down(t!(host_their_place), places)}
            {Button::primary(t!(host_let_in)).on_press(answer(true))}
            {Button::new(t!(host_turn_away)).on_press(answer(false))}
        </li>
    }
    .into_any()
}
