//! The ways into a party: under a nickname, by the host's link to a place, or by a host link.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{JoinParty, Party, PartyList, Player, RoomCode, Ticket};
use recess_words::t;
use serde_json::Value;

use super::{ACCENT, applicants, card};
use crate::components::{
    Button, Field, art, fault, foldout, form, group, isolated, kept_through_switch, words,
};
use crate::connection::Connection;
use crate::layout::page;
use crate::reactive::{afresh, live, task};
use crate::session::Session;
use crate::{api, route};

pub fn welcome(title: String, body: AnyView) -> AnyView {
    let body = view! {
        <section class="panel notice party-door">
            {art("card-party", "poster")}<h1>{title}</h1>{body}
        </section>
    };
    page(t!(party_join), ACCENT, body.into_any())
}

/// What someone had in the party until a moment ago.
#[derive(Clone, Copy, PartialEq)]
pub enum LostAccess {
    Login,
    Hosting,
    Place,
}

pub fn join_page(connection: Connection<Party>, loss: Option<LostAccess>) -> AnyView {
    let is_class = connection.watch(|party| party.class && !party.host);
    afresh(move || {
        let page = if is_class.get() { class_door } else { party_door };
        untrack(|| page(connection, loss))
    })
}

fn class_door(connection: Connection<Party>, loss: Option<LostAccess>) -> AnyView {
    let parts = vec![
        loss.map(|loss| news_of(connection, loss)).into_any(),
        way_to_host(connection),
        card::card_form(String::new()),
        applicants::ask_to_join(connection),
        hosted_before(connection),
    ];
    welcome(t!(party_card_heading).into(), group("stack", parts))
}

fn party_door(connection: Connection<Party>, loss: Option<LostAccess>) -> AnyView {
    let rules = connection
        .watch(|party| (party.settings.locked && !party.host, party.settings.generated_names));
    let (nickname, refusal, is_joining) =
        (kept_through_switch("nickname", String::new()), RwSignal::new(None), RwSignal::new(false));
    let join = move || {
        if std::mem::replace(&mut is_joining.write(), true) {
            return;
        }
        let nickname = Some(nickname.read().trim().to_owned()).filter(|typed| !typed.is_empty());
        spawn_local(async move {
            let answer = connection.request("join", api::body(&JoinParty { nickname })).await;
            refusal.try_set(answer.err().map(|error| error.message.into()));
            is_joining.try_set(false);
        });
    };
    let body = afresh(move || {
        let name = match rules.get() {
            (true, _) => {
                return words("note", t!(party_locked_out));
            }
            (_, true) => words("", t!(party_name_given)),
            _ => Field::new(t!(party_nickname), nickname)
                .first()
                .hint(t!(party_nickname_hint))
                .refused_by(refusal)
                .build(),
        };
        form(
            "stack",
            vec![
                name,
                fault(refusal),
                Button::primary(t!(party_join)).off_when(move || is_joining.get()).submit(),
            ],
            join,
        )
    });
    let title = t!(party_with_code, code = connection.code.get_value().as_str());
    let news = loss.map(|loss| news_of(connection, loss)).into_any();
    let parts = vec![
        news,
        way_to_host(connection),
        body,
        played_before(connection),
        hosted_before(connection),
    ];
    welcome(title, group("stack", parts))
}

fn news_of(connection: Connection<Party>, loss: LostAccess) -> AnyView {
    let news = match loss {
        LostAccess::Login => t!(party_lost_login),
        LostAccess::Hosting => t!(party_lost_hosting),
        LostAccess::Place => {
            t!(party_lost_place)
        }
    };
    let log_in_again =
        (loss == LostAccess::Login).then(|| log_in(connection, t!(party_log_in_again)));
    view! {
        <p class="note" role="alert">
            {news}
        </p>
        {log_in_again}
    }
    .into_any()
}

fn log_in(connection: Connection<Party>, label: &str) -> AnyView {
    Button::new(label)
        .icon("person")
        .to(format!("login?back=party/{}", connection.code.get_value()))
}

