//! The page's line to one room. News comes by socket. Actions go by request, where each gets a
//! definite answer and a move can safely be sent again.

use std::pin::pin;

use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ClientMessage, ErrorCode, Leave, PlayMove, Reaction, Room, RoomCode};
use recess_rules::{BySeat, Seat};
use serde_json::Value;

use crate::api;
use crate::browser::address;
use crate::browser::time::{self, Backoff};
use crate::components::Toast;
use crate::reactive::{effect, memo, task};
use crate::session::Session;

/// After this much quiet the page asks for the room, to learn whether the line still works.
const QUIET_MS: u32 = 15_000;
const ANSWER_MS: u32 = 6000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Online,
    Reconnecting,
    NoSuchRoom,
}

#[derive(Clone, Copy)]
pub struct Link {
    code: StoredValue<RoomCode>,
    pub session: Session,
    toast: Toast,
    pub room: RwSignal<Option<Room>>,
    /// When `room` arrived, which is what its times count from.
    pub received_at_ms: RwSignal<f64>,
    pub connection: RwSignal<Connection>,
    /// A move that the server has not yet answered.
    pub pending: RwSignal<Option<PlayMove>>,
    pub reactions: BySeat<RwSignal<Option<Reaction>>>,
}

impl Link {
    /// Follows the room for as long as the calling component lives.
    pub fn open(code: RoomCode) -> Self {
        let session = Session::get();
        let link = Self {
            code: StoredValue::new(code.clone()),
            session,
            toast: Toast::get(),
            room: RwSignal::new(None),
            received_at_ms: RwSignal::new(0.0),
            connection: RwSignal::new(Connection::Connecting),
            pending: RwSignal::new(None),
            reactions: BySeat::from_fn(|_| RwSignal::new(None)),
        };
        let identity =
            memo(move || session.is_known.get().then(|| session.me.get().map(|me| me.id)));
        effect(move || {
            if let Some(player_id) = identity.get() {
                task(link.follow(code.clone(), player_id));
            }
        });
        link
    }

    pub fn path(self, action: &str) -> String {
        self.code.try_with_value(|code| format!("rooms/{code}/{action}")).unwrap_or_default()
    }

    /// A page cannot see why a socket failed, so each attempt starts with a request, which can.
    /// Where a proxy lets no socket through, this alone keeps the game going.
    async fn follow(self, code: RoomCode, player_id: Option<String>) {
        let mut backoff = Backoff::default();
        loop {
            match api::get(&format!("rooms/{code}"), player_id.as_deref()).await {
                Ok(room) => {
                    self.accept(room, Freshness::InOrder);
                    self.connection.set(Connection::Online);
                    let url =
                        address::socket_url(&api::url(&self.path("socket"), player_id.as_deref()));
                    if let Ok(socket) = WebSocket::open(&url) {
                        self.listen(socket, &mut backoff).await;
                    }
                }
                Err(error) if error.code == ErrorCode::NotFound => {
                    return self.connection.set(Connection::NoSuchRoom);
                }
                Err(error) if error.code == ErrorCode::Unauthorized => {
                    self.session.keep_looking_up().await
                }
                Err(_) => self.connection.set(Connection::Reconnecting),
            }
            backoff.wait().await;
        }
    }

    /// Returns when the socket closes or goes silent.
    async fn listen(self, mut socket: WebSocket, backoff: &mut Backoff) {
        let mut is_owed_answer = true;
        loop {
            let patience = async move {
                if is_owed_answer {
                    TimeoutFuture::new(ANSWER_MS).await
                } else {
                    time::nap(QUIET_MS).await
                }
            };
            match select(socket.next(), pin!(patience)).await {
                Either::Left((Some(Ok(Message::Text(text))), _)) => {
                    (is_owed_answer, *backoff) = (false, Backoff::default());
                    let _ = self.hear(&text.parse().unwrap_or_default());
                }
                Either::Right(_) if !is_owed_answer => {
                    is_owed_answer = true;
                    let _ = socket
                        .send(Message::Text(api::body(&ClientMessage::Sync).to_string()))
                        .await;
                }
                _ => return,
            }
        }
    }

    /// Read field by field: as a `ServerMessage` it would put a second reader of rooms in the download.
    fn hear(self, message: &Value) -> api::Result<()> {
        match message["type"].as_str() {
            Some("room") => self.accept(api::read(&message["room"])?, Freshness::InOrder),
            Some("reaction") => {
                let seat: Seat = api::read(&message["seat"])?;
                self.reactions[seat].set(Some(api::read(&message["reaction"])?));
            }
            _ => {}
        }
        Ok(())
    }

    fn accept(self, room: Room, freshness: Freshness) {
        let is_news = self.room.try_with_untracked(|known| match known {
            Some(known) if known.id == room.id => {
                room.revision > known.revision
                    || (room.revision == known.revision && freshness == Freshness::InOrder)
            }
            _ => true,
        });
        if is_news == Some(true) {
            self.received_at_ms.set(time::now_ms());
            self.room.set(Some(room));
        }
    }

    pub async fn request(self, action: &str, body: Value) -> api::Result<()> {
        self.accept(self.session.post(&self.path(action), body).await?, Freshness::MaybeLate);
        Ok(())
    }

    /// Never resigns: a match may have started that this page has yet to hear of.
    pub fn leaving() -> Value {
        api::body(&Leave { resign: Some(false) })
    }

    /// Sends a request, and explains if it is refused.
    pub fn send(self, action: &'static str, body: Value) {
        spawn_local(async move {
            // A stale request means that the match has moved on, which the screen shows by itself.
            if let Err(error) = self.request(action, body).await
                && error.code != ErrorCode::StaleRound
            {
                self.toast.show(error.message);
            }
        });
    }

    /// Keeps trying until the server has said yes or no, even if the player has left the page.
    pub fn play(self, played: PlayMove) {
        let (path, player_id, body) =
            (self.path("moves"), self.session.player_id(), api::body(&played));
        self.pending.set(Some(played.clone()));
        spawn_local(async move {
            let mut backoff = Backoff::default();
            loop {
                match api::post(&path, player_id.as_deref(), &body).await {
                    Ok(room) => break self.accept(room, Freshness::MaybeLate),
                    Err(error) if api::is_passing(&error) => backoff.wait().await,
                    Err(error) => {
                        break self
                            .toast
                            .show(format!("Your move did not count. {}", error.message));
                    }
                }
            }
            self.pending.update(|pending| drop(pending.take_if(|pending| *pending == played)));
        });
    }
}

/// Presence and clocks change without a new revision, so only a document that cannot have been
/// overtaken may replace one of the same revision.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Freshness {
    InOrder,
    MaybeLate,
}
