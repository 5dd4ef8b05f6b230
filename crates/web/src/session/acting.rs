//! Sending requests as this tab's player.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ApiError, ErrorCode, Login, NewGuest, Rename};
use recess_words::message;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Session;
use crate::api;
use crate::browser::storage::Owner;

impl Session {
    pub async fn create_guest(self, name: Option<String>) -> api::Result<()> {
        let login: Login = api::post("guests", None, &api::body(&NewGuest { name })).await?;
        self.become_new_player(login.player);
        Ok(())
    }

    /// Whether this tab has a player. It asks the server first, since another tab may have made a
    /// guest. It fails while the player has yet to be told that their login ended, so that they do
    /// not become a new guest without knowing.
    pub(super) async fn is_anyone(self) -> api::Result<bool> {
        if self.player_id().is_none() {
            self.refresh().await?;
        }
        if self.ended.read_untracked().is_some() {
            return Err(ErrorCode::Unauthorized.because(message!(session_ended_error)));
        }
        Ok(self.player_id().is_some())
    }

    /// Sends a request as this tab's player, making one first if need be.
    pub async fn post<T: DeserializeOwned>(self, path: &str, body: Value) -> api::Result<T> {
        api::read(&self.post_as_player(path, &body).await?)
    }

    async fn post_as_player(self, path: &str, body: &Value) -> api::Result<Value> {
        let is_new = !self.is_anyone().await?;
        if is_new {
            self.create_guest(None).await?;
        }
        let answer = api::post(path, self.player_id().as_deref(), body).await;
        if is_new && answer.as_ref().is_err_and(|error| error.code == ErrorCode::Unauthorized) {
            // The browser refused the new guest's cookie, so their things go back to the visitor.
            Owner::VISITOR.inherit();
            self.switch_to(None);
            self.keep_logins(Vec::new());
            return Err(ErrorCode::Unauthorized.because(message!(session_needs_cookie)));
        }
        answer.inspect_err(|error| self.check_login_after(error))
    }

    /// A refusal may mean that the login has ended or is banned. Only asking the server can tell.
    pub fn check_login_after(self, refusal: &ApiError) {
        if matches!(refusal.code, ErrorCode::Unauthorized | ErrorCode::Forbidden) {
            spawn_local(self.refresh_until_answered());
        }
    }

    /// An account needs its password. A guest is renamed through [`super::GuestNaming`].
    pub async fn rename(self, name: String, password: String) -> api::Result<()> {
        let renamed = self.post("me/name", api::body(&Rename { name, password })).await?;
        self.become_player(Some(renamed));
        Ok(())
    }
}