fn hosted_before(connection: Connection<Party>) -> AnyView {
    let advice = t!(party_host_advice);
    foldout(
        "screen",
        t!(party_are_you_host),
        vec![words("", advice), log_in(connection, t!(party_log_in_to_host))],
    )
}

/// For a host who has since logged in as someone else in this browser.
pub fn way_to_host(connection: Connection<Party>) -> AnyView {
    let (session, host) = (connection.session, RwSignal::new(None::<Player>));
    let code = connection.code.get_value();
    task(async move {
        let others = session.logins.get_untracked().into_iter();
        for other in others.filter(|other| Some(&other.id) != session.player_id().as_ref()) {
            let listed = api::get::<PartyList>("me/parties", Some(&other.id)).await;
            if listed.is_ok_and(|list| list.parties.iter().any(|one| one.host && one.code == code))
            {
                return host.set(Some(other));
            }
        }
    });
    live(move || {
        let host = host.get()?;
        let button = Button::new(t!(party_host_as, name = isolated(&host.name))).icon("screen");
        Some(button.on_press(move || session.become_player(Some(host.clone()))))
    })
}

pub fn played_before(connection: Connection<Party>) -> AnyView {
    let (code, typed) = (connection.code.get_value(), RwSignal::new(String::new()));
    let field = Field::code(t!(party_place_code), typed).hint(t!(party_place_code_hint)).build();
    // The party's socket brings the news that the place has moved.
    let by_code = secret_form(
        format!("parties/{code}/take-place"),
        typed,
        field,
        Button::new(t!(party_take_place)),
        || {},
    );
    foldout("key", t!(party_played_before), vec![by_code])
}

/// It takes a press, so that a chat's preview of the link cannot use it up.
pub fn take_place(code: RoomCode, token: String) -> AnyView {
    let (title, address) =
        (t!(party_back_to_code, code = code.as_str()), format!("party/{code}?play"));
    let about = words("", t!(party_take_place_about));
    welcome(
        title,
        secret_form(
            format!("parties/{code}/take-place"),
            RwSignal::new(token),
            about,
            Button::primary(t!(party_take_place)),
            move || route::replace(&address),
        ),
    )
}

pub fn take_over(code: RoomCode, token: String) -> AnyView {
    let (path, address) = (format!("parties/{code}/take-over"), format!("party/{code}"));
    let about = words("", t!(party_take_over_about));
    let button = Button::primary(t!(party_take_over));
    let form =
        secret_form(path, RwSignal::new(token), about, button, move || route::replace(&address));
    welcome(t!(party_back_to_code, code = code.as_str()), form)
}

pub fn accept_invitation(code: RoomCode, token: String) -> AnyView {
    let (path, address) = (format!("parties/{code}/teachers"), format!("party/{code}/class"));
    let about = words("", t!(party_teach_about));
    let form = secret_form(
        path,
        RwSignal::new(token),
        about,
        Button::primary(t!(party_teach)),
        move || route::replace(&address),
    );
    welcome(t!(party_teach_heading).into(), form)
}

fn secret_form(
    path: String,
    token: RwSignal<String>,
    lead: AnyView,
    button: Button,
    then: impl Fn() + Clone + 'static,
) -> AnyView {
    let (session, refusal, is_sending) =
        (Session::get(), RwSignal::new(None), RwSignal::new(false));
    let button = button.off_when(move || is_sending.get()).submit();
    form("stack", vec![lead, fault(refusal), button], move || {
        if std::mem::replace(&mut is_sending.write(), true) {
            return;
        }
        let (path, body, then) =
            (path.clone(), api::body(&Ticket { token: token.get() }), then.clone());
        spawn_local(async move {
            match session.post::<Value>(&path, body).await {
                Ok(_) => then(),
                Err(error) => drop(refusal.try_set(Some(error.message.into()))),
            }
            is_sending.try_set(false);
        });
    })
}
