//! The map's layers, health packs and crates.

use js_sys::Math::sin;
use recess_rules::games::blaster::airdrops::CRATE_STRENGTH;

use super::{GROUND, Moment, WIDTH};
use crate::games::blaster::start_screen::map_id;

/// From the back, each with how fast it goes by.
const LAYERS: [(&str, f64); 5] =
    [("sky", 0.0), ("far", 0.12), ("mid", 0.35), ("near", 0.7), ("ground", 1.0)];

pub(super) fn backdrop(&Moment { game, painter, .. }: &Moment, left: f64) {
    for (layer, pace) in LAYERS {
        let name = format!("{}-{layer}", map_id(game.options.map));
        // It is drawn on whole device pixels, or a seam would show between the two copies.
        let x = -((left * pace).rem_euclid(WIDTH) * painter.density).round() / painter.density;
        painter.part(&name, (x, 0.0), 0.0);
        if x < 0.0 {
            painter.part(&name, (x + WIDTH, 0.0), 0.0);
        }
    }
}

pub(super) fn pack(moment: &Moment) {
    let Some(pack) = moment.game.pack else { return };
    let ((x, y), painter, is_falling) = (moment.place(pack), moment.painter, pack.at.y > 0);
    painter.shadow((x, GROUND), 24.0);
    let sway = sin(moment.ticks() / 12.0);
    painter.at((x, y - 18.0), sway * if is_falling { 10.0 } else { 3.0 }, || {
        if is_falling {
            painter.part("parachute", (0.0, -16.0), 0.0);
        }
        painter.part("pack", (0.0, 0.0), 0.0);
    });
}

pub(super) fn cover(moment: &Moment) {
    let Some(cover) = moment.game.cover else { return };
    let ((x, y), painter) = (moment.place(cover.track), moment.painter);
    painter.shadow((x, GROUND), 38.0);
    if cover.track.at.y > 0 {
        painter.part("parachute", (x, y - 66.0), 0.0);
    }
    painter.part(
        if cover.strength * 2 > CRATE_STRENGTH { "crate" } else { "crate-cracked" },
        (x, y),
        0.0,
    );
}
