//! A room's WebSocket.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use recess_domain::rooms::{Action, Room};
use recess_live::Subscription;
use recess_protocol::{ClientMessage, ErrorCode, Player, ServerMessage};
use recess_words::message;

use super::Rooms;
use super::handlers::RoomInPath;
use crate::http::{Result, refuse};
use crate::sockets::{Answer, Topic, UpgradeRequest};

pub async fn open(
    State(rooms): State<Arc<Rooms>>,
    upgrade: UpgradeRequest,
    RoomInPath(held): RoomInPath,
) -> Result<Response> {
    let room = rooms.engine.read(&held).await?;
    let login_id = upgrade.player.as_ref().map(|player| player.id.clone());
    let player = rooms.viewing_as(&room, upgrade.player.clone()).await?;
    let holder_id = login_id.filter(|id| player.as_ref().is_some_and(|player| player.id != *id));
    let subscription = Subscription::new(&rooms.engine, held, &room);
    upgrade.follow(RoomTopic { rooms, subscription, player, holder_id })
}

struct RoomTopic {
    rooms: Arc<Rooms>,
    subscription: Subscription<Room>,
    player: Option<Player>,
    /// The login's own player, if they act here as a party's member.
    holder_id: Option<String>,
}

impl Topic for RoomTopic {
    type Message = ServerMessage;

    async fn begin(&mut self) {
        if let Some(player) = &self.player {
            self.subscription.count_as_online(&player.id);
            // If this fails, the room is simply sent as it stands.
            let _ = self.rooms.welcome_back(&self.subscription.held, &player.id).await;
        }
    }

    async fn changed(&mut self) {
        self.subscription.changed().await
    }

    fn news(&mut self, answer: Option<Answer>) -> Result<Vec<ServerMessage>> {
        let news = self.subscription.take_news()?;
        let viewer_id = self.player.as_ref().map(|player| player.id.as_str());
        let room = answer.or(news.is_changed.then(Answer::default)).map(|Answer { ack }| {
            ServerMessage::Room { room: Box::new(self.rooms.document(&news.state, viewer_id)), ack }
        });
        let reaction = |(seat, reaction)| match seat {
            Some(seat) => ServerMessage::Reaction { seat, reaction },
            None => ServerMessage::Cheer { reaction },
        };
        Ok(room.into_iter().chain(news.reactions.into_iter().map(reaction)).collect())
    }

    async fn carry_out(&mut self, message: ClientMessage) -> Result<bool> {
        let Some(player) = &self.player else {
            return refuse(ErrorCode::Forbidden, message!(error_only_watching));
        };
        let action = match message {
            ClientMessage::Move(request) => Action::Play(request),
            ClientMessage::Resign(request) => Action::Resign(request),
            ClientMessage::Claim(request) => Action::Claim(request),
            ClientMessage::Rematch(request) => Action::Rematch(request),
            ClientMessage::Reaction(request) => {
                let reacting = self.rooms.react(&self.subscription.held, player, request.reaction);
                return Ok(Box::pin(reacting).await.map(|_| false)?);
            }
            _ => return refuse(ErrorCode::Malformed, message!(error_unknown_message)),
        };
        Ok(self.rooms.act(&self.subscription.held, player, action).await.map(|_| true)?)
    }

    async fn check_access(&mut self) -> Result<()> {
        match (&self.player, &self.holder_id) {
            (Some(member), Some(holder_id))
                if !self.rooms.store.holds_member(holder_id, &member.id).await? =>
            {
                refuse(ErrorCode::Forbidden, message!(error_place_lost))
            }
            (_, Some(_)) => Ok(()),
            (watcher, None) => match self.subscription.held.copy() {
                Some(room) => Ok(self
                    .rooms
                    .require_open(&room, watcher.as_ref().map(|watcher| &*watcher.id))
                    .await?),
                None => Ok(()),
            },
        }
    }
}
