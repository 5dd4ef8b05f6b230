//! Players, their names and their logins.

mod caller;
mod cookies;
pub mod logins;
mod names;
mod offensive;
pub mod profile;
mod revocations;

use axum::Json;
use axum::extract::State;
use recess_protocol::{ErrorCode, NewGuest, Player, Rename};

pub use caller::{Admin, AnyLogin, Caller, Viewer, banned, bearer_token, logged_out};
pub use logins::{Browser, Farewell, Welcome};
pub use names::{DELETED_NAME, Name, generate_name, name_key, steers_other_text};
pub use revocations::Revocations;

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::http::Body;
use crate::random;
use crate::store::Deed;

pub async fn create_guest(
    State(app): State<App>,
    browser: Browser,
    Body(request): Body<NewGuest>,
) -> Result<Welcome> {
    app.throttle.new_player_from(browser.address)?;
    let id = random::id();
    let name = match request.name {
        Some(typed) => Name::choose(&typed)?,
        None => generate_name(&id),
    };
    let login = browser.new_login(&app).await?;
    if !app.store.create_guest(&id, &name, login.clone()).await? {
        return Err(name_taken(&app, &name).await);
    }
    Ok(browser.welcome(
        &app,
        Player { id, name: name.text, guest: true, admin: false, bot: false },
        login,
        None,
    ))
}

pub async fn me(Caller(caller): Caller) -> Json<Player> {
    Json(caller.player)
}

pub async fn rename_self(
    State(app): State<App>,
    Caller(caller): Caller,
    Body(request): Body<Rename>,
) -> Result<Json<Player>> {
    rename(&app, caller.player, Name::choose(&request.name)?, None).await.map(Json)
}

pub async fn rename(
    app: &App,
    player: Player,
    name: Name,
    by_admin: Option<Deed>,
) -> Result<Player> {
    if !app.store.rename_player(&player.id, &name, app.clock.now_ms(), by_admin).await? {
        return Err(name_taken(app, &name).await);
    }
    app.rooms.reload_rooms_of(&player.id).await?;
    Ok(Player { name: name.text, ..player })
}

/// The refusal, with a name that is free if one is near.
pub async fn name_taken(app: &App, name: &Name) -> Failure {
    for suggestion in name.variations() {
        if app.store.is_name_free(&suggestion).await.unwrap_or(false) {
            return ErrorCode::NameTaken
                .because(format!("That name is taken. How about “{}”?", suggestion.text))
                .into();
        }
    }
    ErrorCode::NameTaken.because("That name is taken. Try another.").into()
}
