//! Where this page is.

use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::Url;

/// The lobby's full address, ending in a slash.
pub fn base_url() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// Empty, or like `/games`.
pub fn base_path() -> String {
    Url::new(&base_url())
        .map(|url| url.pathname().trim_end_matches('/').to_owned())
        .unwrap_or_default()
}

/// A host who goes straight to the server, and not through its proxy, arrives without the base path.
pub fn enter_base_path() {
    let (location, base) = (window().location(), base_path());
    let path = location.pathname().unwrap_or_default();
    if !path.starts_with(&format!("{base}/"))
        && let Ok(history) = window().history()
    {
        let path = if path == base { "/" } else { &path };
        let moved = format!("{base}{path}{}", location.search().unwrap_or_default());
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&moved));
    }
}

/// Whether this page's address works only on this computer.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(host.as_str(), "localhost" | "[::1]" | "0.0.0.0")
        || host.ends_with(".localhost")
        || host.starts_with("127.")
}

pub fn socket_url(relative: &str) -> String {
    format!("ws{}{relative}", base_url().trim_start_matches("http"))
}
