//! Handing a link to a friend.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlDocument, HtmlInputElement, ShareData};

/// Returns whether it worked. Either way the text is left selected, ready to copy by hand.
pub async fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    let navigator = window().navigator();
    if super::has(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(&field.value())).await.is_ok()
    {
        return true;
    }
    // Plain-HTTP pages have no clipboard API, but still have the older command.
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn can_share() -> bool {
    super::has(&window().navigator(), "share")
}

pub async fn share(text: &str, url: &str) {
    let invite = ShareData::new();
    invite.set_text(text);
    invite.set_url(url);
    open_sheet(&invite).await;
}

pub async fn open_sheet(data: &ShareData) {
    // It fails when the player closes the sheet, which needs no comment.
    let _ = JsFuture::from(window().navigator().share_with_data(data)).await;
}

/// `None` where the browser cannot hand a file to another app.
pub fn shareable(file: &File) -> Option<ShareData> {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_files(&js_sys::Array::of1(file));
    (super::has(&navigator, "canShare") && navigator.can_share_with_data(&data)).then_some(data)
}
