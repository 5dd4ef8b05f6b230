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
    // It stays set if the request ends with no press of Withdraw.
    let was_waiting = StoredValue::new(false);
    afresh(move || {
        if has_applied.get() {
            was_waiting.set_value(true);
            let waiting = view! {
                <p class="note" role="status">
                    {t!(party_applied)}
                </p>
            };
            let withdraw = Button::new(t!(party_withdraw)).on_press(move || {
                was_waiting.set_value(false);
                connection.send("sign-out", json!({}));
            });
            return group("stack", vec![waiting.into_any(), withdraw]);
        }
        let field =
            Field::new(t!(your_name), name).hint(t!(party_name_hint)).refused_by(refusal).build();
        let parts = vec![field, fault(refusal), Button::new(t!(party_ask_to_join)).submit()];
        let answer = was_waiting.get_value().then(|| {
            view! {
                <p class="note" role="status">
                    {t!(party_turned_away)}
                </p>
            }
        });
        let asking = foldout("person", t!(party_no_card), vec![form("stack", parts, ask)]);
        vec![answer.into_any(), asking].into_any()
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
    Applicant { id, name, likely_member, fits_roster }: Applicant,
) -> AnyView {
    // Of two pupils with one name, only the teacher can tell which this is.
    let is_in_doubt = fits_roster && likely_member.is_none();
    let chosen = RwSignal::new((!is_in_doubt).then_some(likely_member));
    let places = connection.see(|party| {
        let pupils = party.players.iter().filter(|player| player.status != Attendance::Removed);
        Vec::from_iter(pupils.map(|player| (player.shown_name(), Some(player.member.clone()))))
    });
    let choice = |(name, member): (String, Option<String>)| {
        let known = Some(member.clone());
        Choice::new(&name, move || chosen.get() == known, move || chosen.set(Some(member.clone())))
    };
    let answer = |admit: bool| {
        let action = format!("applicants/{id}");
        move || {
            connection.send(
                &action,
                api::body(&AnswerApplicant { admit, member: chosen.get_untracked().flatten() }),
            )
        }
    };
    let places = [(t!(host_new_pupil).into(), None)].into_iter().chain(places).map(choice);
    let undecided = is_in_doubt.then(|| {
        Choice::new(t!(host_which_pupil), move || chosen.read().is_none(), move || chosen.set(None))
    });
    let places = undecided.into_iter().chain(places).collect();
    view! {
        <li>
            {words("", t!(host_asks_to_join, name = isolated(&name)))}
            {drop_down(t!(host_their_place), places)}
            {Button::primary(t!(host_let_in))
                .off_when(move || chosen.read().is_none())
                .on_press(answer(true))} {Button::new(t!(host_turn_away)).on_press(answer(false))}
        </li>
    }
    .into_any()
}
