//! A party's WebSocket, which only brings news.

use std::sync::Arc;

use axum::response::Response;
use recess_protocol::{ClientMessage, ErrorCode, PartyMessage, Player};
use tokio::sync::watch;

use super::document::document;
use super::live::{LiveParty, no_such_party};
use super::{Door, Parties, Party};
use crate::app::App;
use crate::cluster::{Listening, Sighting};
use crate::failure::{Result, refuse};
use crate::sockets::{Knock, Topic};

pub async fn open(
    Door { app, who, live, party, .. }: Door<Option<Player>>,
    knock: Knock,
) -> Result<Response> {
    let (player_id, party_id, feed) =
        (who.map(|player| player.id), party.id.clone(), live.subscribe());
    knock.follow(Following {
        _listening: Parties::listen(&app, &live.code),
        app,
        player_id,
        live,
        party_id,
        feed,
        is_open: false,
        has_news: false,
    })
}

struct Following {
    app: App,
    player_id: Option<String>,
    live: Arc<LiveParty>,
    party_id: String,
    feed: watch::Receiver<Option<Arc<Party>>>,
    is_open: bool,
    has_news: bool,
    _listening: Listening,
}

impl Drop for Following {
    fn drop(&mut self) {
        if let Some(id) = self.player_id.as_ref().filter(|_| self.is_open) {
            self.live.sight(&self.app, id, Sighting::SocketClosed);
        }
    }
}

impl Topic for Following {
    type Message = PartyMessage;

    async fn begin(&mut self) {
        self.is_open = true;
        if let Some(id) = &self.player_id {
            self.live.sight(&self.app, id, Sighting::SocketOpened);
            // If this fails, the party is simply sent as it stands.
            let _ = self.live.greet(&self.app, id).await;
        }
    }

    async fn changed(&mut self) {
        // The sender lives as long as `live` does.
        let _ = self.feed.changed().await;
        self.has_news = true;
    }

    fn news(&mut self, is_owed: bool) -> Result<Vec<PartyMessage>> {
        let is_changed =
            std::mem::take(&mut self.has_news) || self.feed.has_changed().unwrap_or(true);
        let party = self
            .feed
            .borrow_and_update()
            .clone()
            .filter(|party| party.id == self.party_id)
            .ok_or_else(no_such_party)?;
        let message = || PartyMessage::Party {
            party: Box::new(document(&self.app, &party, self.player_id.as_deref())),
        };
        Ok(Vec::from_iter((is_owed || is_changed).then(message)))
    }

    async fn carry_out(&mut self, _: ClientMessage) -> Result<bool> {
        refuse(ErrorCode::Malformed, "A party’s socket takes only `sync`. Moves go to your room.")
    }
}
