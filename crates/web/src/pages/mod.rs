//! One module for each address.

mod join;
mod lobby;
mod menu;
mod open_rooms;
mod room;
mod rules;
mod starter;

use leptos::prelude::*;

pub use lobby::take_over_shell;

use crate::components::{Button, notice, page};
use crate::games;
use crate::reactive::{afresh, memo};
use crate::route::{self, Route};

pub fn current_page() -> AnyView {
    let current = memo(route::current);
    afresh(move || {
        let route = current.get();
        untrack(|| match route {
            Route::Lobby => lobby::lobby(),
            Route::Join => join::join(),
            Route::Menu { game } => games::find(&game).map_or_else(missing, menu::menu),
            Route::Rules { game } => games::find(&game).map_or_else(missing, rules::rules),
            Route::Room(code) => room::room(code),
            Route::Missing => missing(),
        })
    })
}

fn missing() -> AnyView {
    let lobby = Button::primary("Go to the lobby").to("./");
    page(
        "Not found",
        None,
        notice(
            "missing",
            "There is no such page",
            "The link may be old, or cut short.",
            vec![lobby],
        ),
    )
}
