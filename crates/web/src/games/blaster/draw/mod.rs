//! One frame of the world, drawn between two ticks at the screen's own density.
//! It uses the browser's trigonometry, since Rust's own would add 3 KB to the download.

mod bosses;
mod bullets;
mod enemies;
mod hero;
mod painter;
mod parts;
mod rig;
mod scenery;
mod sparks;
mod warnings;

use std::cell::Cell;

use leptos::prelude::*;
use recess_rules::games::blaster::geometry::{PX, Point, Track, VIEW_TOP, VIEW_WIDTH};
use recess_rules::games::blaster::{Act, Blaster, Kind};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use js_sys::Math::{atan2, cos, sin};
use painter::Painter;

use super::start_screen::map_id;
use crate::browser::time::now_ms;
use crate::tick_ui::Play;

pub const CANVAS_ID: &str = "world";
const WIDTH: f64 = (VIEW_WIDTH / PX) as f64;
const HEIGHT: f64 = WIDTH * 9.0 / 16.0;
const GROUND: f64 = (VIEW_TOP / PX) as f64;
/// A 4K screen's height.
const MOST_DOTS_DOWN: f64 = 2160.0;

thread_local! {
    static SQUEEZE: Cell<f64> = const { Cell::new(1.0) };
}

/// On an upright phone the canvas is narrower than the world. Distances across are multiplied by this, but
/// figures keep their shape, so they are larger and all of the world is still in view.
pub fn squeeze() -> f64 {
    SQUEEZE.get()
}

/// The angle on the screen of a way in the world, in degrees clockwise.
fn slant(right: f64, up: f64) -> f64 {
    atan2(-up, right * squeeze()).to_degrees()
}

/// In pixels, with `y` going down from the top of the view.
pub fn on_screen(point: Point) -> (f64, f64) {
    (f64::from(point.x) / f64::from(PX) * squeeze(), GROUND - f64::from(point.y) / f64::from(PX))
}

pub fn part_prefix(kind: Kind) -> &'static str {
    ["trooper", "sniper", "roller", "buzzard", "lobber", "crab", "baron", "boiler"][kind as usize]
}

pub fn portrait(kind: Kind) -> &'static str {
    [
        "blaster/trooper-head",
        "blaster/sniper-head",
        "blaster/roller-walk",
        "blaster/buzzard-body",
        "blaster/lobber-body",
        "blaster/crab-head",
        "blaster/baron-head",
        "blaster/boiler-head",
    ][kind as usize]
}

/// The game at an instant between its last two ticks.
struct Moment<'a> {
    game: &'a Blaster,
    painter: &'a Painter<'a>,
    fraction: f64,
}

impl Moment<'_> {
    fn place(&self, track: Track) -> (f64, f64) {
        let ((x0, y0), (x1, y1)) = (on_screen(track.was), on_screen(track.at));
        (x0 + (x1 - x0) * self.fraction, y0 + (y1 - y0) * self.fraction)
    }

    fn ticks(&self) -> f64 {
        f64::from(self.game.now) + self.fraction
    }

    /// Falls from 1 to 0 in so many ticks after something happened.
    fn fading(&self, since: Option<u32>, ticks: f64) -> f64 {
        since.map_or(0.0, |since| (1.0 - (self.ticks() - f64::from(since)) / ticks).max(0.0))
    }
}

fn canvas() -> Option<HtmlCanvasElement> {
    document().get_element_by_id(CANVAS_ID).map(JsCast::unchecked_into)
}

/// From a place in the window to one in the view.
pub fn in_view(x: f64, y: f64) -> Option<(f64, f64)> {
    let bounds = canvas()?.get_bounding_client_rect();
    Some((
        (x - bounds.left()) * HEIGHT / bounds.height(),
        (y - bounds.top()) * HEIGHT / bounds.height(),
    ))
}

/// Reactive.
pub fn has_art(play: Play<Blaster>) -> bool {
    parts::are_ready(map_id(untrack(|| play.see(|game| game.options.map))))
}

/// Measures the canvas again and draws, unless the page has been left.
pub fn refit(play: Play<Blaster>) {
    if !play.notes.is_disposed() {
        play.notes.write_untracked().canvas_size_px = None;
        frame(play, 1.0);
    }
}

pub fn frame(play: Play<Blaster>, fraction: f64) {
    let (Some(canvas), now_ms) = (canvas(), now_ms()) else { return };
    let notes = &mut *play.notes.write_untracked();
    if notes.effects.is_frozen(now_ms) {
        return;
    }
    let (width_px, height_px) = *notes.canvas_size_px.get_or_insert_with(|| {
        let bounds = canvas.get_bounding_client_rect();
        (bounds.width(), bounds.height().max(1.0))
    });
    SQUEEZE.set((width_px / height_px * HEIGHT / WIDTH).clamp(0.5, 1.0));
    let dots_down = (height_px * window().device_pixel_ratio()).round().clamp(1.0, MOST_DOTS_DOWN);
    let density = dots_down / HEIGHT;
    let size = [(WIDTH * squeeze() * density).round() as u32, dots_down as u32];
    if [canvas.width(), canvas.height()] != size {
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
    }
    notes.effects.particles.retain(|particle| now_ms < particle.born_ms + particle.life_ms);
    play.see(|game| {
        parts::with(map_id(game.options.map), density, |parts| {
            let painter = &Painter::new(&canvas, parts, density)?;
            // Nothing moves while the hero is down, so there is nothing to draw between.
            let moment = Moment {
                game,
                painter,
                fraction: if game.act == Act::Fallen { 1.0 } else { fraction },
            };
            let (left, jolt) = (moment.place(game.view).0, notes.effects.shaking(now_ms));
            scenery::backdrop(&moment, left);
            painter.at(
                (-left + jolt * sin(now_ms / 11.0), jolt * cos(now_ms / 7.0) / 2.0),
                0.0,
                || {
                    scenery::pack(&moment);
                    scenery::cover(&moment);
                    warnings::draw(&moment, left);
                    game.enemies.iter().for_each(|enemy| enemies::draw(&moment, enemy));
                    hero::draw(&moment);
                    bullets::draw(&moment);
                    sparks::draw(painter, &notes.effects.particles, now_ms);
                },
            );
            notes.hands.pointer.map(|pointer| hero::sights(painter, pointer))
        });
    });
}
