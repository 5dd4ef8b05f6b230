//! What the server has written into the page's HTML. It is there at once, and offline too.

use leptos::prelude::document;

fn written(attribute: &str) -> String {
    document().body().and_then(|body| body.get_attribute(attribute)).unwrap_or_default()
}

pub fn sprite_url() -> String {
    written("data-art")
}

/// Empty unless the host has given the site one.
pub fn site_name() -> String {
    written("data-site")
}

pub fn time_zone() -> String {
    written("data-zone")
}

pub fn is_private() -> bool {
    written("data-access") == "private"
}
