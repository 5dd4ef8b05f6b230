use leptos::prelude::*;

use crate::browser::time;
use crate::reactive::live;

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

pub fn toaster() -> AnyView {
    let Toast(message) = Toast::get();
    time::fade(message, SHOWN_MS);
    view! { <div class="toaster" role="alert">{live(move || message.get().map(|message| view! { <p>{message}</p> }))}</div> }.into_any()
}
