//! A room's WebSocket.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use recess_protocol::{ClientMessage, ErrorCode, Player, ServerMessage};
use recess_rules::Seat;
use tokio::sync::watch;

use super::actions::Action;
use super::handlers::Named;
use super::live::{Feed, LiveRoom, no_such_room};
use crate::app::App;
use crate::cluster::{Listening, Sighting};
use crate::failure::{Result, refuse};
use crate::sockets::{Knock, Topic};

pub async fn open(State(app): State<App>, knock: Knock, Named(live): Named) -> Result<Response> {
    let room = app.rooms.read(&live).await?;
    let login_id = knock.player.as_ref().map(|player| player.id.clone());
    let player = match knock.player.clone() {
        Some(player) => Some(app.rooms.acting_as(&room, player).await?),
        None => None,
    };
    let holder_id = login_id.filter(|id| player.as_ref().is_some_and(|player| player.id != *id));
    let (room_id, feed) = (room.id.clone(), live.subscribe());
    let _listening = app.rooms.listen(&live.code);
    knock.follow(Following { _listening, app, player, holder_id, live, room_id, feed, told: None })
}

struct Following {
    app: App,
    player: Option<Player>,
    /// The login's own player, if they act here as a party's member.
    holder_id: Option<String>,
    live: Arc<LiveRoom>,
    room_id: String,
    feed: watch::Receiver<Feed>,
    /// `None` until the socket is open.
    told: Option<Feed>,
    _listening: Listening,
}

impl Following {
    fn sight(&self, sighting: Sighting) {
        if let (Some(player), Some(_)) = (&self.player, &self.told) {
            self.app.rooms.sight(&self.live, &player.id, sighting);
        }
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        self.sight(Sighting::SocketClosed);
    }
}

impl Topic for Following {
    type Message = ServerMessage;

    async fn begin(&mut self) {
        self.told = Some(self.feed.borrow().clone());
        self.sight(Sighting::SocketOpened);
        if let Some(player) = &self.player {
            // If this fails, the room is simply sent as it stands.
            let _ = self.app.rooms.welcome_back(&self.live, &player.id).await;
        }
    }

    async fn changed(&mut self) {
        // The sender lives as long as `live` does.
        let _ = self.feed.changed().await;
    }

    fn news(&mut self, owes_room: bool) -> Result<Vec<ServerMessage>> {
        let latest = self.feed.borrow_and_update().clone();
        let told = self.told.replace(latest.clone()).unwrap_or_default();
        // The code may have passed to a new room, which this socket was never let into.
        let room =
            latest.room.as_ref().filter(|room| room.id == self.room_id).ok_or_else(no_such_room)?;
        let mut news = Vec::new();
        if owes_room || latest.edition != told.edition {
            let viewer_id = self.player.as_ref().map(|player| player.id.as_str());
            news.push(ServerMessage::Room {
                room: Box::new(self.app.rooms.document(room, viewer_id)),
            });
        }
        for seat in
            Seat::BOTH.into_iter().filter(|&seat| latest.reactions[seat] != told.reactions[seat])
        {
            news.extend(
                latest.reactions[seat]
                    .map(|(_, reaction)| ServerMessage::Reaction { seat, reaction }),
            );
        }
        Ok(news)
    }

    async fn carry_out(&mut self, message: ClientMessage) -> Result<bool> {
        let Some(player) = &self.player else {
            return refuse(ErrorCode::Forbidden, "You are watching. Connect with a login to play.");
        };
        let action = match message {
            ClientMessage::Move(request) => Action::Play(request),
            ClientMessage::Resign(request) => Action::Resign(request),
            ClientMessage::Claim(request) => Action::Claim(request),
            ClientMessage::Rematch(request) => Action::Rematch(request),
            ClientMessage::Reaction(request) => {
                self.app.throttle.reaction_by(&player.id)?;
                let reacting = self.app.rooms.react(&self.live, player, request.reaction);
                return Box::pin(reacting).await.map(|_| false);
            }
            _ => return refuse(ErrorCode::Malformed, "This server does not know that message."),
        };
        action.check_against(&self.app.policy)?;
        self.app.rooms.act(&self.live, player, action).await.map(|_| true)
    }

    async fn check_access(&mut self) -> Result<()> {
        match (&self.player, &self.holder_id) {
            (Some(member), Some(holder_id))
                if !self.app.store.holds_member(holder_id, &member.id).await? =>
            {
                refuse(ErrorCode::Forbidden, "This place in the party is no longer yours.")
            }
            _ => Ok(()),
        }
    }
}
