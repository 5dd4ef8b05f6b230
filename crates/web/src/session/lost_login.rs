//! Telling a player that their login has ended, or is banned.

use leptos::prelude::*;

use super::Session;
use crate::components::{Button, dialog, group, isolated, words};
use crate::reactive::{effect, memo};
use crate::route::{self, Route};

pub fn lost_login_dialogs() -> AnyView {
    let session = Session::get();
    let can_interrupt = memo(move || {
        let is_logging_in = matches!(
            route::current(),
            Route::LogIn
                | Route::SignUp { .. }
                | Route::SignOn
                | Route::Reset { .. }
                | Route::Confirm { .. }
        );
        !is_logging_in && !session.is_mid_run.get()
    });
    vec![ended(session, can_interrupt), banned(session, can_interrupt)].into_any()
}

/// A dialog that is open whenever it is due. `dismiss` hears that the player has closed it.
fn while_due(
    title: &'static str,
    is_due: Memo<bool>,
    dismiss: impl Fn() + 'static,
    body: impl Fn(RwSignal<bool>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (is_open, mut was_due) = (RwSignal::new(false), false);
    effect(move || {
        let (is_due, is_closed) = (is_due.get(), !is_open.get());
        if std::mem::replace(&mut was_due, is_due) != is_due {
            is_open.set(is_due);
        } else if is_due && is_closed {
            dismiss();
        }
    });
    dialog(title, is_open, move || body(is_open))
}

fn log_in_address() -> String {
    format!("login{}", super::return_query())
}

fn ended(session: Session, can_interrupt: Memo<bool>) -> AnyView {
    let is_due = memo(move || can_interrupt.get() && session.ended.read().is_some());
    let dismiss = move || session.set_ended(None);
    while_due("Your login has ended", is_due, dismiss, move |is_open| {
        let Some(was) = session.ended.get() else { return ().into_any() };
        let name = isolated(&was.name);
        let news = if was.guest {
            format!(
                "This browser is no longer logged in as {name}. Its cookies may have been cleared, and a guest cannot log back in."
            )
        } else {
            format!(
                "This browser is no longer logged in as {name}. That happens when the password is changed, or after “Log out everywhere”. Log in to carry on with your games and scores."
            )
        };
        let log_in = if was.guest { Button::new("Log in") } else { Button::primary("Log in") };
        let next_steps = vec![
            log_in.to(log_in_address()),
            Button::new("Play as a guest").on_press(move || is_open.set(false)),
        ];
        group("stack", vec![words("", news), group("actions", next_steps)])
    })
}

fn banned(session: Session, can_interrupt: Memo<bool>) -> AnyView {
    let told_id = RwSignal::new(None);
    let is_due = memo(move || {
        let banned_id = session.me.get().and(session.shut_out()).map(|me| me.id);
        let is_news = banned_id.is_some() && banned_id != told_id.get();
        is_news
            && session.is_known.get()
            && can_interrupt.get()
            && route::current() != Route::Account
    });
    let dismiss = move || told_id.set(session.player_id());
    while_due("This player is banned", is_due, dismiss, move |_| {
        let name = isolated(&session.me.get().map(|me| me.name).unwrap_or_default());
        let news = format!(
            "An admin of this site has banned {name} from playing online. You can still download or delete your data in Settings."
        );
        let next_steps = vec![
            Button::primary("Settings").to("account"),
            Button::new("Log in as someone else").to(log_in_address()),
        ];
        group("stack", vec![words("", news), group("actions", next_steps)])
    })
}
