//! Players, their names and their profiles.

pub mod profile;
pub mod progress;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::Chance;
use recess_domain::admin::AdminAction;
use recess_domain::names::{Name, generate_name};
use recess_domain::policy::Policy;
use recess_live::Clock;
use recess_protocol::{ErrorCode, NewGuest, Player};
use recess_store::Store;
use recess_words::{Language, message};

use crate::http::{Creating, ErrorResponse, Result, Throttle, refuse};
use crate::logins::{Browser, Caller, Welcome, logged_out};
use crate::rooms::Rooms;

pub struct Players {
    pub store: Store,
    pub clock: Clock,
    pub policy: Arc<Policy>,
    pub throttle: Arc<Throttle>,
    pub rooms: Arc<Rooms>,
}

pub async fn create_guest(
    State(players): State<Arc<Players>>,
    browser: Browser,
    Creating(request, creation): Creating<NewGuest>,
) -> Result<Welcome> {
    if let Some(login) = browser.started_earlier(&creation).await? {
        return Ok(browser.welcome(login.player, login.token, None).await);
    }
    let id = creation.id_in_time_order();
    if creation.is_repeat && players.store.is_player_id(&id).await? {
        return Err(logged_out());
    }
    players.throttle.new_player_from(browser.address)?;
    let name = match request.name {
        Some(typed) => Name::choose(&typed)?,
        None => generate_name(&id, Language::of_request(), &mut Chance::fresh()),
    };
    let login = browser.new_login(&creation).await?;
    if !players.store.create_guest(&id, &name, login.clone()).await? {
        return Err(players.name_taken(&name).await);
    }
    let player = Player {
        id,
        name: name.text,
        guest: true,
        admin: false,
        bot: false,
        banned: false,
        no_password: false,
        avatar: None,
    };
    Ok(browser.welcome(player, login.token, None).await)
}

pub async fn me(Caller(caller): Caller) -> Json<Player> {
    Json(caller.player)
}

impl Players {
    /// The name that a player asks for, if they may have it in place of their present one.
    pub async fn next_name(&self, player: &Player, typed: &str) -> Result<Name> {
        // An admin may have given them one that the filter would refuse.
        if typed.trim() == player.name {
            return Ok(Name::given(typed)?);
        }
        if self.store.is_name_locked(&player.id, self.clock.now_ms()).await? {
            return refuse(ErrorCode::Forbidden, message!(error_name_locked));
        }
        Ok(Name::choose(typed)?)
    }

    pub async fn rename(
        &self,
        player: Player,
        name: Name,
        by_admin: Option<AdminAction>,
    ) -> Result<Player> {
        if !self.store.rename_player(&player.id, &name, self.clock.now_ms(), by_admin).await? {
            return Err(self.name_taken(&name).await);
        }
        self.rooms.reload_rooms_of(&player.id).await?;
        Ok(Player { name: name.text, ..player })
    }

    /// The refusal, with a name that is free if one is near.
    pub async fn name_taken(&self, name: &Name) -> ErrorResponse {
        for suggestion in name.variations(&mut Chance::fresh()) {
            if self.store.is_name_free(&suggestion).await.unwrap_or(false) {
                return ErrorCode::NameTaken
                    .because(message!(error_name_taken_suggestion, suggestion = suggestion.text))
                    .into();
            }
        }
        ErrorCode::NameTaken.because(message!(error_name_taken)).into()
    }
}
