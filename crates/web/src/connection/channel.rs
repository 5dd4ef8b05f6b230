//! The network side of a connection: fetching the document, holding a socket open, and
//! reconnecting. It works on plain JSON, so that the download holds one copy for both rooms and
//! parties.

use std::pin::pin;
use std::rc::Rc;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ApiError, ClientMessage, ErrorCode};
use serde_json::Value;

use super::command::{Commands, Reply};
use crate::browser::address;
use crate::browser::time::{self, Backoff};
use crate::reactive::{effect, memo, task};
use crate::session::Session;
use crate::{api, upgrade};

/// After this much quiet the page asks for the document, to learn whether the socket still works.
const QUIET_MS: u32 = 15_000;
/// How long the server then has to answer.
const ANSWER_MS: u32 = 6000;
/// These replace the two limits above while a round clock runs.
const HURRIED_QUIET_MS: u32 = 3000;
const HURRIED_ANSWER_MS: u32 = 2500;
/// How many new sockets may stay silent before the page goes back to HTTP requests.
const REDIALS: u32 = 3;
/// How many connections to one server a browser keeps open for its next requests.
const KEPT_CONNECTIONS: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Online,
    Reconnecting,
    /// The server has no such room or party.
    Missing,
}

#[derive(Clone, Copy)]
pub(super) struct Channel {
    path: StoredValue<String>,
    query: &'static str,
    pub session: Session,
    pub status: RwSignal<Status>,
    pub refusal: RwSignal<Option<ApiError>>,
    pub is_clock_running: StoredValue<bool>,
    pub commands: Commands,
    /// Leads to the latest socket that the server has spoken on, and closes when that socket does.
    outgoing: StoredValue<Option<UnboundedSender<Value>>>,
    /// Counts the calls to [`Self::redial`].
    redials: RwSignal<u32>,
}

/// Where a channel delivers what the server sends.
#[derive(Clone)]
pub(super) struct Listener {
    pub message_type: &'static str,
    pub on_document: Rc<dyn Fn(&Value)>,
    pub on_event: Rc<dyn Fn(&Value)>,
}

impl Channel {
    pub fn new(path: String, query: &'static str, session: Session) -> Self {
        Self {
            path: StoredValue::new(path),
            query,
            session,
            status: RwSignal::new(Status::Connecting),
            refusal: RwSignal::new(None),
            is_clock_running: StoredValue::new(false),
            commands: Commands::default(),
            outgoing: StoredValue::new(None),
            redials: RwSignal::new(0),
        }
    }

    /// Runs for as long as the calling component lives, and starts again when the tab's player
    /// changes.
    pub fn follow(self, listener: Listener) {
        let session = self.session;
        let identity =
            memo(move || session.is_known.get().then(|| session.me.get().map(|me| me.id)));
        let (path, mut known_redials) = (self.path.get_value(), 0);
        effect(move || {
            let redials = self.redials.get();
            let is_network_silent = std::mem::replace(&mut known_redials, redials) != redials;
            identity.get().map(|player_id| {
                let (path, listener) = (path.clone(), listener.clone());
                task(Follower { channel: self, listener, path, player_id }.run(is_network_silent))
            })
        });
    }

    pub fn path(self, action: &str) -> String {
        self.path.try_with_value(|path| format!("{path}/{action}")).unwrap_or_default()
    }

    pub fn post(
        self,
        action: &str,
        body: Value,
    ) -> impl Future<Output = api::Result<Value>> + use<> {
        let (path, is_joining, session) = (self.path(action), action == "join", self.session);
        async move {
            // Only joining may make a new guest. Every other action is for someone who is already
            // in.
            if is_joining {
                return session.post(&(path + self.query), body).await;
            }
            let answer = api::post(&path, session.player_id().as_deref(), &body).await;
            answer.inspect_err(|error| session.check_login_after(error))
        }
    }

    /// Returns whether there was an open socket to take the message.
    pub fn send_by_socket(self, message: Value) -> bool {
        let socket = self.outgoing.try_get_value().flatten();
        socket.is_some_and(|socket| socket.unbounded_send(message).is_ok())
    }

    /// Gives up on every open connection, and opens a new socket.
    pub fn redial(self) {
        self.redials.try_update(|redials| *redials += 1);
    }
}

/// The task that keeps a channel connected as one player.
struct Follower {
    channel: Channel,
    listener: Listener,
    path: String,
    player_id: Option<String>,
}

#[derive(PartialEq)]
enum SocketEnd {
    Closed,
    WentSilent,
    NeverAnswered,
}

