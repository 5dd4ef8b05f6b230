use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::MOST_NAME_CHARS;

use super::account_menu::account_menu;
use super::{Button, Field, dialog, fault, form, group};
use crate::session::Session;

pub fn name_dialog() -> AnyView {
    let session = Session::get();
    dialog("Your name", session.is_renaming, move || {
        let name = RwSignal::new(session.me.get().map(|me| me.name).unwrap_or_default());
        let (refusal, is_saving) = (RwSignal::new(None), RwSignal::new(false));
        let hint = format!("Up to {MOST_NAME_CHARS} characters. A nickname is best.");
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
        group("stack", vec![name_form, account_menu(session)])
    })
}
