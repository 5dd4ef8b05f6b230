//! Keeps the keyboard's place when the control that it is on is drawn again, or goes.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::listen;
use crate::reactive::{effect, task};

const CONTROLS: &str = "a, button, select, input, summary";
/// A field has no text of its own by which to know it again.
const NAMED_CONTROLS: &str = "a, button, select, summary";
/// What a press changes may have to come from the server first.
const LOOKS: u32 = 200;
const LOOK_EVERY_MS: u32 = 50;

pub fn keep_place() {
    let latest = RwSignal::new_local(None::<Element>);
    let note = move || {
        latest.set(document().active_element().filter(|one| one.matches(CONTROLS) == Ok(true)));
    };
    listen("keydown", move |_| note());
    listen("keyup", move |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Tab") {
            note();
        }
    });
    effect(move || {
        latest.get().map(|control| task(async { follow(control).await.unwrap_or_default() }))
    });
}

async fn follow(control: Element) -> Option<()> {
    let region = control.closest("main, dialog").ok()??;
    let around = |tags| control.closest(tags).ok()?.filter(|one| region.contains(Some(one)));
    let (list, section) = (around("ul, ol, tbody"), around("section, details"));
    // A second press must not remove another row, nor make the next player's move.
    let is_unique = namesakes(&region, &control).len() < 2 && around("[data-passes-on]").is_none();
    let row_count = || list.as_ref().map(Element::child_element_count);
    let has_focus = |one: &Element| document().active_element().as_ref() == Some(one);
    let is_dropped =
        || has_focus(&control) || document().body().is_some_and(|body| has_focus(&body));
    let (mut rows, mut looks_left) = (row_count(), LOOKS);
    // It goes on looking, since a dialog gives the focus back to a button that may go a moment later.
    while looks_left > 0 {
        TimeoutFuture::new(LOOK_EVERY_MS).await;
        looks_left = if has_focus(&control) { LOOKS } else { looks_left - 1 };
        // When a row goes, Leptos hands its elements to the next, so the control is now another's.
        let has_lost_row = row_count() < std::mem::replace(&mut rows, row_count());
        if control.is_connected() && !has_lost_row || !is_dropped() {
            continue;
        }
        let namesake = namesakes(&region, &control).pop().filter(|_| is_unique);
        for near in list.iter().chain(&section) {
            let _ = near.set_attribute("tabindex", "-1");
        }
        let page = document().query_selector("main").ok()?;
        // One that has gone too cannot take the focus, and so leaves it to the next.
        for heir in [namesake, list.clone(), section.clone(), Some(region.clone()), page] {
            if let Some(heir) = heir.filter(|_| is_dropped()) {
                give_without_scrolling(heir.unchecked_ref());
            }
        }
    }
    None
}

fn namesakes(region: &Element, control: &Element) -> Vec<Element> {
    let label = |one: &Element| one.get_attribute("aria-label").or_else(|| one.text_content());
    let Ok(all) = region.query_selector_all(NAMED_CONTROLS) else { return Vec::new() };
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
