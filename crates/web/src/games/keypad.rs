//! The numpad on the screen, and typing on a real one.

use std::rc::Rc;

use leptos::prelude::*;
use recess_rules::games::keypad::Key;
use recess_words::t;
use web_sys::KeyboardEvent;

use crate::browser::keyboard::numpad_key;
use crate::components::{group, icon};
use crate::reactive::bound;
use crate::tick_ui::{TickController, tap_target};

/// In the order that they are laid out.
pub fn keys() -> impl Iterator<Item = Key> {
    "7 8 9 backspace 4 5 6 enter 1 2 3 0 .".split(' ').filter_map(Key::named)
}

pub fn face(key: Key) -> AnyView {
    key.character().map_or_else(|| icon(&key.name()), |character| character.to_string().into_any())
}

fn spoken_name(key: Key) -> String {
    match key {
        Key::Enter => t!(keypad_enter).into(),
        Key::Backspace => t!(keypad_backspace).into(),
        Key::Digit(_) | Key::Point => key.name(),
    }
}

/// `press` is given the key and the time.
pub fn keypad(
    controller: TickController,
    has_key: fn(Key) -> bool,
    press: impl Fn(Key, f64) + 'static,
) -> AnyView {
    let press: Rc<dyn Fn(Key, f64)> = Rc::new(press);
    let button = |key: Key| {
        let press = press.clone();
        let names = (key.name(), bound(move || spoken_name(key)));
        tap_target(
            controller,
            "pad-key",
            names,
            face(key),
            Box::new(move |at_ms| press(key, at_ms)),
        )
    };
    group("keypad", keys().filter(|&key| has_key(key)).map(button).collect())
}

/// Presses the key behind a keyboard event, unless it is a repeat. Returns whether there is one.
pub fn type_key(
    controller: TickController,
    event: &KeyboardEvent,
    press: impl Fn(Key, f64),
) -> bool {
    let Some(key) = numpad_key(event) else { return false };
    if !event.repeat() {
        controller.held.press(event.code(), key.name());
        press(key, event.time_stamp());
    }
    true
}
