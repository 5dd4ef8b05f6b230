use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::MAX_NAME_CHARS;

use super::dialog;
use crate::session::Session;

#[component]
pub fn NameDialog() -> AnyView {
    let session = Session::get();
    dialog("Your name", session.is_renaming, move || {
        let name = RwSignal::new(session.me.get_untracked().map(|me| me.name).unwrap_or_default());
        let (fault, is_saving) = (RwSignal::new(None), RwSignal::new(false));
        let save = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            if is_saving.get_untracked() {
                return;
            }
            is_saving.set(true);
            let name = name.get_untracked();
            spawn_local(async move {
                match session.rename(name).await {
                    Ok(()) => session.is_renaming.set(false),
                    Err(error) => fault.set(Some(error.message)),
                }
                is_saving.set(false);
            });
        };
        let select_all =
            |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
        view! {
            <form class="stack" on:submit=save>
                <label class="field">
                    "What should other players call you?"
                    <input
                        autofocus
                        autocomplete="off"
                        aria-describedby="name-hint"
                        aria-invalid=move || fault.read().is_some().to_string()
                        prop:value=name.get_untracked()
                        on:focus=select_all
                        on:input=move |event| name.set(event_target_value(&event))
                    />
                </label>
                <p class="hint" id="name-hint">{format!("Up to {MAX_NAME_CHARS} characters. A nickname is best.")}</p>
                <p class="fault" role="alert">{fault}</p>
                <button class="button primary">"Save"</button>
            </form>
        }
        .into_any()
    })
}
