//! The ways to sign up, log in and log out.

use leptos::prelude::*;
use recess_protocol::Empty;

use super::{Button, Question, group, words};
use crate::api;
use crate::route::{self, Route};
use crate::session::Session;

const FORGET_GUESTS: Question = Question {
    title: "Log everyone out?",
    warning: "A guest cannot log back in, so their name, wins and place in a party stay behind. Signing up first keeps them.",
    no: "Stay logged in",
    yes: "Log everyone out",
};

pub fn account_menu(session: Session) -> AnyView {
    // Someone who logs in from one of these wants to come back to it.
    let back = match route::current() {
        Route::Room(Some(code)) => format!("?back=room/{code}"),
        Route::Party { code: Some(code), .. } => format!("?back=party/{code}"),
        Route::Daily => "?back=daily".into(),
        _ => String::new(),
    };
    let me = session.me.get();
    let is_guest = me.as_ref().is_none_or(|me| me.guest);
    let mut links = Vec::new();
    if is_guest && session.allows(|site| site.new_accounts) {
        links.push(Button::new("Sign up").to(format!("signup{back}")));
    }
    if is_guest {
        links.push(Button::new("Log in").to(format!("login{back}")));
    }
    if let Some(me) = &me {
        links.push(Button::new("My profile").to(format!("players/{}", me.id)));
        links.push(Button::new("Settings").to("account"));
        links.push(
            Button::new("Play as someone else in this tab").icon("swap").to(format!("login{back}")),
        );
    }
    if !is_guest {
        let log_out = move || session.log_out("me/logout", api::body(&Empty {}));
        links.push(Button::new("Log out").on_press(log_out));
    }
    if me.is_some() || !session.logins.read().is_empty() {
        links.push(not_you("button"));
    }
    let reason = if is_guest {
        "You never have to sign up. An account keeps your name and wins on any device."
    } else {
        "“Not you?” logs everyone out of this browser."
    };
    group("stack ruled", vec![words("hint", reason), group("actions", links)])
}

/// Logs everyone out of this browser.
pub fn not_you(class: &'static str) -> AnyView {
    let (session, is_asking) = (Session::get(), RwSignal::new(false));
    let clear = move || session.log_out("sessions/clear", api::body(&Empty {}));
    let press = move |_| {
        let has_guest =
            session.logins.get().into_iter().chain(session.me.get()).any(|one| one.guest);
        if has_guest { is_asking.set(true) } else { clear() }
    };
    view! {
        <button type="button" class=class title="Log everyone out of this browser" on:click=press>"Not you?"</button>
        {FORGET_GUESTS.ask(is_asking, clear)}
    }
    .into_any()
}
