//! Pass and play: two people on one device. A reload loses nothing.

mod sitting;
mod table;

use leptos::prelude::*;
use serde_json::Value;

use sitting::{Sitting, stored};
use table::Table;

use crate::reactive::{afresh, effect};
use crate::turn_host::Screen;
use crate::tutorial;

/// An unfinished match on the same options carries on. Returns the page's address.
pub fn prepare(screen: &Screen, options: Value) -> String {
    let is_live = |kept: &Sitting| {
        kept.transcript(screen).is_some_and(|so_far| so_far.table.outcome().is_none())
    };
    if !stored(screen).read().is_some_and(|kept: Sitting| kept.options == options && is_live(&kept))
    {
        stored(screen).write(&Sitting::new(screen, options));
    }
    format!("play/{}/together", screen.info.id)
}

pub fn together_page(screen: &'static Screen) -> AnyView {
    let kept = stored(screen).read().filter(|kept: &Sitting| kept.transcript(screen).is_some());
    let sitting =
        RwSignal::new(kept.unwrap_or_else(|| Sitting::new(screen, screen.default_options())));
    effect(move || stored(screen).write(&*sitting.read()));
    tutorial::mark_as_known(screen.info.id);
    let next_match = Trigger::new();
    afresh(move || {
        next_match.track();
        untrack(|| Table::new(screen, sitting, next_match).map(Table::view).into_any())
    })
}
