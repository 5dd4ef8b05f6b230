//! Keeps the second tap of a double tap from pressing something that the first has brought up.
//!
//! When the control that was pressed gives way to something else, an unseen shield covers that spot
//! for a moment. A control that stays can be pressed as fast as anyone likes, and so can the rest
//! of the page. `styles/double_tap.css` sizes the shield, times it, and keeps it out of a game in
//! play.

use std::cell::RefCell;

use leptos::prelude::{document, window_event_listener_untyped};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, HtmlElement, MouseEvent, MutationObserverInit};

use super::time::now_ms;

/// A control that appears later than this after a press cannot be hit by a double tap.
const SECOND_TAP_WITHIN_MS: f64 = 500.0;
/// A control shifts a little as it is pressed, and a finger may land just beside it.
const SLACK_PX: f64 = 12.0;
const SHIELD: &str = "tap-shield";

thread_local! {
    static LAST_PRESS: RefCell<Option<Press>> = const { RefCell::new(None) };
}

struct Press {
    control: Element,
    meaning: Option<String>,
    x: f64,
    y: f64,
    at_ms: f64,
    /// The page or dialog that has been given a shield for it.
    shielded: Option<Element>,
}

pub fn guard() -> Option<()> {
    let observer = super::observer(|_, observer| {
        let mut press =
            LAST_PRESS.take().filter(|press| now_ms() - press.at_ms < SECOND_TAP_WITHIN_MS);
        match &mut press {
            Some(press) => press.shield_if_replaced().unwrap_or_default(),
            None => observer.disconnect(),
        }
        LAST_PRESS.set(press);
    })?;
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_character_data(true);
    options.set_attribute_filter(&js_sys::Array::of2(&"open".into(), &"inert".into()));
    options.set_subtree(true);
    let body = document().body()?;
    // A dialog's backdrop acts on `pointerdown`, and everything else on `click`.
    for (name, controls) in [("pointerdown", "dialog"), ("click", "a, button, label, summary")] {
        let (observer, options, page) = (observer.clone(), options.clone(), body.clone());
        let hear = Closure::<dyn Fn(MouseEvent)>::new(move |event| {
            if let Some(press) = Press::of(&event, controls) {
                LAST_PRESS.set(Some(press));
                let _ = observer.observe_with_options(&page, &options);
            } else if name == "pointerdown" {
                // A finger that has come down on something else means it, and a shield that went up
                // now would take the end of its tap.
                let target = event.target().map(JsCast::unchecked_into);
                LAST_PRESS
                    .set(LAST_PRESS.take().filter(|last| last.control.contains(target.as_ref())));
            }
        });
        // It listens in the capture phase, to see the control before the press has changed it.
        let hear = hear.into_js_value();
        body.add_event_listener_with_callback_and_bool(name, hear.unchecked_ref(), true).ok()?;
    }
    // Otherwise the tap would still take the focus away, or select a word.
    window_event_listener_untyped("mousedown", |event| {
        if shield_of(&event).is_some() {
            event.prevent_default();
        }
    });
    window_event_listener_untyped("animationend", |event| {
        if let Some(shield) = shield_of(&event) {
            shield.remove();
        }
    });
    Some(())
}

fn shield_of(event: &Event) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    (target.get_attribute("class")? == SHIELD).then_some(target)
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

/// Leptos may reuse an element for a different button, so the text is compared as well.
/// A key or a round button whose face changes, such as a replay's speed, is still the same one.
fn meaning(control: &Element) -> Option<String> {
    closest(control, "li, tr").or_else(|| closest(control, ".button"))?.text_content()
}

impl Press {
    fn of(event: &MouseEvent, controls: &str) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let control = closest(&target, controls)?;
        // A click whose `detail` is 0 comes from a keyboard, a gamepad or a screen reader.
        let is_press =
            if event.type_() == "click" { event.detail() > 0 } else { control == target };
        let (x, y) = (event.client_x().into(), event.client_y().into());
        let (meaning, at_ms) = (meaning(&control), now_ms());
        is_press.then_some(Self { control, meaning, x, y, at_ms, shielded: None })
    }

    fn is_still_there(&self, dialog_on_top: Option<&Element>) -> bool {
        let place = self.control.get_bounding_client_rect();
        place.width() > 0.0
            && (place.left() - SLACK_PX..place.right() + SLACK_PX).contains(&self.x)
            && (place.top() - SLACK_PX..place.bottom() + SLACK_PX).contains(&self.y)
            && closest(&self.control, "dialog").as_ref() == dialog_on_top
            && closest(&self.control, "[inert]").is_none()
            && meaning(&self.control) == self.meaning
    }

    fn shield_if_replaced(&mut self) -> Option<()> {
        let under_finger = document().element_from_point(self.x as f32, self.y as f32)?;
        let dialog = closest(&under_finger, "dialog");
        // Nothing outside an open dialog can lie over it.
        let holder = dialog.clone().or_else(|| document().body().map(Into::into))?;
        if self.shielded.as_ref() == Some(&holder) || self.is_still_there(dialog.as_ref()) {
            return None;
        }
        let shield: HtmlElement = document().create_element("div").ok()?.unchecked_into();
        shield.set_class_name(SHIELD);
        let spot = format!("{}px {}px", self.x as i32, self.y as i32);
        shield.style().set_property("--spot", &spot).ok()?;
        holder.append_child(&shield).ok()?;
        self.shielded = Some(holder);
        Some(())
    }
}
