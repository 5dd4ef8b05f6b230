//! The one table of routes.

use axum::Router;
use axum::middleware::{from_fn_with_state, map_request_with_state, map_response};
use axum::routing::{any, get, post};
use tower_http::catch_panic::CatchPanicLayer;

use crate::accounts::{self, reset};
use crate::app::App;
use crate::http::guard;
use crate::players::{self, logins, profile};
use crate::rooms::{handlers as rooms, socket};
use crate::{admin, boards, games, replays, runs, site};

fn api() -> Router<App> {
    Router::new()
        .route("/site", get(site::describe))
        .route("/games", get(games::list))
        .route("/replays/{id}", get(replays::show))
        .route("/runs", post(runs::start))
        .route("/runs/{id}/finish", post(runs::finish))
        .route("/guests", post(players::create_guest))
        .route("/logins", get(logins::list))
        .route("/logins/clear", post(logins::end_all_here))
        .route("/accounts", post(accounts::sign_up))
        .route("/sessions", post(accounts::log_in))
        .route("/resets", post(reset::ask))
        .route("/resets/finish", post(reset::finish))
        .route("/emails/confirm", post(accounts::confirm_email))
        .route("/leaderboards/{game}", get(boards::show))
        .route("/players/{id}", get(profile::show))
        .route("/me", get(players::me))
        .route("/me/name", post(players::rename_self))
        .route("/me/logout", post(logins::end))
        .route("/me/account", get(accounts::status))
        .route("/me/password", post(accounts::change_password))
        .route("/me/email", post(accounts::change_email))
        .route("/me/recovery-code", post(accounts::renew_recovery_code))
        .route("/me/export", get(profile::export))
        .route("/me/delete", post(accounts::delete))
        .route("/me/rooms", get(rooms::mine))
        .route("/rooms", post(rooms::create))
        .route("/rooms/{code}", get(rooms::show))
        .route("/rooms/{code}/history", get(rooms::history))
        .route("/rooms/{code}/socket", get(socket::open))
        .route("/rooms/{code}/join", post(rooms::join))
        .route("/rooms/{code}/leave", post(rooms::leave))
        .route("/rooms/{code}/search", post(rooms::search))
        .route("/rooms/{code}/moves", post(rooms::play))
        .route("/rooms/{code}/resign", post(rooms::resign))
        .route("/rooms/{code}/claim", post(rooms::claim))
        .route("/rooms/{code}/rematch", post(rooms::rematch))
        .route("/rooms/{code}/reactions", post(rooms::react))
        .route("/admin/log", get(admin::log))
        .route("/admin/players", get(admin::find))
        .route("/admin/players/{id}/name", post(admin::rename))
        .route("/admin/players/{id}/ban", post(admin::ban))
        .route("/admin/players/{id}/remove-score", post(admin::remove_score))
        .route("/admin/players/{id}/reset-link", post(admin::reset_link))
        .fallback(guard::no_such_route)
        .method_not_allowed_fallback(guard::no_such_route)
}

pub fn router(app: &App) -> Router {
    let site = Router::new()
        .nest("/api/v1", api().layer(from_fn_with_state(app.clone(), guard::admit)))
        .route("/api/v1/", any(guard::no_such_route))
        .route("/healthz", get(site::health))
        .route("/assets/{hash}/{name}", get(site::asset))
        .route("/", get(site::lobby))
        .route("/join", get(site::page))
        .route("/play/{game}", get(site::game_page))
        .route("/play/{game}/rules", get(site::game_page))
        .route("/play/{game}/run", get(site::game_page))
        .route("/room/{code}", get(site::page))
        .route("/leaderboards/{game}", get(site::page))
        .route("/players/{id}", get(site::page))
        .route("/account", get(site::page))
        .route("/signup", get(site::page))
        .route("/login", get(site::page))
        .route("/reset", get(site::page))
        .route("/confirm", get(site::page))
        .route("/admin", get(site::page))
        .fallback(site::missing_page)
        .with_state(app.clone());
    // The base path has to come off before routing, so this wraps the router instead of its routes.
    Router::new()
        .fallback_service(site)
        .layer(map_request_with_state(app.clone(), guard::strip_base_path))
        .layer(CatchPanicLayer::custom(guard::answer_panic))
        .layer(map_response(guard::add_security_headers))
}
