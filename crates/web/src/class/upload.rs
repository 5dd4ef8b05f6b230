//! A list that a teacher pastes or picks, and sending it.

use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::MOST_SHEET_BYTES;
use recess_words::{Message, t};
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

use crate::api;
use crate::components::{group, icon, words};
use crate::reactive::bound;
use crate::session::Session;

/// The server reads it, so that the page and programs get the same from the same file.
#[derive(Clone)]
pub struct List {
    bytes: Vec<u8>,
    /// Sending it again after a lost answer finishes the same request.
    key: String,
}

impl List {
    pub fn of(bytes: Vec<u8>) -> Self {
        Self { bytes, key: api::new_key() }
    }

    pub async fn send<T: DeserializeOwned>(&self, session: Session, path: &str) -> api::Result<T> {
        api::post_file(
            path,
            session.player_id().as_deref(),
            &Uint8Array::from(&self.bytes[..]),
            &self.key,
        )
        .await
    }
}

pub fn in_query(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

pub fn text_box(label: &'static str, example: &'static str, text: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            {label}
            <textarea
                rows="7"
                dir="auto"
                spellcheck="false"
                aria-label=label
                placeholder=example
                prop:value=bound(move || text.get())
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// `take` is given the file's name and its contents.
pub fn file_button(
    refusal: RwSignal<Option<String>>,
    take: impl Fn(String, List) + Copy + 'static,
) -> AnyView {
    let change = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let fault = if file.size() > MOST_SHEET_BYTES as f64 {
                Some(t!(class_file_too_big, megabytes = MOST_SHEET_BYTES >> 20))
            } else if let Ok(buffer) = JsFuture::from(file.array_buffer()).await {
                input
                    .is_connected()
                    .then(|| take(file.name(), List::of(Uint8Array::new(&buffer).to_vec())));
                None
            } else {
                Some(t!(class_file_unreadable).into())
            };
            refusal.try_set(fault);
            // This lets the same file be picked again after it has been corrected.
            input.set_value("");
        });
    };
    view! {
        <label class="button file-button">
            {icon("upload")}{t!(class_upload)}<input type="file" on:change=change />
        </label>
    }
    .into_any()
}

pub fn notices(all: Vec<Message>) -> AnyView {
    (!all.is_empty())
        .then(|| group("note stack", all.into_iter().map(|notice| words("", notice)).collect()))
        .into_any()
}
