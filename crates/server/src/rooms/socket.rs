//! A room's WebSocket. Each runs as its own task and shares no queue, so none can hold up another.

use std::error::Error;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use recess_protocol::{ClientMessage, ErrorCode, Player, ServerMessage};
use recess_rules::Seat;
use serde_json::Value;
use tokio::time::{Instant, interval_at};

use super::actions::Action;
use super::handlers::Named;
use super::live::{Feed, LiveRoom, no_such_room};
use super::presence::Sighting;
use crate::app::App;
use crate::failure::{Failure, Result, refuse};
use crate::http::{ClientAddress, parse_json, read_object};
use crate::limits;
use crate::players::{self, Viewer};

/// The default of 128 KiB would be most of a player's memory. It grows for a longer message.
const READ_BUFFER_BYTES: usize = 1024;

pub async fn open(
    State(app): State<App>,
    Extension(address): Extension<ClientAddress>,
    Viewer(login): Viewer,
    Named(live): Named,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let room_id = app.rooms.read(&live).await?.id.clone();
    let Ok(upgrade) = upgrade else {
        return refuse(
            ErrorCode::Malformed,
            "This address is for a WebSocket. A proxy in front must pass upgrades on.",
        );
    };
    let (player, token) = login.map(|login| (login.player, login.token)).unzip();
    let permit = app.throttle.socket(address, player.as_ref().map(|player| player.id.clone()))?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::SOCKET_MESSAGE_BYTES)
        .max_message_size(limits::SOCKET_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut connection = Connection { app, address, player, token, live, room_id, socket };
        connection.sight(Sighting::SocketOpened);
        let Err(Hangup) = connection.run().await;
        drop(permit);
    }))
}

struct Connection {
    app: App,
    address: ClientAddress,
    player: Option<Player>,
    token: Option<String>,
    live: Arc<LiveRoom>,
    room_id: String,
    socket: WebSocket,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.sight(Sighting::SocketClosed);
    }
}

/// The connection is over, for whatever reason.
struct Hangup;

type Flow<T = ()> = std::result::Result<T, Hangup>;

impl Connection {
    fn sight(&self, sighting: Sighting) {
        if let Some(player) = &self.player {
            self.app.rooms.sight(&self.live, &player.id, sighting);
        }
    }

