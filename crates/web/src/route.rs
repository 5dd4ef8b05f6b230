//! The page's address as a type, and moving between addresses without a reload. A general router
//! would add a tenth to the download, for a handful of flat paths.

use std::cell::RefCell;

use leptos::prelude::*;
use recess_protocol::RoomCode;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlAnchorElement, MouseEvent};

use crate::browser::address;

thread_local! {
    static ADDRESS: ArcRwSignal<String> = ArcRwSignal::new(address::relative());
    static LAST_LEFT: RefCell<Option<String>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq)]
pub enum Route {
    Lobby,
    Join,
    Menu {
        game: String,
    },
    Rules {
        game: String,
    },
    Run {
        game: String,
        level: Option<String>,
    },
    Tutorial {
        game: String,
    },
    OnDevice {
        game: String,
        opponent_kind: LocalOpponent,
    },
    CircleMenu {
        game: String,
    },
    OpenReplay,
    Replay {
        id: String,
    },
    Room(Option<RoomCode>),
    Friends,
    Parties,
    Party {
        code: Option<RoomCode>,
        token: String,
    },
    Class(Option<RoomCode>),
    Card {
        code: String,
    },
    Privacy,
    Daily,
    Stickers,
    Challenge {
        id: String,
    },
    ChallengeInLink {
        fragment: String,
    },
    Leaderboard {
        game: String,
    },
    Profile {
        id: String,
    },
    SignUp {
        invitation: String,
    },
    SignOn,
    /// Stands in for any page that a private site keeps from outsiders.
    Private,
    LogIn,
    Reset {
        token: String,
    },
    Confirm {
        token: String,
    },
    Account,
    Admin,
    Missing,
}

/// Who has the other seats in a match on this device. Each kind has its own address, and its own
/// match in the browser's storage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LocalOpponent {
    Friend,
    Bot,
    /// Friends and bots in any mix.
    Circle,
}

impl LocalOpponent {
    pub fn id(self) -> &'static str {
        match self {
            Self::Friend => "together",
            Self::Bot => "bot",
            Self::Circle => "circle",
        }
    }

    pub fn address(self, game_id: &str) -> String {
        let query = if self == Self::Circle { "?together" } else { "" };
        format!("play/{game_id}/{}{query}", self.id())
    }
}

/// Reactive.
pub fn current() -> Route {
    let address = ADDRESS.with(Get::get);
    let path = address.split(['?', '#']).next().unwrap_or_default();
    let token = address.split_once('#').map_or("", |(_, fragment)| fragment).into();
    match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        [] => Route::Lobby,
        ["join"] => Route::Join,
        ["play", game] => Route::Menu { game: game.into() },
        ["play", game, "rules"] => Route::Rules { game: game.into() },
        ["play", game, "run"] => Route::Run { game: game.into(), level: parameter("level") },
        ["play", game, "tutorial"] => Route::Tutorial { game: game.into() },
        ["play", game, "together"] => {
            Route::OnDevice { game: game.into(), opponent_kind: LocalOpponent::Friend }
        }
        ["play", game, "bot"] => {
            Route::OnDevice { game: game.into(), opponent_kind: LocalOpponent::Bot }
        }
        ["play", game, "circle"] if parameter("together").is_some() => {
            Route::OnDevice { game: game.into(), opponent_kind: LocalOpponent::Circle }
        }
        ["play", game, "circle"] => Route::CircleMenu { game: game.into() },
        ["friends"] => Route::Friends,
        ["replay"] => Route::OpenReplay,
        ["replay", id] => Route::Replay { id: id.into() },
        ["room", code] => Route::Room(code.parse().ok()),
        ["party"] => Route::Parties,
        ["party", code] => Route::Party { code: code.parse().ok(), token },
        ["party", code, "class"] => Route::Class(code.parse().ok()),
        ["card"] => Route::Card { code: token },
        ["privacy"] => Route::Privacy,
        ["stickers"] => Route::Stickers,
        ["daily"] => Route::Daily,
        ["challenge"] => Route::ChallengeInLink { fragment: token },
        ["challenge", id] => Route::Challenge { id: id.into() },
        ["leaderboards", game] => Route::Leaderboard { game: game.into() },
        ["players", id] => Route::Profile { id: id.into() },
        ["signup"] => Route::SignUp { invitation: token },
        ["sign-on"] => Route::SignOn,
        ["login"] => Route::LogIn,
        ["reset"] => Route::Reset { token },
        ["confirm"] => Route::Confirm { token },
        ["account"] => Route::Account,
        ["admin"] => Route::Admin,
        _ => Route::Missing,
    }
}

/// A part of the query, empty if it has no value. Reactive.
pub fn parameter(name: &str) -> Option<String> {
    let address = ADDRESS.with(Get::get);
    let mut pairs = address.split('#').next()?.split_once('?')?.1.split('&');
    pairs.find_map(|pair| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (key == name).then(|| value.into())
    })
}

/// `href` is relative to the lobby, like every link.
pub fn go(href: &str) {
    LAST_LEFT.set(Some(format!("./{}", address::relative())));
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(href)));
    follow_address();
}

/// The page whose link led here, unless this one was opened directly.
pub fn came_from() -> Option<String> {
    LAST_LEFT.with_borrow(Clone::clone)
}

/// Like [`go`], but Back will not return to the present page.
pub fn replace(href: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(href)));
    follow_address();
}

fn follow_address() {
    ADDRESS.with(|known| known.set(address::relative()));
}

pub fn start() {
    // Someone who goes straight to the server, and not through its proxy, has no base path.
    replace(&format!("./{}", address::relative()));
    window_event_listener_untyped("popstate", |_| {
        LAST_LEFT.set(None);
        follow_address();
    });
    window_event_listener_untyped("click", |event| {
        // After an upgrade the browser follows the link itself, and so fetches the new page.
        if let Some(href) = own_link(event.unchecked_ref()).filter(|_| !crate::upgrade::is_due()) {
            event.prevent_default();
            go(&href);
        }
    });
}

/// The link that was clicked, unless the browser should handle it, as for a new tab or a download.
fn own_link(click: &MouseEvent) -> Option<String> {
    let is_plain = !(click.default_prevented()
        || click.ctrl_key()
        || click.meta_key()
        || click.shift_key()
        || click.alt_key());
    let link = click
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest("a[href]:not([download], [target])")
        .ok()??;
    let href = link.unchecked_into::<HtmlAnchorElement>().href();
    (is_plain && href.starts_with(&address::base_url())).then_some(href)
}
