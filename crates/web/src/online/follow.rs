//! Keeping up with a document on the server: a room or a party.

use std::pin::pin;
use std::rc::Rc;

use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use recess_protocol::{ClientMessage, ErrorCode};
use serde_json::{Value, json};

use crate::browser::address;
use crate::browser::time::{self, Backoff};
use crate::reactive::{effect, memo, task};
use crate::session::Session;
use crate::{api, upgrade};

/// After this much quiet the page asks for the document, to learn whether the line still works.
const QUIET_MS: u32 = 15_000;
const ANSWER_MS: u32 = 6000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Online,
    Reconnecting,
    Missing,
}

/// Presence and clocks change without a new revision, so only a document that cannot have been
/// overtaken may replace one of the same revision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    InOrder,
    MaybeLate,
}

impl Freshness {
    pub fn is_news(self, revision: u32, known_revision: u32) -> bool {
        revision > known_revision || (revision == known_revision && self == Self::InOrder)
    }
}

#[derive(Clone)]
pub struct Follower {
    pub path: String,
    /// The `type` of the socket's message that carries the document, and its key there.
    pub kind: &'static str,
    pub connection: RwSignal<Connection>,
    pub accept: Rc<dyn Fn(&Value)>,
    /// Is given every other message, and a refusal as an `error` message.
    pub hear: Rc<dyn Fn(&Value)>,
}

impl Follower {
    /// Follows for as long as the calling component lives, as whoever this tab is.
    pub fn start(self) {
        let session = Session::get();
        let identity =
            memo(move || session.is_known.get().then(|| session.me.get().map(|me| me.id)));
        effect(move || {
            identity.get().map(|player_id| task(self.clone().follow(session, player_id)))
        });
    }

    /// A page cannot see why a socket failed, so each attempt starts with a request, which can.
    /// Where a proxy lets no socket through, this alone keeps the game going.
    async fn follow(self, session: Session, player_id: Option<String>) {
        let mut backoff = Backoff::default();
        loop {
            match api::get::<Value>(&self.path, player_id.as_deref()).await {
                Ok(document) => {
                    (self.accept)(&document);
                    upgrade::reload_if_due();
                    self.connection.set(Connection::Online);
                    let url = api::url(&format!("{}/socket", self.path), player_id.as_deref());
                    if let Ok(socket) = WebSocket::open(&address::socket_url(&url)) {
                        self.listen(socket, &mut backoff).await;
                    }
                }
                Err(error) if error.code == ErrorCode::NotFound => {
                    return self.connection.set(Connection::Missing);
                }
                Err(error) if error.code == ErrorCode::Unauthorized => {
                    session.keep_looking_up().await
                }
                Err(error) => {
                    (self.hear)(&json!({"type": "error", "error": error}));
                    self.connection.set(Connection::Reconnecting);
                }
            }
            backoff.wait().await;
        }
    }

    /// Returns when the socket closes or goes silent.
    async fn listen(&self, mut socket: WebSocket, backoff: &mut Backoff) {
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
                    // Read field by field: a typed message would put a second reader in the download.
                    let message: Value = text.parse().unwrap_or_default();
                    if message["type"] == self.kind {
                        (self.accept)(&message[self.kind]);
                        upgrade::reload_if_due();
                    } else {
                        (self.hear)(&message)
                    }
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
}
