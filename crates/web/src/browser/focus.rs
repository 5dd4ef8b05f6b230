//! Keeps the keyboard's place when the control that it has pressed is drawn again, or goes.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::listen;
use crate::reactive::{effect, task};

const CONTROLS: &str = "a, button, select";
/// Enter in a field sends its form.
const PRESSABLE: &str = "a, button, select, form input";
/// What a press changes may have to come from the server first.
const LOOKS: u32 = 200;
const LOOK_EVERY_MS: u32 = 50;

pub fn keep_place() {
    let pressed = RwSignal::new_local(None::<Element>);
    listen("keydown", move |_| {
        pressed.set(
            document().active_element().filter(|focused| focused.matches(PRESSABLE) == Ok(true)),
        );
    });
    effect(move || {
        pressed.get().map(|control| task(async { follow(control).await.unwrap_or_default() }))
    });
}

async fn follow(control: Element) -> Option<()> {
    let region = control.closest("main, dialog").ok()??;
    let section = control.closest("section").ok()?.filter(|one| region.contains(Some(one)));
    // Where each row has a "Remove", a second press must not remove another.
    let had_twins = namesakes(&region, &control).len() > 1;
    let is_dropped = || document().active_element() == document().body().map(Into::into);
    // It goes on looking, since a dialog gives the focus back to a button that may go a moment later.
    for _ in 0..LOOKS {
        TimeoutFuture::new(LOOK_EVERY_MS).await;
        if control.is_connected() || !is_dropped() {
            continue;
        }
        let namesake = namesakes(&region, &control).pop().filter(|_| !had_twins);
        let near = section.clone().inspect(|one| drop(one.set_attribute("tabindex", "-1")));
        let page = document().query_selector("main").ok()?;
        // One that has gone too cannot take the focus, and so leaves it to the next.
        for heir in [namesake, near, Some(region.clone()), page].iter().flatten() {
            if is_dropped() {
                give_without_scrolling(heir.unchecked_ref());
            }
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

/// An inert part of the page loses the focus. This gives it back when that part wakes.
pub fn keep_place_while(is_inert: impl Fn() -> bool + 'static) {
    let mut place = None;
    effect(move || {
        if is_inert() {
            place = place.take().or_else(|| document().active_element());
        } else if let Some(place) = place.take() {
            request_animation_frame(move || give_without_scrolling(place.unchecked_ref()));
        }
    });
}

/// WebKit scrolls to a focused element a moment later, so scrolling back at once would not undo it.
pub fn give_without_scrolling(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
