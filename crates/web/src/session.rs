//! Who this tab is. A visitor becomes a guest only when they first do something.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ErrorCode, Login, NewGuest, Player, PlayerList, Rename};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::api;
use crate::browser::storage::Stored;
use crate::browser::time::Backoff;

const PICKED_PLAYER: Stored = Stored::for_tab("player");

#[derive(Clone, Copy)]
pub struct Session {
    pub me: RwSignal<Option<Player>>,
    /// False until the server has said which logins this browser holds.
    pub is_known: RwSignal<bool>,
    pub is_unreachable: RwSignal<bool>,
    pub is_renaming: RwSignal<bool>,
}

impl Session {
    pub fn start() -> Self {
        let [is_known, is_unreachable, is_renaming] = [false; 3].map(RwSignal::new);
        let session = Self { me: RwSignal::new(None), is_known, is_unreachable, is_renaming };
        spawn_local(session.keep_looking_up());
        session
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn player_id(self) -> Option<String> {
        self.me.with_untracked(|me| me.as_ref().map(|me| me.id.clone()))
    }

    pub async fn keep_looking_up(self) {
        let mut backoff = Backoff::default();
        while self.look_up().await.is_err() {
            self.is_unreachable.set(true);
            backoff.wait().await;
        }
        self.is_unreachable.set(false);
    }

    async fn look_up(self) -> api::Result<()> {
        let before = self.player_id();
        let PlayerList { players } = api::get("logins", None).await?;
        // This tab may have become someone while the answer was on its way.
        if self.player_id() == before {
            let picked_id = PICKED_PLAYER.get();
            let picked = players.iter().find(|player| Some(&player.id) == picked_id.as_ref());
            self.become_player(picked.or(players.first()).cloned());
        }
        Ok(())
    }

    fn become_player(self, player: Option<Player>) {
        if let Some(player) = &player {
            PICKED_PLAYER.set(&player.id);
        }
        self.me.set(player);
        self.is_known.set(true);
    }

    async fn create_guest(self, name: Option<String>) -> api::Result<()> {
        let login: Login = api::post("guests", None, &api::body(&NewGuest { name })).await?;
        self.become_player(Some(login.player));
        Ok(())
    }

    /// Another tab may have made a guest already, and one browser should be one player.
    async fn is_anyone(self) -> api::Result<bool> {
        if self.player_id().is_none() {
            self.look_up().await?;
        }
        Ok(self.player_id().is_some())
    }

    /// Sends a request as this tab's player, making one first if need be.
    pub async fn post<T: DeserializeOwned>(self, path: &str, body: Value) -> api::Result<T> {
        let mut answer = self.post_as_player(path, &body).await;
        // The cookie or the server's data has been cleared since the page loaded.
        if answer.as_ref().is_err_and(|error| error.code == ErrorCode::Unauthorized) {
            self.me.set(None);
            answer = self.post_as_player(path, &body).await;
        }
        api::read(&answer?)
    }

    async fn post_as_player(self, path: &str, body: &Value) -> api::Result<Value> {
        if !self.is_anyone().await? {
            self.create_guest(None).await?;
        }
        api::post(path, self.player_id().as_deref(), body).await.map_err(|error| match error.code {
            ErrorCode::Unauthorized => error.code.because(
                "Recess needs a cookie to remember your seat. Allow cookies for this site.",
            ),
            _ => error,
        })
    }

    pub async fn rename(self, name: String) -> api::Result<()> {
        if !self.is_anyone().await? {
            return self.create_guest(Some(name)).await;
        }
        self.become_player(Some(self.post("me/name", api::body(&Rename { name })).await?));
        Ok(())
    }
}
