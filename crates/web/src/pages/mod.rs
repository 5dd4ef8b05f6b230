//! One module for each address.

mod account;
mod admin;
mod join;
mod leaderboard;
mod lobby;
mod menu;
mod open_rooms;
mod profile;
mod room;
mod rules;
mod starter;

use leptos::prelude::*;

pub use lobby::take_over_shell;

use crate::components::{Button, notice, page};
use crate::games::{self, AnyScreen};
use crate::reactive::{afresh, memo};
use crate::route::{self, Route};
use crate::session::Session;
use crate::tick_host::run_page;

pub fn current_page() -> AnyView {
    let session = Session::get();
    let current = memo(move || match route::current() {
        Route::Menu { game } | Route::Rules { game } | Route::Run { game, .. }
            if !session.allows(|site| !site.hidden_games.contains(&game)) =>
        {
            Route::Missing
        }
        route => route,
    });
    afresh(move || {
        let route = current.get();
        session.is_renaming.set(false);
        untrack(|| match route {
            Route::Lobby => lobby::lobby(),
            Route::Join => join::join(),
            Route::Menu { game } => games::find(&game).map_or_else(missing, menu::menu),
            Route::Rules { game } => games::find(&game).map_or_else(missing, rules::rules),
            Route::Run { game, level } => match games::find(&game) {
                Some(AnyScreen::Tick(screen)) => run_page(screen, level).unwrap_or_else(missing),
                Some(AnyScreen::Solo(screen)) => (screen.page)(None),
                _ => missing(),
            },
            Route::Room(code) => room::room(code),
            Route::Leaderboard { game } => leaderboard::leaderboard(&game).unwrap_or_else(missing),
            Route::Profile { id } => profile::profile(&id),
            Route::SignUp => account::sign_up(),
            Route::LogIn => account::log_in(),
            Route::Reset { token } => account::reset(token),
            Route::Confirm { token } => account::confirm(token),
            Route::Account => account::settings(),
            Route::Admin => admin::admin(),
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
