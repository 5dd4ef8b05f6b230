//! Signing in to a class with a card, and signing out.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Party, PartyList, Ticket, party_code};
use recess_words::t;

use super::{ACCENT, sign_out};
use crate::components::{Button, Field, art, fault, form, kept_through_switch, words};
use crate::layout::page;
use crate::reactive::effect;
use crate::session::Session;
use crate::tick_ui::outbox;
use crate::{api, route};

thread_local! {
    /// A card from the address, which is taken out of it so that the browser's history does not keep it.
    static SCANNED: std::cell::Cell<String> = const { std::cell::Cell::new(String::new()) };
}

pub fn page_with(code: String) -> AnyView {
    if !code.is_empty() {
        SCANNED.set(code);
        request_animation_frame(|| route::replace("card"));
        return ().into_any();
    }
    sign_out::keep_telling_server(Session::get());
    let body = view! {
        <section class="panel notice party-door">
            {art("card-party", "poster")}<h1>{t!(party_card_heading)}</h1>
            {card_form(SCANNED.take())} {words("hint", t!(party_no_card_hint))}
            {Button::new(t!(party_type_class_code)).icon("key").to("join")}
        </section>
    };
    page(t!(party_sign_in), ACCENT, body.into_any())
}

/// A card that is given is tried at once.
pub fn card_form(given: String) -> AnyView {
    let (session, refusal, is_sending) =
        (Session::get(), RwSignal::new(None), RwSignal::new(false));
    let (is_due, typed) = (RwSignal::new(!given.is_empty()), kept_through_switch("card", given));
    let submit = move || {
        if std::mem::replace(&mut is_sending.write(), true) {
            return;
        }
        let token = typed.get_untracked();
        // A pupil with no card types the code that the projector shows.
        if let Some(code) = party_code(&token) {
            is_sending.set(false);
            return route::go(&format!("party/{code}"));
        }
        spawn_local(async move {
            match sign_in(session, token).await {
                Ok(party) => route::replace(&format!("party/{}?play", party.code)),
                Err(error) => drop(refusal.try_set(Some(error.message.into()))),
            }
            is_sending.try_set(false);
        });
    };
    effect(move || {
        if is_due.get() && (session.is_known.get() || session.is_unreachable.get()) {
            is_due.set(false);
            untrack(submit);
        }
    });
    let field = Field::code(t!(party_card_code), typed).first().refused_by(refusal).build();
    let button = Button::primary(t!(party_sign_in)).off_when(move || is_sending.get()).submit();
    form("stack", vec![field, fault(refusal), button], submit)
}

/// A pupil must not play under the login of a teacher or an account that is open in this browser.
async fn sign_in(session: Session, token: String) -> api::Result<Party> {
    if let Some(me) = session.me.get_untracked() {
        // The last pupil's score can be sent only while this device still holds their place.
        outbox::flush(me.id.clone()).await?;
        sign_out::tell_server(&me.id).await?;
        let listed = api::get::<PartyList>("me/parties", Some(&me.id)).await;
        let listed = listed.inspect_err(|error| session.check_login_after(error))?;
        if !me.guest || listed.parties.iter().any(|party| party.host) {
            session.create_guest(None).await?;
        }
    }
    session.post("cards/sign-in", api::body(&Ticket { token })).await
}
