//! The art as bitmaps, made once for the canvas's density. Each part's origin is its pivot.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;

use crate::browser::pictures::{context_of, fetch_sprite, image_of, new_canvas, symbols};
use crate::browser::time::Backoff;
use crate::components::sprite_url;

/// Parts that some scenes never need.
const OPTIONAL: [&str; 4] = ["pick", "scene", "desert", "forest"];

pub struct Part {
    pub name: String,
    /// Left, top, width and height.
    pub bounds: [f64; 4],
    pub bitmap: HtmlCanvasElement,
}

thread_local! {
    /// With the density that they were made for.
    static PARTS: RefCell<(f64, Vec<Part>)> = const { RefCell::new((0.0, Vec::new())) };
    static READY_MAP: ArcRwSignal<&'static str> = ArcRwSignal::new("");
    static IS_LOADING: Cell<bool> = const { Cell::new(false) };
}

/// Reactive.
pub fn are_ready(map: &str) -> bool {
    READY_MAP.with(Get::get) == map
}

/// Draws with the bitmaps once they exist. After a resize, the old ones are used until the new are
/// made.
pub fn with(map: &'static str, density: f64, draw: impl FnOnce(&[Part]) -> Option<()>) {
    let has_map = untrack(|| are_ready(map));
    let is_stale = !has_map || PARTS.with_borrow(|(made_for, _)| *made_for != density);
    if is_stale && !IS_LOADING.replace(true) {
        spawn_local(async move {
            let mut backoff = Backoff::default();
            while load(map, density).await.is_none() {
                backoff.wait().await;
            }
            IS_LOADING.set(false);
            READY_MAP.with(|ready| ready.set(map));
        });
    }
    if has_map {
        PARTS.with_borrow(|(_, parts)| draw(parts));
    }
}

async fn load(map: &str, density: f64) -> Option<()> {
    let sprite = fetch_sprite(&sprite_url("blaster")).await?;
    let mut decoding = Vec::new();
    for (name, rest) in symbols(&sprite) {
        if !name.starts_with(map) && OPTIONAL.iter().any(|kind| name.starts_with(kind)) {
            continue;
        }
        let numbers = rest
            .split('"')
            .nth(1)?
            .split(' ')
            .map(|number| number.parse::<i32>().ok().map(f64::from));
        let bounds: [f64; 4] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let size = [bounds[2], bounds[3]].map(|side| (side * density).ceil() as u32);
        let image = image_of(rest, size)?;
        decoding.push((JsFuture::from(image.decode()), image, name, bounds, size));
    }
    let mut parts = Vec::new();
    for (decoded, image, name, bounds, size) in decoding {
        decoded.await.ok()?;
        let bitmap = new_canvas(size)?;
        context_of(&bitmap)?.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
        parts.push(Part { name: name.into(), bounds, bitmap });
    }
    PARTS.set((density, parts));
    Some(())
}
