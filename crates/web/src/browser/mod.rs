//! The browser's own features, each made safe to use where it is missing or refused.

pub mod address;
pub mod attention;
pub mod double_tap;
pub mod focus;
pub mod gamepad;
mod intl;
pub mod keyboard;
pub mod language;
pub mod music;
pub mod pictures;
pub mod sharing;
pub mod shell;
pub mod sound;
pub mod storage;
pub mod time;
pub mod translation;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::MutationObserver;

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn is_touch_only() -> bool {
    matches_media("(hover: none) and (pointer: coarse)")
}

pub fn by_device<T>(by_touch: T, with_keys: T) -> T {
    if is_touch_only() { by_touch } else { with_keys }
}

fn matches_media(query: &str) -> bool {
    leptos::prelude::window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// For unranked games only: the page's randomness is no secret from its player.
pub fn local_seed() -> recess_rules::Seed {
    recess_rules::Seed([(); 32].map(|()| (js_sys::Math::random() * 256.0) as u8))
}

/// Hears an event on the window until the calling screen goes.
pub fn listen(event: &str, hear: impl Fn(web_sys::Event) + 'static) {
    boxed_listen(event, Box::new(hear));
}

fn boxed_listen(event: &str, hear: Box<dyn Fn(web_sys::Event)>) {
    let listener = leptos::prelude::window_event_listener_untyped(event, hear);
    leptos::prelude::on_cleanup(move || listener.remove());
}

/// An observer of changes to the page, which lasts as long as the page. `hear` is given its
/// records.
fn observer(
    mut hear: impl FnMut(js_sys::Array, &MutationObserver) + 'static,
) -> Option<MutationObserver> {
    let hear =
        Closure::<dyn FnMut(js_sys::Array, MutationObserver)>::new(move |records, observer| {
            hear(records, &observer)
        });
    MutationObserver::new(hear.into_js_value().unchecked_ref()).ok()
}

/// Whether an object has a property. Plain-HTTP pages and some phones lack whole APIs.
fn has(object: &wasm_bindgen::JsValue, property: &str) -> bool {
    js_sys::Reflect::has(object, &property.into()).unwrap_or(false)
}
