//! The ways to sign up, log in and log out.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, Player};
use recess_words::t;
use serde_json::Value;

use super::Session;
use crate::browser::language::list_of;
use crate::browser::storage::Owner;
use crate::components::{Button, dialog, group, isolated, words};
use crate::reactive::{live, task};
use crate::{api, route};

pub fn account_menu(session: Session) -> AnyView {
    let back = super::return_query();
    let me = session.me.get();
    let is_guest = me.as_ref().is_none_or(|me| me.guest);
    let mut links = Vec::new();
    if is_guest && session.allows(|site| site.new_accounts) {
        links.push(Button::new(t!(session_sign_up)).to(format!("signup{back}")));
    }
    if is_guest {
        links.push(Button::new(t!(log_in)).to(format!("login{back}")));
    }
    if let Some(me) = &me {
        links.push(Button::new(t!(session_my_profile)).to(format!("players/{}", me.id)));
        links.push(Button::new(t!(session_settings)).to("account"));
        links.push(Button::new(t!(session_switch_player)).icon("swap").to(format!("login{back}")));
    }
    if !is_guest {
        let log_out = move || session.log_out("me/logout", api::body(&Empty {}));
        links.push(Button::new(t!(session_log_out)).on_press(log_out));
    }
    if me.is_some() || !session.logins.read().is_empty() || Owner::VISITOR.has_things() {
        links.push(not_you("button"));
    }
    let reason = if is_guest && session.allows(|site| !site.private) {
        t!(session_why_sign_up)
    } else {
        t!(session_not_you_hint)
    };
    group("stack ruled", vec![words("hint", reason), group("actions", links)])
}

/// Logs everyone out of this browser. It asks first if that would cost a guest or a visitor
/// anything.
pub fn not_you(class: &'static str) -> AnyView {
    let (session, is_asking) = (Session::get(), RwSignal::new(false));
    let press = move |_| {
        if session.logins.read().iter().any(|one| one.guest) || Owner::VISITOR.has_things() {
            is_asking.set(true)
        } else {
            session.log_everyone_out()
        }
    };
    view! {
        <button type="button" class=class title=t!(session_not_you_title) on:click=press>
            {t!(session_not_you)}
        </button>
        {dialog(t!(session_not_you), is_asking, move || warning(session, is_asking))}
    }
    .into_any()
}

fn warning(session: Session, is_asking: RwSignal<bool>) -> AnyView {
    let logins = session.logins.get();
    let stay = if logins.is_empty() { t!(session_keep_things) } else { t!(session_stay) };
    let guests: Vec<_> = logins.into_iter().filter(|one| one.guest).collect();
    let mut parts = Vec::new();
    if !guests.is_empty() {
        parts.push(take_turns(session, &guests, is_asking));
        let names = list_of(&Vec::from_iter(guests.iter().map(|guest| isolated(&guest.name))));
        parts.push(words("note", t!(session_guests_here, names)));
        parts.push(words("", t!(session_guest_loses)));
    }
    if Owner::VISITOR.has_things() {
        parts.push(words("", t!(session_visitor_loses)));
    }
    let hosted = RwSignal::new(None);
    task(async move { hosted.set(Some(parties_hosted_by(&guests).await)) });
    parts.push(
        view! {
            <div class="stack" role="status">
                {live(move || hosted.get().map(party_warning))}
            </div>
        }
        .into_any(),
    );
    let answers = vec![
        Button::primary(stay).on_press(move || is_asking.set(false)),
        Button::new(t!(session_log_all_out)).off_when(move || hosted.read().is_none()).on_press(
            move || {
                is_asking.set(false);
                session.log_everyone_out();
            },
        ),
    ];
    parts.push(group("actions", answers));
    group("stack", parts)
}

/// Children who share a tablet can each keep their own stars.
fn take_turns(session: Session, guests: &[Player], is_asking: RwSignal<bool>) -> AnyView {
    let become_guest = move |guest: Option<Player>| {
        is_asking.set(false);
        spawn_local(async move {
            match guest {
                Some(guest) => session.become_player(Some(guest)),
                None => {
                    if let Err(error) = session.create_guest(None).await {
                        return session.toast.show(error.message.into());
                    }
                }
            }
            route::go("./");
        });
    };
    let others = guests.iter().filter(|one| Some(&one.id) != session.player_id().as_ref());
    let choice = |guest: Option<Player>| {
        let label = guest.as_ref().map_or(t!(session_new_guest).into(), |guest| {
            t!(session_play_as, name = isolated(&guest.name))
        });
        Button::new(label).icon("swap").on_press(move || become_guest(guest.clone()))
    };
    group("stack", others.cloned().map(Some).chain([None]).map(choice).collect())
}

/// Their codes, or `None` if the server cannot say.
async fn parties_hosted_by(guests: &[Player]) -> Option<Vec<String>> {
    let mut codes = Vec::new();
    for guest in guests {
        match api::get::<Value>("me/parties", Some(&guest.id)).await {
            Ok(list) => {
                let parties = list["parties"].as_array().into_iter().flatten();
                let hosted = parties.filter(|party| party["host"] == true);
                codes.extend(hosted.filter_map(|party| party["code"].as_str().map(String::from)));
            }
            Err(error) if api::is_transient(&error) => return None,
            Err(_) => {}
        }
    }
    Some(codes)
}

fn party_warning(codes: Option<Vec<String>>) -> Vec<AnyView> {
    let Some(codes) = codes else {
        let warning = t!(session_hosting_unknown);
        return vec![words("note", warning)];
    };
    if codes.is_empty() {
        return Vec::new();
    }
    let warning = t!(session_guest_hosts);
    let link = |code: &String| Button::new(t!(session_party, code)).to(format!("party/{code}"));
    vec![words("note", warning), group("actions", codes.iter().map(link).collect())]
}
