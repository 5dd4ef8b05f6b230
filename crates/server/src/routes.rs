//! The one table of routes.

use axum::Router;
use axum::middleware::{from_fn_with_state, map_request_with_state, map_response};
use axum::routing::{any, get, post};
use tower_http::catch_panic::CatchPanicLayer;

use crate::app::App;
use crate::http::guard;
use crate::rooms::{handlers as rooms, socket};
use crate::{games, players, site};

fn api() -> Router<App> {
    Router::new()
        .route("/site", get(site::describe))
        .route("/games", get(games::list))
        .route("/replays/{id}", get(games::replay))
        .route("/guests", post(players::create_guest))
        .route("/logins", get(players::logins))
        .route("/me", get(players::me))
        .route("/me/name", post(players::rename))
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
        .route("/room/{code}", get(site::page))
        .fallback(site::missing_page)
        .with_state(app.clone());
    // The base path has to come off before routing, so this wraps the router instead of its routes.
    Router::new()
        .fallback_service(site)
        .layer(map_request_with_state(app.clone(), guard::strip_base_path))
        .layer(CatchPanicLayer::custom(guard::answer_panic))
        .layer(map_response(guard::add_security_headers))
}
