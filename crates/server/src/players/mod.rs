//! Guests, their names, and finding out who is calling.

mod caller;
mod cookies;
mod names;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use recess_protocol::{Login, NewGuest, Player, PlayerList, Rename};

pub use caller::{Caller, Viewer, bearer_token};

use crate::app::App;
use crate::failure::Result;
use crate::http::{Body, ClientAddress};
use crate::random;

pub async fn create_guest(
    State(app): State<App>,
    Extension(address): Extension<ClientAddress>,
    headers: HeaderMap,
    Body(request): Body<NewGuest>,
) -> Result<impl IntoResponse> {
    let chosen = request.name.as_deref().map(names::check).transpose()?;
    app.throttle.guest_from(address)?;
    let (id, token, name_chosen) = (random::id(), random::token(), chosen.is_some());
    let player = Player { name: chosen.unwrap_or_else(|| names::generate(&id)), id, guest: true };
    app.store.create_player(&player, name_chosen, &token, app.clock.now_ms()).await?;
    let login = Login { token, player };
    Ok((StatusCode::CREATED, cookies::add(&login, &headers, &app.addresses), Json(login)))
}

/// Who this browser can be. Nobody is an ordinary answer here, unlike for `/me`.
pub async fn logins(State(app): State<App>, headers: HeaderMap) -> Result<Json<PlayerList>> {
    Ok(Json(PlayerList {
        players: app.store.players_behind(&cookies::tokens(&headers, None)).await?,
    }))
}

pub async fn me(Caller(player): Caller) -> Json<Player> {
    Json(player)
}

pub async fn rename(
    State(app): State<App>,
    Caller(player): Caller,
    Body(request): Body<Rename>,
) -> Result<Json<Player>> {
    let player = Player { name: names::check(&request.name)?, ..player };
    app.store.rename_player(&player).await?;
    app.rooms.reload_rooms_of(&player.id).await?;
    Ok(Json(player))
}
