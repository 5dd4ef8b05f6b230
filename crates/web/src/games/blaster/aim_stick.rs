//! The stick that a right thumb holds to shoot, and tilts to aim.

use leptos::prelude::*;
use recess_page_logic::aim_help;
use recess_rules::games::blaster::Blaster;
use recess_rules::games::blaster::geometry::{Point, VIEW_WIDTH};
use recess_rules::games::blaster::hero::SHOULDER;
use recess_words::t;
use web_sys::PointerEvent;

use super::draw::on_screen;
use crate::reactive::{bound, memo};
use crate::tick_ui::{Play, tap_target};

pub const CONTROL: &str = "aim-stick";

/// `press` is given the event's time.
pub fn stick(play: Play<Blaster>, press: Box<dyn Fn(f64)>) -> AnyView {
    let knob_at = memo(move || {
        let (right, down) = if play.controller.held.has(CONTROL) {
            play.notes.read().hands.tilt
        } else {
            (0.0, 0.0)
        };
        format!("{}% {}%", (right * 60.0) as i32, (down * 60.0) as i32)
    });
    let knob =
        view! { <i style=("translate", bound(move || knob_at.get()))>{t!(blaster_shoot)}</i> };
    let button = tap_target(
        play.controller,
        "aim-stick",
        (CONTROL.into(), bound(|| t!(blaster_aim_stick).to_owned())),
        knob.into_any(),
        press,
    );
    view! {
        <div
            class="contents"
            on:pointerdown:capture=move |event: PointerEvent| tilt(play, &event).unwrap_or_default()
        >
            {button}
        </div>
    }
    .into_any()
}

/// Notes how far the thumb is from the stick's middle, where its rim is 1.
pub fn tilt(play: Play<Blaster>, thumb: &PointerEvent) -> Option<()> {
    let rim = document().query_selector(".aim-stick").ok()??.get_bounding_client_rect();
    let radius = rim.width() / 2.0;
    let (right, down) = (
        f64::from(thumb.client_x()) - rim.left() - radius,
        f64::from(thumb.client_y()) - rim.top() - radius,
    );
    let length = right.hypot(down).max(radius);
    play.notes.write().hands.tilt = (right / length, down / length);
    Some(())
}

/// The way to shoot, on the screen.
pub fn direction(game: &Blaster, tilt: (f64, f64)) -> (f64, f64) {
    let shoulder = on_screen(game.hero.track.at + SHOULDER);
    let way_to =
        |target: Point| (on_screen(target).0 - shoulder.0, on_screen(target).1 - shoulder.1);
    let in_view = game
        .enemies
        .iter()
        .filter(|enemy| enemy.track.at.x < game.view.at.x + VIEW_WIDTH)
        .map(|enemy| enemy.figure());
    let targets = Vec::from_iter(in_view.map(|figure| aim_help::Target {
        head: way_to(figure.head.centre),
        body: way_to(figure.body.centre),
    }));
    aim_help::helped(tilt, &targets)
}
