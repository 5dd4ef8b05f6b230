//! One module for each address.

mod account;
mod admin;
mod challenge;
mod daily;
mod join;
mod leaderboard;
mod lobby;
mod menu;
mod open_rooms;
mod private;
mod profile;
mod replay;
mod rules;
mod stickers;
mod tutorial;
mod welcome;

use leptos::prelude::*;

pub use lobby::take_over_shell;

use crate::games::{self, CirclePage, GamePages};
use crate::layout::missing;
use crate::lazy::{lazy, page_from};
use crate::reactive::{afresh, memo};
use crate::route::{self, LocalOpponent, Route};
use crate::session::Session;
use crate::{class, party, room_page};

pub fn current_page() -> AnyView {
    let session = Session::get();
    let current = memo(move || match route::current() {
        Route::Menu { game }
        | Route::Rules { game }
        | Route::Run { game, .. }
        | Route::Tutorial { game }
        | Route::CircleMenu { game }
        | Route::OnDevice { game, .. }
            if !session.allows(|site| !site.hidden_games.contains(&game)) =>
        {
            Route::Missing
        }
        route if !is_for_outsiders(&route) && session.is_outsider() => Route::Private,
        route => route,
    });
    afresh(move || {
        let route = current.get();
        session.is_renaming.set(false);
        untrack(|| match route {
            Route::Lobby => lobby::lobby(),
            Route::Menu { game } => of_game(&game, |pages| Some(menu::menu(pages))),
            Route::Rules { game } => of_game(&game, |pages| Some(rules::rules(pages))),
            Route::Run { game, level } => of_game(&game, move |pages| pages.run(level.clone())),
            Route::Tutorial { game } => of_game(&game, |pages| Some(tutorial::tutorial(pages))),
            Route::CircleMenu { game } => CirclePage::Menu.of(&game),
            Route::OnDevice { game, opponent_kind: LocalOpponent::Circle } => {
                CirclePage::OnDevice.of(&game)
            }
            Route::OnDevice { game, opponent_kind } => {
                of_game(&game, move |pages| pages.on_device(opponent_kind))
            }
            Route::Join => join::join(),
            Route::OpenReplay => {
                page_from(lazy!(picker in replays: fn() -> AnyView = replay::open_replay), |draw| {
                    draw()
                })
            }
            Route::Replay { id } => page_from(
                lazy!(by_id in replays: fn(String) -> AnyView = replay::replay),
                move |draw| draw(id.clone()),
            ),
            Route::Room(code) => room_page::room(code),
            Route::Stickers => page_from(
                lazy!(stickers in progress: fn() -> AnyView = stickers::sticker_book),
                |draw| draw(),
            ),
            Route::Missing => missing(),
            Route::Class(_) | Route::Privacy => page_from(
                lazy!(class in class: fn(Route) -> AnyView = class::class_page),
                move |draw| draw(route.clone()),
            ),
            Route::Friends | Route::Parties | Route::Party { .. } | Route::Card { .. } => {
                page_from(
                    lazy!(party in party: fn(Route) -> AnyView = party::party_page),
                    move |draw| draw(route.clone()),
                )
            }
            route => page_from(
                lazy!(records in records: fn(Route) -> AnyView = record_page),
                move |draw| draw(route.clone()),
            ),
        })
    })
}

/// The ways in, and the pages of what can be shared. The server decides what each then shows.
fn is_for_outsiders(route: &Route) -> bool {
    use Route::*;
    let is_shared = matches!(
        route,
        Room(_)
            | Party { .. }
            | Parties
            | Class(_)
            | Card { .. }
            | Replay { .. }
            | Challenge { .. }
            | Profile { .. }
    );
    is_shared
        || matches!(route, Join | Rules { .. } | Tutorial { .. } | Privacy | Account)
        || matches!(route, SignUp { .. } | SignOn | LogIn | Reset { .. } | Confirm { .. })
}

fn of_game(
    game_id: &str,
    draw: impl Fn(&'static dyn GamePages) -> Option<AnyView> + Send + 'static,
) -> AnyView {
    let draw: Box<dyn Fn(_) -> _ + Send> = Box::new(draw);
    games::pages(game_id).map_or_else(missing, |pages| {
        page_from(pages, move |pages| draw(pages).unwrap_or_else(missing))
    })
}

/// The pages about players and their scores, which no game needs.
fn record_page(route: Route) -> AnyView {
    match route {
        Route::Leaderboard { game } => leaderboard::leaderboard(&game).unwrap_or_else(missing),
        Route::Profile { id } => profile::profile(&id),
        Route::Daily => daily::daily(),
        Route::Challenge { id } => challenge::of_run(id),
        Route::ChallengeInLink { fragment } => challenge::in_link(&fragment),
        Route::SignUp { invitation } => account::sign_up(invitation),
        Route::SignOn => account::finish_sign_on(),
        Route::Private => private::front_door(),
        Route::LogIn => account::log_in(),
        Route::Reset { token } => account::reset(token),
        Route::Confirm { token } => account::confirm(token),
        Route::Account => account::settings(),
        Route::Admin => admin::admin(),
        _ => missing(),
    }
}
