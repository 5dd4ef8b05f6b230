//! From keys, pointers, fingers and gamepads to the game's inputs.

use std::f64::consts::TAU;

use js_sys::Math::atan2;
use leptos::prelude::*;
use recess_rules::games::blaster::geometry::FULL_TURN;
use recess_rules::games::blaster::hero::SHOULDER;
use recess_rules::games::blaster::{Blaster, Controls, Input};
use web_sys::{KeyboardEvent, PointerEvent};

use super::bindings::{Action, action_of};
use super::draw::{self, on_screen};
use super::{aim_stick, upgrades};
use crate::browser::gamepad::{Button, Pad};
use crate::browser::listen;
use crate::components::{group, icon};
use crate::reactive::bound;
use crate::tick_ui::{Phase, Play, tap_target};

/// Keeps a recording small, and within the pace that the rules allow.
const TICKS_PER_AIM: u32 = 2;
/// In half degrees for each tick.
const KEY_AIM_SPEED: i32 = 1;

#[derive(Default)]
pub struct InputState {
    /// In the view's pixels, while it is what aims.
    pub pointer: Option<(f64, f64)>,
    /// Of the aim stick, while it is held.
    pub tilt: (f64, f64),
    aim: u16,
    aimed_at: Option<u32>,
    turned_at: u32,
    was_jumping: bool,
    was_reloading: bool,
}

pub fn key(play: Play<Blaster>, event: &KeyboardEvent) -> bool {
    if play.controller.phase.get_untracked() != Phase::Playing {
        let skips = event.code() != "Tab" && !event.repeat();
        play.notes.write().is_intro_over |= skips;
        return skips;
    }
    let code = event.code();
    let digit = code
        .strip_prefix("Digit")
        .or(code.strip_prefix("Numpad"))
        .and_then(|digit| digit.parse::<u8>().ok());
    if digit
        .and_then(|digit| digit.checked_sub(1))
        .is_some_and(|place| upgrades::pick(play, place, event.time_stamp()))
    {
        return true;
    }
    let Some(action) = action_of(&event.code()).filter(|&action| action != Action::Pause) else {
        return false;
    };
    play.controller.held.press(event.code(), action.id().into());
    send(play, event.time_stamp());
    true
}

/// A release counts from the time of its event, not of the next frame. The controller has already
/// seen it.
pub fn follow_releases(play: Play<Blaster>) {
    for release in ["keyup", "pointerup"] {
        listen(release, move |event| send(play, event.time_stamp()));
    }
}

/// From a way on the screen.
fn aim_along(right: f64, down: f64) -> u16 {
    (atan2(-down, right / draw::squeeze()) / TAU * f64::from(FULL_TURN))
        .round()
        .rem_euclid(FULL_TURN.into()) as u16
}

/// For a player with no pointer.
pub fn turn_the_arm(play: Play<Blaster>) {
    let way = i32::from(play.controller.held.has(Action::AimUp.id()))
        - i32::from(play.controller.held.has(Action::AimDown.id()));
    let (now, hands) = (play.see(|game| game.now), &mut play.notes.write_untracked().hands);
    let ticks = (now - std::mem::replace(&mut hands.turned_at, now)) as i32;
    if way != 0 {
        hands.pointer = None;
        hands.aim = (i32::from(hands.aim) + way * ticks * KEY_AIM_SPEED)
            .rem_euclid(FULL_TURN.into()) as u16;
    }
}

