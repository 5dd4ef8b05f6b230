//! Picking a text file.

use std::rc::Rc;

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_words::t;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileReader, HtmlInputElement};

use super::{Toast, icon};

/// The file has more bytes than its button allows, so it was not read.
pub struct TooLarge;

pub type FileText<'a> = Result<&'a str, TooLarge>;

pub fn file_button(
    label: &'static str,
    most_bytes: usize,
    take: impl Fn(FileText) + 'static,
) -> AnyView {
    boxed_file_button(label, most_bytes, Rc::new(take))
}

fn boxed_file_button(
    label: &'static str,
    most_bytes: usize,
    take: Rc<dyn Fn(FileText)>,
) -> AnyView {
    let toast = Toast::get();
    let change = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let take = take.clone();
        spawn_local(async move {
            if file.size() > most_bytes as f64 {
                take(Err(TooLarge));
            } else {
                match text_of(&file).await {
                    Some(text) if input.is_connected() => take(Ok(&text)),
                    Some(_) => {}
                    None => toast.show(t!(upload_unreadable).into()),
                }
            }
            // This lets the same file be picked again after it has been corrected.
            input.set_value("");
        });
    };
    view! {
        <label class="button file-button">
            {icon("upload")}{label}<input type="file" on:change=change />
        </label>
    }
    .into_any()
}

/// The browser reads it as UTF-8, or as UTF-16 if it starts with that byte order mark.
async fn text_of(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let has_ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(has_ended).await.ok()?;
    reader.result().ok()?.as_string()
}
