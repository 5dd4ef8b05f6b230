//! Keys are bound by where they are, and labelled by what the player's layout prints on them.

use js_sys::{Function, Map, Promise, Reflect};
use leptos::prelude::*;
use recess_rules::games::keypad::Key;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, KeyboardEvent};

use super::storage::Stored;

/// Most browsers will not tell the layout, so it is also learnt from typing, and kept.
const LEARNT: Stored = Stored::for_device("key-labels");

thread_local! {
    static LABELS: ArcRwSignal<Vec<(String, String)>> = {
        leptos::task::spawn_local(async { ask_for_layout().await.unwrap_or_default() });
        ArcRwSignal::new(LEARNT.list())
    };
}

/// Reactive.
pub fn label(code: &str) -> String {
    let known = LABELS.with(|labels| {
        labels.read().iter().find(|(known, _)| known == code).map(|(_, label)| label.clone())
    });
    known.unwrap_or_else(|| {
        match code {
            "ArrowLeft" => "←",
            "ArrowUp" => "↑",
            "ArrowRight" => "→",
            "ArrowDown" => "↓",
            _ => code.trim_start_matches("Key").trim_start_matches("Digit"),
        }
        .into()
    })
}

pub fn learn_layout(event: &KeyboardEvent) {
    if !event.shift_key() {
        learn(event.code(), &event.key());
    }
}

fn learn(code: String, printed: &str) {
    // Every layout has the digits on its top row, whatever they give unshifted.
    let is_fixed = ["Digit", "Numpad", "Space"].iter().any(|kind| code.starts_with(kind));
    let printed = printed.to_ascii_uppercase();
    if is_fixed || printed.chars().count() != 1 || untrack(|| label(&code)) == printed {
        return;
    }
    LABELS.with(|labels| {
        let mut labels = labels.write();
        labels.retain(|(known, _)| *known != code);
        labels.push((code, printed));
        LEARNT.write(&*labels);
    });
}

async fn ask_for_layout() -> Option<()> {
    let keyboard = Reflect::get(&window().navigator(), &"keyboard".into()).ok()?;
    let ask: Function = Reflect::get(&keyboard, &"getLayoutMap".into()).ok()?.dyn_into().ok()?;
    let layout =
        JsFuture::from(ask.call0(&keyboard).ok()?.unchecked_into::<Promise>()).await.ok()?;
    layout.unchecked_into::<Map>().for_each(&mut |printed, code| {
        if let (Some(code), Some(printed)) = (code.as_string(), printed.as_string()) {
            learn(code, &printed);
        }
    });
    Some(())
}

/// Whether a key was pressed on or inside an element that the selector picks.
pub fn is_pressed_in(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// A finger that slips off a game's keys must not reach the browser. Firefox, for one, opens its
/// find bar at `/` or `'`, and then takes every key that follows.
pub fn keep_stray_keys_in_games() {
    super::listen("keydown", |event| {
        // A browser that fills in a form sends an event of this name with no key.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_shortcut = (event.ctrl_key() || event.meta_key() || event.alt_key())
            && !event.get_modifier_state("AltGraph");
        let key = event.key();
        let is_wanted = is_pressed_in(event, "input, textarea, select, dialog")
            || (key == " " && is_pressed_in(event, "button, summary, [tabindex='0']"));
        let in_play = ".match:not(.is-over):not([data-phase='over'])";
        if key.chars().count() == 1
            && !is_shortcut
            && !is_wanted
            && document().query_selector(in_play).is_ok_and(|game| game.is_some())
        {
            event.prevent_default();
        }
    });
}

/// The same with NumLock on or off, from the top row, and whatever the decimal key prints.
pub fn numpad_key(event: &KeyboardEvent) -> Option<Key> {
    let code = event.code();
    match code.strip_prefix("Numpad").or(code.strip_prefix("Digit")) {
        Some("Decimal" | "Comma") => Some(Key::Point),
        // This lets a typist correct an entry without leaving the numpad.
        Some("Subtract") => Some(Key::Backspace),
        Some(digit) if digit.len() == 1 => Key::named(digit),
        _ => Key::named(&event.key().to_ascii_lowercase()),
    }
}