    async fn run(&mut self) -> Flow<std::convert::Infallible> {
        let stopping = self.app.stopping.child_token();
        if let Some(player) = &self.player {
            // If this fails, the room is simply sent as it stands.
            let _ = Box::pin(self.app.rooms.welcome_back(&self.live, &player.id)).await;
        }
        let mut revocations =
            self.app.revocations.subscribe(self.player.as_ref().map_or("", |player| &player.id));
        // The login may have ended between the request and the subscription.
        Box::pin(self.check_login()).await?;
        let mut feed = self.live.subscribe();
        let mut told = feed.borrow_and_update().clone();
        self.send_room(&told).await?;
        let mut pings =
            interval_at(Instant::now() + limits::SOCKET_PING_EVERY, limits::SOCKET_PING_EVERY);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut was_heard = true;
        loop {
            let mut owes_room = false;
            tokio::select! {
                // An ended login must not get one more message in.
                biased;
                _ = revocations.changed() => Box::pin(self.check_login()).await?,
                () = stopping.cancelled() => return self.close(close_code::RESTART).await,
                _ = feed.changed() => {}
                _ = pings.tick() => {
                    if !std::mem::take(&mut was_heard) {
                        return Err(Hangup);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
                received = self.socket.recv() => {
                    was_heard = true;
                    owes_room = self.receive(received.ok_or(Hangup)?).await?;
                }
            }
            let latest = feed.borrow_and_update().clone();
            if owes_room || latest.edition != told.edition {
                self.send_room(&latest).await?;
            }
            for seat in Seat::BOTH
                .into_iter()
                .filter(|&seat| latest.reactions[seat] != told.reactions[seat])
            {
                if let Some((_, reaction)) = latest.reactions[seat] {
                    self.tell(ServerMessage::Reaction { seat, reaction }).await?;
                }
            }
            told = latest;
        }
    }

    async fn check_login(&mut self) -> Flow {
        let Some(token) = &self.token else { return Ok(()) };
        let failure = match self
            .app
            .store
            .identities(std::slice::from_ref(token))
            .await
            .map(|mut found| found.pop())
        {
            Ok(Some(login)) if !login.is_banned => return Ok(()),
            Ok(Some(_)) => players::banned(),
            Ok(None) => players::logged_out(),
            Err(error) => error.into(),
        };
        self.tell_failure(failure, None).await?;
        self.close(close_code::POLICY).await
    }

    /// Returns whether the room is owed as an answer: a repeated move changes nothing, but its
    /// sender still waits to hear.
    async fn receive(&mut self, received: std::result::Result<Message, axum::Error>) -> Flow<bool> {
        let request = match received {
            Ok(Message::Text(text)) => parse_json(text.as_bytes()),
            Ok(Message::Binary(_)) => refuse(ErrorCode::Malformed, "Send JSON as text."),
            // After a close frame, reading on lets the library answer it.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => return Ok(false),
            Err(error)
                if matches!(
                    error.source().and_then(<dyn Error>::downcast_ref),
                    Some(tungstenite::Error::Capacity(_))
                ) =>
            {
                let message =
                    format!("A message can be {} bytes at most.", limits::SOCKET_MESSAGE_BYTES);
                self.tell_failure(ErrorCode::TooLarge.because(message).into(), None).await?;
                return self.close(close_code::SIZE).await;
            }
            Err(_) => return Err(Hangup),
        };
        let id = request.as_ref().ok().and_then(|request| request.get("id")).cloned();
        let message = self.throttle().and(request).and_then(read_object);
        let result = match message {
            Ok(ClientMessage::Sync) => Ok(true),
            // Boxed, so that a socket at rest does not hold room for a whole database call.
            Ok(message) => Box::pin(self.carry_out(message)).await,
            Err(failure) => Err(failure),
        };
        match result {
            Ok(owes_room) => Ok(owes_room),
            Err(failure) => self.tell_failure(failure, id).await.map(|()| false),
        }
    }

    fn throttle(&self) -> Result<()> {
        match &self.player {
            Some(player) => self.app.throttle.request_by(&player.id),
            None => self.app.throttle.request_from(self.address),
        }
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
            ClientMessage::React(request) => {
                self.app.throttle.reaction_by(&player.id)?;
                return self
                    .app
                    .rooms
                    .react(&self.live, player, request.reaction)
                    .await
                    .map(|_| false);
            }
            _ => return refuse(ErrorCode::Malformed, "This server does not know that message."),
        };
        action.check_against(&self.app.policy)?;
        self.app.rooms.act(&self.live, player, action).await.map(|_| true)
    }

    async fn send_room(&mut self, feed: &Feed) -> Flow {
        // The code may have passed to a new room, which this socket was never let into.
        let Some(room) = feed.room.as_ref().filter(|room| room.id == self.room_id) else {
            self.tell_failure(no_such_room(), None).await?;
            return self.close(close_code::NORMAL).await;
        };
        let room =
            self.app.rooms.document(room, self.player.as_ref().map(|player| player.id.as_str()));
        self.tell(ServerMessage::Room { room: Box::new(room) }).await
    }

    async fn tell_failure(&mut self, failure: Failure, id: Option<Value>) -> Flow {
        self.tell(ServerMessage::Error { error: failure.into_api_error(), id }).await
    }

    async fn tell(&mut self, message: ServerMessage) -> Flow {
        self.send(Message::text(serde_json::to_string(&message).map_err(|_| Hangup)?)).await
    }

    async fn send(&mut self, message: Message) -> Flow {
        self.socket.send(message).await.map_err(|_| Hangup)
    }

    async fn close<T>(&mut self, code: u16) -> Flow<T> {
        self.send(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await?;
        Err(Hangup)
    }
}
