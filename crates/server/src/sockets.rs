//! What every WebSocket does. Each runs as its own task and shares no queue, so none can hold up another.

use std::error::Error;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use axum::response::Response;
use prometheus_client::metrics::gauge::Gauge;
use recess_domain::{Failure, limits};
use recess_live::{Cluster, Revocations};
use recess_protocol::{ClientMessage, ErrorCode, Player, ServerMessage, parse_json, read_object};
use recess_store::{LoginState, Store};
use recess_words::{Language, keys, message};
use serde::Serialize;
use serde_json::Value;
use tokio::time::{Instant, interval_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::http::{ClientAddress, ErrorResponse, Provides, Result, Throttle, in_language, refuse};
use crate::logins::{self, Logins, Viewer};

/// The default of 128 KiB would be most of a player's memory. It grows for a longer message.
const READ_BUFFER_BYTES: usize = 256;

/// Room for a room's document, and just under the size from which allocating is slow.
const USUAL_MESSAGE_BYTES: usize = 1000;

pub struct Sockets {
    pub store: Store,
    pub cluster: Arc<Cluster>,
    pub throttle: Arc<Throttle>,
    pub revocations: Arc<Revocations>,
    pub stopping: CancellationToken,
    /// A server that is stopping waits for these.
    pub in_flight: TaskTracker,
    pub open: Gauge,
}

/// What a socket follows: a room or a party.
pub trait Topic: Send + 'static {
    type Message: Serialize + Send;

    /// Called once the socket is open.
    fn begin(&mut self) -> impl Future<Output = ()> + Send;

    /// Returns when there may be news.
    fn changed(&mut self) -> impl Future<Output = ()> + Send;

    /// All that has not been sent. A failure ends the socket.
    fn news(&mut self, answer: Option<Answer>) -> Result<Vec<Self::Message>>;

    /// Returns whether the document is owed as an answer.
    fn carry_out(&mut self, message: ClientMessage) -> impl Future<Output = Result<bool>> + Send;

    /// Called after something has changed what the player may do.
    fn check_access(&mut self) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }
}

/// Says that the document must be sent even if it has not changed. A repeated move changes nothing, but
/// its sender still waits to hear.
#[derive(Default)]
pub struct Answer {
    /// The `id` of the message that is being answered.
    pub ack: Option<Value>,
}

/// Counts as an open socket until it is dropped.
struct Counted(Gauge);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

/// A request that asks for a socket.
pub struct UpgradeRequest {
    sockets: Arc<Sockets>,
    address: ClientAddress,
    pub player: Option<Player>,
    token: Option<String>,
    upgrade: Option<WebSocketUpgrade>,
}

impl<S: Provides<Sockets> + Provides<Logins>> FromRequestParts<S> for UpgradeRequest {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Viewer(login) = Viewer::from_request_parts(parts, state).await?;
        let (player, token) = login.map(|login| (login.player, login.token)).unzip();
        let upgrade = WebSocketUpgrade::from_request_parts(parts, state).await.ok();
        let address = ClientAddress::found_by_guard(parts)?;
        Ok(Self { sockets: state.part(), address, player, token, upgrade })
    }
}

impl UpgradeRequest {
    pub fn follow(self, topic: impl Topic) -> Result<Response> {
        let Self { sockets, address, player, token, upgrade } = self;
        let Some(upgrade) = upgrade else {
            return refuse(ErrorCode::Malformed, keys::server_socket_only);
        };
        let (player_id, language) = (player.map(|player| player.id), Language::of_request());
        let permit = sockets.throttle.socket(address, player_id.clone())?;
        let upgrade = upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(limits::SOCKET_MESSAGE_BYTES)
            .max_message_size(limits::SOCKET_MESSAGE_BYTES);
        sockets.open.inc();
        let in_flight = (sockets.in_flight.token(), Counted(sockets.open.clone()));
        Ok(upgrade.on_upgrade(move |socket| {
            // The topic is dropped first, so that the player is offline before they can see the socket close.
            let mut connection = Connection { topic, sockets, address, player_id, token, socket };
            // A new task takes half the memory of this one, which also has room for the handshake.
            tokio::spawn(async move {
                let Err(Hangup) = in_language(language, std::pin::pin!(connection.run())).await;
                drop((permit, connection, in_flight));
            });
            std::future::ready(())
        }))
    }
}

struct Connection<T> {
    topic: T,
    sockets: Arc<Sockets>,
    address: ClientAddress,
    player_id: Option<String>,
    token: Option<String>,
    socket: WebSocket,
}

/// The connection is over, for whatever reason.
struct Hangup;

type Flow<T = ()> = std::result::Result<T, Hangup>;