/// Sends whatever has changed. It is called on each frame, press and release, so no tap is too
/// quick.
pub fn send(play: Play<Blaster>, at_ms: f64) {
    let pad = Pad::read();
    let is_down = |action: Action, buttons: &[Button]| {
        play.controller.held.has(action.id()) || buttons.iter().any(|&button| pad.has(button))
    };
    let (now, controls, shoulder) = play.see(|game| {
        (game.now, game.hero.controls, on_screen(game.hero.track.at + SHOULDER - game.view.at))
    });
    let holds_stick = play.controller.held.has(aim_stick::CONTROL);
    let mut wanted = Controls {
        walk: i8::from(is_down(Action::Right, &[Button::Right]))
            - i8::from(is_down(Action::Left, &[Button::Left])),
        fire: holds_stick || is_down(Action::Shoot, &[Button::RightTrigger, Button::RightBumper]),
        crouch: is_down(Action::Crouch, &[Button::East, Button::LeftTrigger, Button::Down]),
        aim: controls.aim,
    };
    let (jumps, reloads) = (
        is_down(Action::Jump, &[Button::South, Button::LeftBumper]),
        is_down(Action::Reload, &[Button::West]),
    );
    let presses = {
        let hands = &mut play.notes.write_untracked().hands;
        if pad.right_stick != (0.0, 0.0) {
            (hands.pointer, hands.aim) = (None, aim_along(pad.right_stick.0, pad.right_stick.1));
        } else if holds_stick {
            let (right, down) = play.see(|game| aim_stick::direction(game, hands.tilt));
            (hands.pointer, hands.aim) = (None, aim_along(right, down));
        } else if let Some((x, y)) = hands.pointer {
            hands.aim = aim_along(x - shoulder.0, y - shoulder.1);
        }
        let is_due = hands.aimed_at.is_none_or(|last| now >= last + TICKS_PER_AIM)
            || (wanted.fire && !controls.fire);
        if is_due && hands.aim != controls.aim {
            (wanted.aim, hands.aimed_at) = (hands.aim, Some(now));
        }
        [
            (!std::mem::replace(&mut hands.was_jumping, jumps) && jumps).then_some(Input::Jump),
            (!std::mem::replace(&mut hands.was_reloading, reloads) && reloads)
                .then_some(Input::Reload),
        ]
    };
    for input in presses.into_iter().flatten().chain(controls.changes_to(wanted)) {
        play.input(input, at_ms);
    }
    // These three lie from left to right, as the offers do.
    if let Some(place) =
        [Button::West, Button::North, Button::East].into_iter().position(|button| pad.has(button))
    {
        upgrades::pick(play, place as u8, at_ms);
    }
}

fn point(play: Play<Blaster>, event: &PointerEvent) {
    play.notes.write_untracked().hands.pointer =
        draw::in_view(event.client_x().into(), event.client_y().into());
}

/// A press on the field aims and shoots.
pub fn press_field(play: Play<Blaster>, event: &PointerEvent) {
    if play.controller.phase.get_untracked() != Phase::Playing {
        play.notes.write().is_intro_over = true;
    } else if event.button() == 0 {
        point(play, event);
        play.controller.held.press(event.pointer_id().to_string(), Action::Shoot.id().into());
        send(play, event.time_stamp());
    }
}

/// A mouse aims from anywhere. A finger aims if it came down on the field, or else slides over the
/// pad.
pub fn follow_pointers(play: Play<Blaster>) {
    listen("pointermove", move |event| {
        let event: &PointerEvent = wasm_bindgen::JsCast::unchecked_ref(&event);
        let holder = event.pointer_id().to_string();
        match play.controller.held.held_by(&holder) {
            None if event.pointer_type() != "mouse" => {}
            Some(control) if control == aim_stick::CONTROL => {
                aim_stick::tilt(play, event).unwrap_or_default()
            }
            Some(control) if control != Action::Shoot.id() => {
                let under =
                    document().element_from_point(event.client_x() as f32, event.client_y() as f32);
                if let Some(control) = under.and_then(|under| {
                    under.closest("[data-control]").ok()??.get_attribute("data-control")
                }) {
                    play.controller.held.press(holder, control);
                }
            }
            _ => point(play, event),
        }
    });
}

pub fn touch_pad(play: Play<Blaster>) -> AnyView {
    let button = |action: Action| {
        let names = (action.id().into(), bound(move || action.name().to_owned()));
        let is_worded = matches!(action, Action::Jump | Action::Crouch | Action::Reload);
        let face = if is_worded { action.name().into_any() } else { icon("arrow") };
        tap_target(
            play.controller,
            "thumb-key",
            names,
            face,
            Box::new(move |at_ms| send(play, at_ms)),
        )
    };
    let arrows = [Action::Jump, Action::Left, Action::Right, Action::Crouch];
    group(
        "touch-controls",
        vec![
            group("thumb-pad", arrows.map(button).into()),
            group(
                "gun-pad",
                vec![
                    button(Action::Reload),
                    aim_stick::stick(play, Box::new(move |at_ms| send(play, at_ms))),
                ],
            ),
        ],
    )
}
