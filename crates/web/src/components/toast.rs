use leptos::prelude::*;

use crate::browser::time;

const SHOWN_MS: u32 = 6000;

/// A passing message that belongs to no field, such as why a move did not count.
#[derive(Clone, Copy, Default)]
pub struct Toast(RwSignal<Option<String>>);

impl Toast {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn show(self, message: String) {
        self.0.set(Some(message));
    }
}

#[component]
pub fn Toaster() -> AnyView {
    let Toast(message) = Toast::get();
    time::fade(message, SHOWN_MS);
    view! { <div class="toaster" role="alert">{move || message.get().map(|message| view! { <p>{message}</p> })}</div> }.into_any()
}
