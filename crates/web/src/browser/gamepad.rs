//! Reading a gamepad, and working buttons and dialogs with it.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, Gamepad, GamepadButton, HtmlElement, HtmlInputElement};

const POLL_MS: u32 = 30;
/// A stick counts as pushed beyond this.
pub const PUSHED: f64 = 0.45;
const CONTROLS: &str = "a[href], button:not([tabindex='-1']), input, summary";

/// Each value is the button's index in the standard gamepad mapping.
#[derive(Clone, Copy)]
pub enum Button {
    South = 0,
    East = 1,
    West = 2,
    North = 3,
    LeftBumper = 4,
    RightBumper = 5,
    LeftTrigger = 6,
    RightTrigger = 7,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

#[derive(Clone, Copy, Default)]
pub struct Pad {
    buttons: u32,
    /// Right and down are positive.
    pub right_stick: (f64, f64),
}

impl Pad {
    /// Reads all connected gamepads as if they were one. The left stick counts as the direction
    /// buttons.
    pub fn read() -> Self {
        let mut pad = Self::default();
        let navigator = window().navigator();
        let pads =
            super::has(&navigator, "getGamepads").then(|| navigator.get_gamepads().ok()).flatten();
        for one in pads
            .into_iter()
            .flatten()
            .filter(|one| one.is_object())
            .map(JsCast::unchecked_into::<Gamepad>)
        {
            for (place, button) in (0..16).zip(one.buttons()) {
                pad.buttons |=
                    u32::from(button.unchecked_into::<GamepadButton>().pressed()) << place;
            }
            let [x, y, aim_x, aim_y] =
                [0, 1, 2, 3].map(|axis| one.axes().get(axis).as_f64().unwrap_or(0.0));
            for (push, button) in
                [(-y, Button::Up), (y, Button::Down), (-x, Button::Left), (x, Button::Right)]
            {
                pad.buttons |= u32::from(push > PUSHED) << button as u32;
            }
            if aim_x.abs().max(aim_y.abs()) > PUSHED {
                pad.right_stick = (aim_x, aim_y);
            }
        }
        pad
    }

    pub fn has(self, button: Button) -> bool {
        self.buttons >> button as u32 & 1 == 1
    }
}

/// Nothing is polled until a gamepad shows itself.
pub fn work_the_menus() {
    let polling = std::cell::OnceCell::new();
    super::listen("gamepadconnected", move |_| {
        let mut before = Pad::read();
        polling.get_or_init(|| {
            Interval::new(POLL_MS, move || {
                let now = Pad::read();
                let pressed = Pad {
                    buttons: now.buttons & !std::mem::replace(&mut before, now).buttons,
                    ..now
                };
                (pressed.buttons != 0).then(|| act(pressed));
            })
        });
    });
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Directions move the focus or change a number, South presses, East closes, and Start pauses or
/// goes on.
fn act(pressed: Pad) -> Option<()> {
    let dialog = find("dialog[open]");
    let scope: Element = dialog.clone().or_else(|| find("main"))?.into();
    let within =
        |selector| scope.query_selector(selector).ok()?.map(JsCast::unchecked_into::<HtmlElement>);
    if find("[data-phase='playing']").is_some() {
        return pressed
            .has(Button::Start)
            .then(|| find("[data-icon=pause]").map(|pause| pause.click()))?;
    }
    let all = scope.query_selector_all(CONTROLS).ok()?;
    let controls = (0..all.length())
        .filter_map(|place| all.get(place))
        .map(JsCast::unchecked_into::<HtmlElement>);
    let controls: Vec<_> = controls.filter(|control| control.offset_width() > 0).collect();
    let place = controls
        .iter()
        .position(|control| Some(&**control) == document().active_element().as_ref());
    let way = |back, on| i32::from(pressed.has(on)) - i32::from(pressed.has(back));
    let (across, down) = (way(Button::Left, Button::Right), way(Button::Up, Button::Down));
    match place.map(|place| &controls[place]) {
        // The press that ended a run must not also dismiss its results.
        _ if find("[data-guarded]").is_some() => {}
        _ if pressed.has(Button::East) => dialog.and_then(|_| within("[data-icon=close]"))?.click(),
        Some(control) if pressed.has(Button::South) => control.click(),
        _ if pressed.has(Button::South) || pressed.has(Button::Start) => {
            within(".primary")?.click()
        }
        Some(control) if across != 0 && control.has_attribute("inputmode") => {
            step(control.unchecked_ref(), across)?
        }
        _ if across + down != 0 => {
            let next = place.map_or(0, |place| {
                (place as i32 + across + down).rem_euclid(controls.len() as i32)
            });
            document().body()?.set_attribute("data-gamepad", "true").ok()?;
            controls.get(next as usize)?.focus().ok()?;
        }
        _ => {}
    }
    Some(())
}

/// A number in the thousands changes in steps of a thousand.
fn step(field: &HtmlInputElement, way: i32) -> Option<()> {
    let number: u32 = field.value().parse().unwrap_or(0);
    let size = if number.saturating_add_signed(way) >= 1000 { 1000 } else { 1 };
    field.set_value(&number.saturating_add_signed(way * size).to_string());
    field.dispatch_event(&Event::new("input").ok()?).ok().map(drop)
}