impl Follower {
    /// A page cannot see why a socket failed, so each attempt starts with an HTTP request, whose
    /// failure has a reason. Behind a proxy that blocks sockets, these requests keep the game
    /// going.
    async fn run(self, mut is_network_silent: bool) {
        let Channel { status, refusal, session, .. } = self.channel;
        let (path, mut backoff) = (self.path.clone() + self.channel.query, Backoff::default());
        loop {
            if std::mem::take(&mut is_network_silent) {
                self.listen_on_new_sockets(&mut backoff).await;
            }
            match api::get::<Value>(&path, self.player_id.as_deref()).await {
                Ok(document) => {
                    (self.listener.on_document)(&document);
                    upgrade::reload_if_due();
                    refusal.set(None);
                    status.set(Status::Online);
                    if self.listen(&mut backoff).await == SocketEnd::WentSilent {
                        is_network_silent = true;
                        continue;
                    }
                }
                Err(error) if error.code == ErrorCode::NotFound => {
                    return status.set(Status::Missing);
                }
                Err(error) if error.code == ErrorCode::Unauthorized => {
                    session.refresh_until_answered().await
                }
                Err(error) => {
                    refusal.set(Some(error));
                    status.set(Status::Reconnecting);
                }
            }
            backoff.wait().await;
        }
    }

    /// When Wi-Fi gives way to mobile data, every open connection goes silent without closing. The
    /// browser would send a request down one of them, but it gives each socket a new connection.
    async fn listen_on_new_sockets(&self, backoff: &mut Backoff) {
        let mut tries_left = REDIALS;
        while tries_left > 0 {
            self.channel.status.set(Status::Reconnecting);
            tries_left = match self.listen(backoff).await {
                SocketEnd::Closed => 0,
                SocketEnd::WentSilent => REDIALS,
                SocketEnd::NeverAnswered => tries_left - 1,
            };
        }
    }

    /// Opens a socket, and returns when it closes or goes silent.
    async fn listen(&self, backoff: &mut Backoff) -> SocketEnd {
        let channel = self.channel;
        let path = format!("{}/socket{}", self.path, channel.query);
        let url = api::url(&path, self.player_id.as_deref());
        let Ok(mut socket) = WebSocket::open(&address::socket_url(&url)) else {
            return SocketEnd::Closed;
        };
        let (sender, mut outgoing) = mpsc::unbounded();
        let (mut was_heard, mut is_owed_answer) = (false, true);
        let end = loop {
            let is_hurried = was_heard && channel.is_clock_running.try_get_value() == Some(true);
            let timeout = pin!(async move {
                match (is_owed_answer, is_hurried) {
                    (true, true) => TimeoutFuture::new(HURRIED_ANSWER_MS).await,
                    (true, false) => TimeoutFuture::new(ANSWER_MS).await,
                    (false, true) => time::nap(HURRIED_QUIET_MS).await,
                    (false, false) => time::nap(QUIET_MS).await,
                }
            });
            let to_send = match select(socket.next(), select(outgoing.next(), timeout)).await {
                Either::Left((Some(Ok(Message::Text(text))), _)) => {
                    (is_owed_answer, *backoff) = (false, Backoff::default());
                    self.receive(&text);
                    if std::mem::replace(&mut was_heard, true) {
                        continue;
                    }
                    channel.outgoing.try_set_value(Some(sender.clone()));
                    if channel.status.get_untracked() != Status::Online {
                        channel.status.set(Status::Online);
                        flush_dead_connections();
                    }
                    channel.commands.unanswered()
                }
                Either::Left(_) => break SocketEnd::Closed,
                Either::Right((Either::Left((message, _)), _)) => message,
                Either::Right(_) if !is_owed_answer => {
                    is_owed_answer = true;
                    Some(api::body(&ClientMessage::Sync))
                }
                Either::Right(_) if was_heard => break SocketEnd::WentSilent,
                Either::Right(_) => break SocketEnd::NeverAnswered,
            };
            if let Some(message) = to_send {
                let _ = socket.send(Message::Text(message.to_string())).await;
            }
        };
        channel.commands.reply(Reply::TryHttp);
        end
    }

    /// It reads field by field, because a typed message would put a second parser in the download.
    fn receive(&self, text: &str) {
        let Listener { message_type, on_document, on_event } = &self.listener;
        let Channel { commands, refusal, session, .. } = self.channel;
        let message: Value = text.parse().unwrap_or_default();
        if message["type"] == *message_type {
            on_document(&message[*message_type]);
            commands.reply_to(&message["ack"], Reply::Done);
            upgrade::reload_if_due();
        } else if let Ok(error) = api::read::<ApiError>(&message["error"]) {
            session.check_login_after(&error);
            match &message["id"] {
                Value::Null => refusal.set(Some(error)),
                id if api::is_transient(&error) => commands.reply_to(id, Reply::TryHttp),
                id => commands.reply_to(id, Reply::Refused(error)),
            }
        } else {
            on_event(&message);
        }
    }
}

/// A browser drops a dead connection only when a request on it times out. These requests use up all
/// the dead connections at once, so that the player's next requests do not each wait for one.
fn flush_dead_connections() {
    for number in 0..KEPT_CONNECTIONS {
        // Requests for one address would wait for each other.
        let path = format!("site?connection={number}");
        spawn_local(async move { drop(api::get::<Value>(&path, None).await) });
    }
}
