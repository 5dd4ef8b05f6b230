//! The art as images that a canvas can draw. A canvas cannot draw one symbol of a sprite by its address.

use gloo_net::http::Request;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

pub async fn fetch_sprite(url: &str) -> Option<String> {
    Request::get(url).send().await.ok().filter(|answer| answer.ok())?.text().await.ok()
}

/// The name of each symbol of a sprite, and the rest of it from its `viewBox` on.
pub fn symbols(sprite: &str) -> impl Iterator<Item = (&str, &str)> {
    let symbols = sprite.split(r#"<symbol id=""#).skip(1);
    symbols.filter_map(|symbol| symbol.split("</symbol>").next()?.split_once('"'))
}

/// It can be drawn once it has been decoded.
pub fn image_of(symbol: &str, [width, height]: [u32; 2]) -> Option<HtmlImageElement> {
    let file = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" preserveAspectRatio="none"{symbol}</svg>"#
    );
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&format!(
        "data:image/svg+xml,{}",
        String::from(js_sys::encode_uri_component(&file))
    ));
    Some(image)
}

pub fn new_canvas([width, height]: [u32; 2]) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement =
        leptos::prelude::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas)
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()?.map(JsCast::unchecked_into)
}
