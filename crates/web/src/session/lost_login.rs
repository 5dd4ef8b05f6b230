//! Telling a player that their login has ended, or is banned.

use leptos::prelude::*;
use recess_words::t;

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
    while_due(t!(session_ended_title), is_due, dismiss, move |is_open| {
        let Some(was) = session.ended.get() else { return ().into_any() };
        let name = isolated(&was.name);
        let news =
            if was.guest { t!(session_guest_ended, name) } else { t!(session_account_ended, name) };
        let log_in = if was.guest { Button::new(t!(log_in)) } else { Button::primary(t!(log_in)) };
        let next_steps = vec![
            log_in.to(log_in_address()),
            Button::new(t!(session_play_as_guest)).on_press(move || is_open.set(false)),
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
    while_due(t!(session_banned_title), is_due, dismiss, move |_| {
        let name = isolated(&session.me.get().map(|me| me.name).unwrap_or_default());
        let news = t!(session_banned, name);
        let next_steps = vec![
            Button::primary(t!(session_settings)).to("account"),
            Button::new(t!(session_log_in_as_other)).to(log_in_address()),
        ];
        group("stack", vec![words("", news), group("actions", next_steps)])
    })
}
