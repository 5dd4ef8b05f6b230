//! One module for each address.

mod join;
mod lobby;
mod menu;
mod room;
mod rules;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

pub use join::JoinPage;
pub use lobby::{LobbyPage, take_over_shell};
pub use menu::MenuPage;
pub use room::RoomPage;
pub use rules::RulesPage;

use crate::components::{Button, notice, page};
use crate::games;
use crate::turn_host::Screen;

#[component]
pub fn MissingPage() -> AnyView {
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

/// Builds a page from one part of its address, and again only when that part changes.
fn by_parameter(
    name: &'static str,
    build: impl Fn(String) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let parameters = use_params_map();
    let value = Memo::new(move |_| parameters.read().get(name).unwrap_or_default());
    crate::components::afresh(move || {
        let value = value.get();
        untrack(|| build(value))
    })
}

fn by_game(build: fn(&'static Screen) -> AnyView) -> AnyView {
    by_parameter("game", move |id| games::find(&id).map_or_else(|| MissingPage().into_any(), build))
}
