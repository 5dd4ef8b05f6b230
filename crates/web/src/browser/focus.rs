//! Keeps the keyboard's place when the control that it has pressed is drawn again, or goes.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::listen;
use crate::reactive::{effect, task};

const CONTROLS: &str = "a, button, select";
/// What a press changes may have to come from the server first.
const LOOKS: u32 = 60;
const LOOK_EVERY_MS: u32 = 50;

pub fn keep_place() {
    let pressed = RwSignal::new_local(None::<Element>);
    listen("keydown", move |_| {
        pressed.set(
            document().active_element().filter(|focused| focused.matches(CONTROLS) == Ok(true)),
        );
    });
    effect(move || {
        pressed.get().map(|control| task(async { follow(control).await.unwrap_or_default() }))
    });
}

async fn follow(control: Element) -> Option<()> {
    // The focus is kept only within one page or dialog. A new page sets its own.
    let region = control.closest("main, dialog").ok()??;
    let section = control.closest("section").ok()?.filter(|one| region.contains(Some(one)));
    // Where each row has a "Remove", a second press must not remove another.
    let had_twins = namesakes(&region, &control).len() > 1;
    for _ in 0..LOOKS {
        TimeoutFuture::new(LOOK_EVERY_MS).await;
        if !control.is_connected() {
            let is_dropped = document().active_element() == document().body().map(Into::into);
            let near = section.filter(|one| one.is_connected());
            let near = near.inspect(|one| drop(one.set_attribute("tabindex", "-1")));
            let heir = namesakes(&region, &control).pop().filter(|_| !had_twins);
            let heir = heir.or(near).unwrap_or(region);
            return heir.dyn_into::<HtmlElement>().ok().filter(|_| is_dropped)?.focus().ok();
        }
    }
    None
}

fn namesakes(region: &Element, control: &Element) -> Vec<Element> {
    let label = |one: &Element| one.get_attribute("aria-label").or_else(|| one.text_content());
    let Ok(all) = region.query_selector_all(CONTROLS) else { return Vec::new() };
    let all = (0..all.length()).filter_map(|place| all.item(place)?.dyn_into().ok());
    all.filter(|other| label(other) == label(control)).collect()
}

/// WebKit scrolls to a focused element a moment later, so scrolling back at once would not undo it.
pub fn give_without_scrolling(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
