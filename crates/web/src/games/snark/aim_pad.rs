//! Large buttons that nudge a finger's aim and fire, for a swamp whose squares are small.

use leptos::prelude::*;
use recess_rules::games::snark::Square;
use recess_words::t;

use super::swamp::Swamp;
use super::words;
use crate::components::{Button, group, icon_button};
use crate::reactive::{live, memo};

pub fn pad(swamp: Swamp) -> AnyView {
    let size = memo(move || {
        let is_aiming = swamp.is_fiddly.get() && !swamp.is_marking.get();
        swamp
            .hunt
            .read()
            .as_ref()
            .filter(|hunt| is_aiming && hunt.outcome.is_none() && hunt.watched.is_none())
            .map(|hunt| hunt.view.size)
    });
    live(move || {
        let last = size.get()? - 1;
        let nudge = |(label, down, right): (&'static str, i8, i8)| {
            let moved = move |Square { row, col }| Square {
                row: row.saturating_add_signed(down).min(last),
                col: col.saturating_add_signed(right).min(last),
            };
            icon_button(label, "arrow", move || swamp.aim.set(swamp.aim.get().map(moved)))
        };
        let fire = move || {
            let aim = swamp.aim.get()?;
            let button = Button::primary(t!(snark_search_square, square = words::square(aim)))
                .off_when(move || !swamp.is_open(aim));
            Some(button.on_press(move || swamp.fire(aim)))
        };
        let nudges = [
            (t!(snark_aim_left), 0, -1),
            (t!(snark_aim_up), -1, 0),
            (t!(snark_aim_down), 1, 0),
            (t!(snark_aim_right), 0, 1),
        ]
        .map(nudge);
        Some(group(
            "aim-pad",
            nudges
                .into_iter()
                .chain([crate::reactive::afresh(move || fire().into_any())])
                .collect(),
        ))
    })
}
