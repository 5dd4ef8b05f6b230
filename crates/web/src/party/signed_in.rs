//! Showing whose place a device holds, so that the next child on a shared one does not play in it.

use leptos::prelude::*;
use recess_protocol::{Party, PartyList, PartyListing};
use recess_words::t;

use super::document::own_place;
use super::{joining, sign_out};
use crate::api;
use crate::components::{Button, group, isolated};
use crate::connection::Connection;
use crate::reactive::{effect, live, task};
use crate::session::Session;

pub fn who_is_it(connection: Connection<Party>) -> AnyView {
    let code = connection.code.get_value();
    let name = connection.see(|party| own_place(party).map(|own| own.shown_name()));
    let answers = vec![
        Button::primary(t!(party_it_is_me)).to(format!("party/{code}?play")),
        sign_out::button(t!(party_it_is_not_me), code),
    ];
    let question = t!(party_are_you, name = isolated(&name.unwrap_or_default()));
    joining::welcome(question, group("stack", answers))
}

/// For the lobby.
pub fn signed_in_classes() -> AnyView {
    let (session, classes) = (Session::get(), RwSignal::new(Vec::new()));
    effect(move || {
        classes.set(Vec::new());
        let me = session.me.get()?;
        untrack(|| sign_out::keep_telling_server(session));
        task(async move {
            let listed = api::get("me/parties", Some(&me.id)).await;
            let mut parties = listed.map(|PartyList { parties }| parties).unwrap_or_default();
            parties.retain(|one| one.pupil.is_some() && !sign_out::has_left(session, &one.code));
            classes.set(parties);
        });
        Some(())
    });
    let row = |PartyListing { code, name, pupil, .. }| {
        view! {
            <li data-game=super::ACCENT>
                <p>
                    <b>
                        <bdi>{pupil}</bdi>
                    </b>
                    <small>
                        <bdi>{name}</bdi>
                    </small>
                </p>
                {Button::primary(t!(homework_yours)).to(format!("party/{code}?play"))}
                {sign_out::button(t!(party_sign_out), code)}
            </li>
        }
    };
    live(move || {
        let classes = Some(classes.get()).filter(|classes| !classes.is_empty())?;
        Some(view! {
            <section class="open-rooms signed-in" aria-label=t!(party_signed_in_here)>
                <ul>{classes.into_iter().map(row).collect_view()}</ul>
            </section>
        })
    })
}
