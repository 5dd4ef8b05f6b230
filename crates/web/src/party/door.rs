//! The ways into a party: under a nickname, or by the host's link to a place.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{JoinParty, PartyList, Player, RoomCode, Ticket};
use serde_json::Value;

use super::{ACCENT, Line};
use crate::components::{Button, Field, art, fault, foldout, form, group, isolated, page, words};
use crate::reactive::{afresh, live, task};
use crate::session::Session;
use crate::{api, route};

fn welcome(title: String, body: AnyView) -> AnyView {
    let body = view! { <section class="panel notice">{art("card-party", "poster")}<h1>{title}</h1>{body}</section> };
    page("Join the party", ACCENT, body.into_any())
}

pub fn door(line: Line) -> AnyView {
    let rules =
        line.watch(|party| (party.settings.locked && !party.host, party.settings.generated_names));
    let (nickname, refusal, is_joining) =
        (RwSignal::new(String::new()), RwSignal::new(None), RwSignal::new(false));
    let join = move || {
        if std::mem::replace(&mut is_joining.write(), true) {
            return;
        }
        let nickname = Some(nickname.read().trim().to_owned()).filter(|typed| !typed.is_empty());
        spawn_local(async move {
            let answer = line.request("join", api::body(&JoinParty { nickname })).await;
            refusal.try_set(answer.err().map(|error| error.message));
            is_joining.try_set(false);
        });
    };
    let body = afresh(move || {
        let name = match rules.get() {
            (true, _) => {
                return words(
                    "note",
                    "The host has locked the door. Ask them to open it, and this page will notice.",
                );
            }
            (_, true) => words("", "You will be given a name."),
            _ => Field::new("Your nickname", nickname)
                .first()
                .hint("Only this party sees it.")
                .refused_by(refusal)
                .build(),
        };
        form(
            "stack",
            vec![
                name,
                fault(refusal),
                Button::primary("Join the party").off_when(move || is_joining.get()).submit(),
            ],
            join,
        )
    });
    let title = format!("Party {}", line.code.get_value());
    welcome(title, group("stack", vec![way_to_host(line), body, played_before(line)]))
}

/// For a host who has since logged in as someone else in this browser.
fn way_to_host(line: Line) -> AnyView {
    let (session, host) = (line.session, RwSignal::new(None::<Player>));
    let code = line.code.get_value();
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
        let button = Button::new(format!("Host it as {}", isolated(&host.name))).icon("screen");
        Some(button.on_press(move || session.become_player(Some(host.clone()))))
    })
}

pub fn played_before(line: Line) -> AnyView {
    let (code, typed) = (line.code.get_value(), RwSignal::new(String::new()));
    let field = Field::code("Your place code", typed)
        .hint("Ask the host for it, to get your name and points back.")
        .build();
    // The party's socket brings the news that the place has moved.
    let by_code = place_form(code, typed, field, Button::new("Take my place"), || {});
    foldout("key", "Played here before?", vec![by_code])
}

/// It takes a press, so that a chat's preview of the link cannot use it up.
pub fn take_place(code: RoomCode, token: String) -> AnyView {
    let (title, address) = (format!("Back to party {code}"), format!("party/{code}?play"));
    let about = words(
        "",
        "The host has sent you your place, with its name and its points. It moves to this device.",
    );
    welcome(
        title,
        place_form(
            code,
            RwSignal::new(token),
            about,
            Button::primary("Take my place"),
            move || route::replace(&address),
        ),
    )
}

fn place_form(
    code: RoomCode,
    token: RwSignal<String>,
    lead: AnyView,
    button: Button,
    then: impl Fn() + Clone + 'static,
) -> AnyView {
    let (session, refusal) = (Session::get(), RwSignal::new(None));
    form("stack", vec![lead, fault(refusal), button.submit()], move || {
        let (path, body, then) = (
            format!("parties/{code}/take-place"),
            api::body(&Ticket { token: token.get() }),
            then.clone(),
        );
        spawn_local(async move {
            match session.post::<Value>(&path, body).await {
                Ok(_) => then(),
                Err(error) => drop(refusal.try_set(Some(error.message))),
            }
        });
    })
}
