//! What the server has written into the page's HTML. It is there at once, and offline too.

use leptos::prelude::document;
use recess_words::Language;

fn written(attribute: &str) -> String {
    document().body().and_then(|body| body.get_attribute(attribute)).unwrap_or_default()
}

pub fn sprite_url() -> String {
    written("data-art")
}

/// The address of another of this build's files.
pub fn asset_url(name: &str) -> String {
    sprite_url().replace("art.svg", name)
}

pub fn base_path() -> String {
    let base = document().query_selector("base").ok().flatten();
    base.and_then(|base| base.get_attribute("href")).unwrap_or_default()
}

pub fn language() -> Language {
    let tag = document().document_element().and_then(|html| html.get_attribute("lang"));
    tag.and_then(|tag| Language::find(&tag)).unwrap_or_default()
}

/// Has the page that the server sent say that the rest did not come.
pub fn report_failed_start() -> Option<()> {
    let cause = document().query_selector("[data-cause=connection]").ok()??;
    cause.remove_attribute("hidden").ok()?;
    document().body()?.set_attribute("data-boot", "failed").ok()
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
