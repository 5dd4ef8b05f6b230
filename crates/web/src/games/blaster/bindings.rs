//! Which key does what, and the dialog that changes it.

use std::cell::Cell;

use leptos::prelude::*;
use recess_words::{Key, keys, t};
use web_sys::KeyboardEvent;

use crate::browser::keyboard;
use crate::browser::storage::{self, Stored};
use crate::components::{Button, dialog_button, group, words};
use crate::reactive::{bound, pressed};

/// Each action's id with its key's code.
const KEYS: Stored = Stored::for_browser("blaster.keys");
/// The page needs these for itself.
const RESERVED: [&str; 5] = ["Escape", "Tab", "Control", "Alt", "Meta"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Shoot,
    Jump,
    Crouch,
    Reload,
    AimUp,
    AimDown,
    Pause,
}

/// In the order of [`Action`], with each one's id, name and first key.
const ACTIONS: [(Action, &str, Key, &str); 9] = [
    (Action::Left, "Left", keys::blaster_left, "KeyA"),
    (Action::Right, "Right", keys::blaster_right, "KeyD"),
    (Action::Shoot, "Shoot", keys::blaster_shoot, "Space"),
    (Action::Jump, "Jump", keys::blaster_jump, "KeyE"),
    (Action::Crouch, "Crouch", keys::blaster_crouch, "KeyQ"),
    (Action::Reload, "Reload", keys::blaster_reload, "KeyR"),
    (Action::AimUp, "Aim up", keys::blaster_aim_up, "KeyW"),
    (Action::AimDown, "Aim down", keys::blaster_aim_down, "KeyS"),
    (Action::Pause, "Pause", keys::blaster_pause, "KeyP"),
];

thread_local! {
    /// A copy of [`KEYS`], which also serves a browser that refuses storage.
    static BOUND: ArcRwSignal<Vec<(String, String)>> = ArcRwSignal::new(Vec::new());
    static COPIED_AT_HANDOVER: Cell<Option<u32>> = const { Cell::new(None) };
}

impl Action {
    /// What storage, the styles and the held controls know it by.
    pub fn id(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].2.text()
    }

    fn code(self) -> String {
        let handovers = Some(untrack(storage::handovers));
        if COPIED_AT_HANDOVER.replace(handovers) != handovers {
            BOUND.with(|bound| *bound.write_untracked() = KEYS.list());
        }
        let chosen =
            BOUND.with(|bound| bound.read().iter().find(|(id, _)| id == self.id()).cloned());
        chosen.map_or(ACTIONS[self as usize].3.into(), |(_, code)| code)
    }

    /// Reactive.
    pub fn key_label(self) -> String {
        match self.code().as_str() {
            "Space" => t!(blaster_space_bar).into(),
            code => keyboard::label(code),
        }
    }
}

/// In the order of [`Action`].
pub fn key_labels() -> [String; 9] {
    ACTIONS.map(|(action, ..)| action.key_label())
}

pub fn action_of(code: &str) -> Option<Action> {
    ACTIONS.into_iter().map(|(action, ..)| action).find(|action| action.code() == code)
}

fn keep(keys: Vec<(String, String)>) {
    KEYS.write(&keys);
    BOUND.with(|bound| bound.set(keys));
}

/// An action that had the key takes this one's old key, so that none is ever left without.
fn bind(chosen: Action, code: &str) {
    let key = |(action, id, ..): (Action, &str, Key, &str)| match action.code() {
        _ if action == chosen => (id.into(), code.into()),
        own if own == code => (id.into(), chosen.code()),
        own => (id.into(), own),
    };
    keep(ACTIONS.map(key).into());
}

pub fn controls_button() -> AnyView {
    dialog_button("keyboard", t!(blaster_controls), controls)
}

fn controls() -> AnyView {
    let changing = RwSignal::new(None::<Action>);
    let row = move |(action, ..): (Action, &str, Key, &str)| {
        let is_changing = move || changing.get() == Some(action);
        let take = move |event: KeyboardEvent| {
            let code = event.code();
            if is_changing() && !event.repeat() && code != "Tab" {
                event.prevent_default();
                keyboard::learn_layout(&event);
                changing.set(None);
                if !code.is_empty() && !RESERVED.iter().any(|reserved| code.starts_with(reserved)) {
                    bind(action, &code);
                }
            }
        };
        let face =
            move || if is_changing() { t!(blaster_press_key).into() } else { action.key_label() };
        view! {
            <button
                type="button"
                class="key binding"
                aria-pressed=pressed(move || Some(is_changing()))
                on:keydown=take
                on:click=move |_| changing.set((!is_changing()).then_some(action))
                on:blur=move |_| {
                    changing.try_set(None);
                }
            >
                <span>{action.name()}</span>
                " "
                <kbd>{bound(face)}</kbd>
            </button>
        }
        .into_any()
    };
    let parts = vec![
        words("hint", t!(blaster_controls_hint)),
        group(
            "pairs",
            ACTIONS
                .map(row)
                .into_iter()
                .chain([Button::new(t!(blaster_default_keys)).on_press(|| keep(Vec::new()))])
                .collect(),
        ),
        words("hint", t!(blaster_controls_touch)),
        words("hint", t!(blaster_controls_gamepad)),
    ];
    group("stack", parts)
}