// Rare and large steps are boxed, so that a socket at rest does not hold room for a database call.
impl<T: Topic> Connection<T> {
    async fn run(&mut self) -> Flow<std::convert::Infallible> {
        let (stopping, sockets) = (self.sockets.stopping.child_token(), self.sockets.clone());
        // Without the database it would hear nothing more here, and another node may still reach that.
        let mut must_leave = std::pin::pin!(stopping.run_until_cancelled(sockets.store.gone()));
        Box::pin(self.topic.begin()).await;
        let (revocations, _listening) =
            self.sockets.revocations.subscribe(self.player_id.as_deref());
        let mut revoked = std::pin::pin!(revocations.notified());
        // The login may have ended between the request and the subscription.
        Box::pin(self.check_login()).await?;
        let mut pings =
            interval_at(Instant::now() + limits::SOCKET_PING_EVERY, limits::SOCKET_PING_EVERY);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut was_heard, mut answer) = (true, Some(Answer::default()));
        loop {
            match self.topic.news(answer.take()) {
                Ok(news) => {
                    for message in news {
                        self.tell(message).await?;
                    }
                }
                Err(failure) => return self.fail(failure, close_code::NORMAL).await,
            }
            tokio::select! {
                // An ended login must not get one more message in.
                biased;
                () = &mut revoked => {
                    revoked.set(revocations.notified());
                    Box::pin(self.check_login()).await?;
                }
                _ = &mut must_leave => return self.close(close_code::RESTART).await,
                () = self.topic.changed() => {}
                _ = pings.tick() => {
                    if !std::mem::take(&mut was_heard) {
                        return Err(Hangup);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    // The notice of a logout on another node may have been lost.
                    if self.sockets.cluster.nodes() > 1 {
                        let _ = Box::pin(self.end_if_refused()).await?;
                    }
                }
                received = self.socket.recv() => {
                    was_heard = true;
                    answer = self.receive(received.ok_or(Hangup)?).await?;
                }
            }
        }
    }

    async fn access(&mut self) -> Result<()> {
        let Some(token) = self.token.clone() else { return Ok(()) };
        let sockets = self.sockets.clone();
        let check = async {
            match sockets.store.login_state(&token).await? {
                LoginState::Active => self.topic.check_access().await,
                LoginState::Banned => Err(logins::banned()),
                LoginState::Ended => Err(logins::logged_out()),
            }
        };
        sockets.store.while_up(check).await
    }

    async fn check_login(&mut self) -> Flow {
        match self.access().await {
            Ok(()) => Ok(()),
            Err(failure) => self.fail(failure, close_code::POLICY).await,
        }
    }

    /// A temporary failure does not end the socket.
    async fn end_if_refused(&mut self) -> Flow<Result<()>> {
        match self.access().await {
            Err(refusal @ ErrorResponse(Failure::Refused(_))) => {
                self.fail(refusal, close_code::POLICY).await
            }
            other => Ok(other),
        }
    }

    async fn carry_out(&mut self, message: ClientMessage) -> Flow<Result<bool>> {
        let sockets = self.sockets.clone();
        // A logout on another node must count even before its notice has come.
        if sockets.cluster.is_shared()
            && let Err(failure) = Box::pin(self.end_if_refused()).await?
        {
            return Ok(Err(failure));
        }
        Ok(sockets.store.while_up(self.topic.carry_out(message)).await)
    }

    async fn receive(
        &mut self,
        received: std::result::Result<Message, axum::Error>,
    ) -> Flow<Option<Answer>> {
        let request = match received {
            Ok(Message::Text(text)) => parse_json(text.as_bytes()),
            Ok(Message::Binary(_)) => Err(ErrorCode::Malformed.because(keys::server_socket_text)),
            // After a close frame, reading on lets the library answer it.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => return Ok(None),
            Err(error)
                if matches!(
                    error.source().and_then(<dyn Error>::downcast_ref),
                    Some(tungstenite::Error::Capacity(_))
                ) =>
            {
                let message = message!(server_socket_size, bytes = limits::SOCKET_MESSAGE_BYTES);
                return self
                    .fail(ErrorCode::TooLarge.because(message).into(), close_code::SIZE)
                    .await;
            }
            Err(_) => return Err(Hangup),
        };
        let id = request.as_ref().ok().and_then(|request| request.get("id")).cloned();
        let result = match self.throttle().and_then(|()| Ok(read_object(request?)?)) {
            Ok(ClientMessage::Sync) => Ok(true),
            Ok(message) => Box::pin(self.carry_out(message)).await?,
            Err(failure) => Err(failure),
        };
        match result {
            Ok(owes_document) => Ok(owes_document.then_some(Answer { ack: id })),
            Err(failure) => Box::pin(self.tell_failure(failure, id)).await.map(|()| None),
        }
    }

    fn throttle(&self) -> Result<()> {
        Ok(match &self.player_id {
            Some(id) => self.sockets.throttle.request_by(id),
            None => self.sockets.throttle.request_from(self.address),
        }?)
    }

    async fn fail<U>(&mut self, failure: ErrorResponse, code: u16) -> Flow<U> {
        Box::pin(self.tell_failure(failure, None)).await?;
        self.close(code).await
    }

    async fn tell_failure(&mut self, failure: ErrorResponse, id: Option<Value>) -> Flow {
        self.tell(ServerMessage::Error { error: failure.into_api_error(), id }).await
    }

    async fn tell(&mut self, message: impl Serialize) -> Flow {
        let mut text = Vec::with_capacity(USUAL_MESSAGE_BYTES);
        serde_json::to_writer(&mut text, &message).map_err(|_| Hangup)?;
        drop(message);
        self.send(Message::Text(text.try_into().map_err(|_| Hangup)?)).await
    }

    async fn send(&mut self, message: Message) -> Flow {
        self.socket.send(message).await.map_err(|_| Hangup)
    }

    async fn close<U>(&mut self, code: u16) -> Flow<U> {
        self.send(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await?;
        Err(Hangup)
    }
}
