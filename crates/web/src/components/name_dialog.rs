use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, MAX_NAME_CHARS};

use super::{Button, Field, dialog, fault, form, group, words};
use crate::api;
use crate::route::{self, Route};
use crate::session::Session;

pub fn name_dialog() -> AnyView {
    let session = Session::get();
    dialog("Your name", session.is_renaming, move || {
        let name = RwSignal::new(session.me.get().map(|me| me.name).unwrap_or_default());
        let (refusal, is_saving) = (RwSignal::new(None), RwSignal::new(false));
        let hint = format!("Up to {MAX_NAME_CHARS} characters. A nickname is best.");
        let field = Field::new("What should other players call you?", name)
            .hint(hint)
            .first()
            .refused_by(refusal);
        let name_form = form(
            "stack",
            vec![field.build(), fault(refusal), Button::primary("Save").submit()],
            move || {
                if std::mem::replace(&mut is_saving.write(), true) {
                    return;
                }
                let name = name.get();
                spawn_local(async move {
                    match session.rename(name).await {
                        Ok(()) => session.is_renaming.set(false),
                        Err(error) => refusal.set(Some(error.message)),
                    }
                    is_saving.set(false);
                });
            },
        );
        group("stack", vec![name_form, ways_on(session)])
    })
}

fn ways_on(session: Session) -> AnyView {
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
    let session = Session::get();
    let clear = move |_| session.log_out("logins/clear", api::body(&Empty {}));
    view! { <button type="button" class=class title="Log everyone out of this browser" on:click=clear>"Not you?"</button> }.into_any()
}
