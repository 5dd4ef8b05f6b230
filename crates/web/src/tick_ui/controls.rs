//! The keyboard, taps, and what is being held down.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::{Phase, Start, TickController};
use crate::browser::{keyboard, listen};

/// The controls that are down, each with the key or pointer that holds it.
#[derive(Clone, Copy, Default)]
pub struct Held(RwSignal<Vec<(String, String)>>);

impl Held {
    /// Reactive.
    pub fn has(self, control: &str) -> bool {
        self.0.read().iter().any(|(_, held)| held == control)
    }

    pub fn held_by(self, holder: &str) -> Option<String> {
        self.0
            .read_untracked()
            .iter()
            .find(|(other, _)| other == holder)
            .map(|(_, control)| control.clone())
    }

    /// `holder` is a key's code or a pointer's id. It lets go of anything else.
    pub fn press(self, holder: String, control: String) {
        self.release(&holder);
        self.0.write().push((holder, control));
    }

    fn release(self, holder: &str) {
        self.0.write().retain(|(other, _)| other != holder);
    }

    pub(super) fn release_all(self) {
        self.0.write().clear();
    }
}

/// A button that acts as it goes down, once for each tap, and is held under `control` until let go.
/// `press` is given the event's time.
pub fn tap_target(
    controller: TickController,
    class: &'static str,
    (control, label): (String, Box<dyn FnMut() -> String + Send>),
    contents: AnyView,
    press: Box<dyn Fn(f64)>,
) -> AnyView {
    let press: std::rc::Rc<dyn Fn(f64)> = press.into();
    let (tap, held, name) = (press.clone(), control.clone(), control.clone());
    let down = move |event: PointerEvent| {
        if event.button() == 0 {
            controller.held.press(event.pointer_id().to_string(), control.clone());
            tap(event.time_stamp());
        }
    };
    // A screen reader clicks with no pointer.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            press(event.time_stamp());
        }
    };
    view! {
        <button
            type="button"
            class=class
            tabindex="-1"
            data-control=name
            aria-label=label
            data-held=crate::reactive::flag(move || controller.held.has(&held))
            on:pointerdown=down
            on:click=click
        >
            {contents}
        </button>
    }
    .into_any()
}

pub(super) fn listen_for(controller: TickController) {
    listen("keydown", move |event| key_down(controller, event.unchecked_ref()));
    listen("keyup", move |event| {
        controller.held.release(&event.unchecked_ref::<KeyboardEvent>().code())
    });
    listen("pointerup", move |event| {
        controller.held.release(&event.unchecked_ref::<PointerEvent>().pointer_id().to_string());
    });
    listen("pointercancel", move |_| controller.held.release_all());
    listen("blur", move |_| controller.pause());
    listen("visibilitychange", move |_| {
        if document().hidden() {
            controller.pause();
        }
    });
}

fn key_down(controller: TickController, event: &KeyboardEvent) {
    let is_in = |selector| keyboard::is_pressed_in(event, selector);
    if event.ctrl_key() || event.meta_key() || event.alt_key() || is_in("input, dialog") {
        return;
    }
    keyboard::learn_layout(event);
    let (code, is_new) = (event.code(), !event.repeat());
    let is_enter = matches!(code.as_str(), "Enter" | "NumpadEnter");
    let presses = is_enter || code == "Space";
    let toggles_pause = code == "Escape" || (controller.screen.is_pause_key)(&code);
    let act = |action: &dyn Fn()| {
        if is_new {
            action();
        }
        true
    };
    let is_stray = || {
        controller.ending.write_value().as_mut().is_some_and(|ending| ending.guard.swallows(event))
    };
    let is_taken = match controller.phase.get_untracked() {
        // Its button has the focus, unless the player has moved that.
        _ if controller.is_briefing.get_untracked() => {
            presses && !is_in("a, button") && act(&|| controller.end_briefing())
        }
        Phase::Playing => {
            controller.drive(|driver| driver.key(event))
                || (toggles_pause && act(&|| controller.pause()))
        }
        // A hand that is still typing must neither scroll the results nor dismiss them.
        Phase::Finishing => is_stray() || presses,
        Phase::Over if is_stray() => true,
        // A key that is still down from the game must not press the button that has the focus.
        _ if presses && is_in("a, button:not([tabindex]), summary") => !is_new,
        Phase::Paused => (presses || toggles_pause) && act(&|| controller.resume()),
        Phase::Dealing | Phase::Ready if presses && controller.screen.start == Start::Button => {
            act(&|| controller.start(event.time_stamp()))
        }
        Phase::Dealing | Phase::Ready => controller.drive(|driver| driver.key(event)),
        // Space shoots, and would scroll the score away.
        Phase::Over => code == "Space" || (is_enter && act(&|| controller.again())),
    };
    if is_taken {
        event.prevent_default();
    }
}
