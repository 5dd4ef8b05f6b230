use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ErrorCode, MOST_NAME_CHARS};
use recess_words::t;

use super::account_menu::account_menu;
use super::{GuestNaming, NamingOutcome, Session};
use crate::api;
use crate::components::{Button, Field, dialog, fault, form, group};
use crate::reactive::{live, memo};

pub fn name_dialog() -> AnyView {
    let session = Session::get();
    dialog(t!(your_name), session.is_renaming, move || {
        group("stack", vec![name_form(session), account_menu(session)])
    })
}

fn name_form(session: Session) -> AnyView {
    let is_account = memo(move || session.me.get().is_some_and(|me| !me.guest));
    let has_password =
        memo(move || session.me.get().is_some_and(|me| !me.guest && !me.no_password));
    let old_name = session.me.get().map(|me| me.name);
    let (name, password) =
        (RwSignal::new(old_name.clone().unwrap_or_default()), RwSignal::new(String::new()));
    let is_changed = memo(move || old_name.as_deref() != Some(name.read().trim()));
    let [name_refusal, password_refusal] = [(); 2].map(|()| RwSignal::new(None));
    let settled = Callback::new(move |outcome: api::Result<NamingOutcome>| match outcome {
        Ok(_) => session.is_renaming.set(false),
        Err(error) if error.code == ErrorCode::BadCredentials => {
            password_refusal.set(Some(error.message.into()))
        }
        Err(error) => name_refusal.set(Some(error.message.into())),
    });
    let (naming, is_saving) = (GuestNaming::new(settled), RwSignal::new(false));
    let save = move || {
        if !is_changed.get() {
            session.is_renaming.set(false);
        } else if !is_account.get() {
            naming.save(name.get());
        } else if has_password.get() && password.read().is_empty() {
            password_refusal.set(Some(t!(session_password_needed).into()));
        } else if !std::mem::replace(&mut *is_saving.write(), true) {
            let renaming = session.rename(name.get(), password.get());
            spawn_local(async move {
                settled.try_run(renaming.await.map(|()| NamingOutcome::SamePlayer));
                is_saving.try_set(false);
            });
        }
    };
    let name_field = Field::new(t!(session_name_question), name)
        .hint(t!(session_name_hint, most = MOST_NAME_CHARS))
        .first()
        .refused_by(name_refusal);
    let password_field = live(move || {
        (has_password.get() && is_changed.get()).then(|| {
            let field = Field::new(t!(session_your_password), password)
                .holding("current-password")
                .hint(t!(session_why_password))
                .refused_by(password_refusal);
            vec![field.build(), fault(password_refusal)]
        })
    });
    let parts = vec![
        name_field.build(),
        fault(name_refusal),
        password_field,
        Button::primary(t!(save)).submit(),
    ];
    vec![form("stack", parts, save), naming.question()].into_any()
}
