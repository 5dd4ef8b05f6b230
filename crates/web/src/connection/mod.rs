//! The page's connection to a room or a party. It keeps a copy of the server's document up to date,
//! and sends the player's actions.

mod channel;
mod command;

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ApiError, ClientMessage, ErrorCode, Party, Room, RoomCode};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use channel::Status;
use channel::{Channel, Listener};

use crate::browser::time::{countdown, now_ms};
use crate::components::Toast;
use crate::reactive::memo;
use crate::session::Session;
use crate::{api, upgrade};

/// Something on the server that a page can follow.
pub trait Document: DeserializeOwned + Send + Sync + 'static {
    /// The first part of its path in the API.
    const COLLECTION: &str;
    /// The `type` of the socket message that carries it, which is also its key in that message.
    const MESSAGE_TYPE: &str;
    /// What the page adds to the address when it asks for the document.
    const QUERY: &str = "";

    /// Revisions can be compared only between documents with the same id.
    fn id_and_revision(&self) -> (&str, u32);

    /// While a player's clock runs, the page looks for a dead connection more often.
    fn is_clock_running(&self) -> bool;
}

impl Document for Room {
    const COLLECTION: &str = "rooms";
    const MESSAGE_TYPE: &str = "room";

    fn id_and_revision(&self) -> (&str, u32) {
        (&self.id, self.revision)
    }

    fn is_clock_running(&self) -> bool {
        self.current_match.as_ref().is_some_and(|current| current.remaining_ms.is_some())
    }
}

impl Document for Party {
    const COLLECTION: &str = "parties";
    const MESSAGE_TYPE: &str = "party";
    const QUERY: &str = "?brief=true";

    fn id_and_revision(&self) -> (&str, u32) {
        (self.code.as_str(), self.revision)
    }

    fn is_clock_running(&self) -> bool {
        false
    }
}

/// Whether a newer document can have reached the page while this one was on its way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    InOrder,
    MaybeLate,
}

/// Only this thin layer is compiled for each kind of document. The network code is in [`Channel`].
pub struct Connection<D> {
    pub code: StoredValue<RoomCode>,
    pub session: Session,
    pub toast: Toast,
    /// It is `None` until the first copy has arrived.
    pub document: RwSignal<Option<D>>,
    /// When `document` arrived. Its "time left" fields count from then.
    pub received_at_ms: RwSignal<f64>,
    channel: Channel,
}

impl<D> Clone for Connection<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D> Copy for Connection<D> {}

impl<D: Document> Connection<D> {
    /// Follows the document for as long as the calling component lives. `on_event` is given each
    /// socket message that is neither the document nor an error.
    pub fn open(code: RoomCode, on_event: impl Fn(&Value) + 'static) -> Self {
        let session = Session::get();
        let connection = Self {
            channel: Channel::new(format!("{}/{code}", D::COLLECTION), D::QUERY, session),
            code: StoredValue::new(code),
            session,
            toast: Toast::get(),
            document: RwSignal::new(None),
            received_at_ms: RwSignal::new(0.0),
        };
        connection.channel.follow(Listener {
            message_type: D::MESSAGE_TYPE,
            on_document: Rc::new(move |json| drop(connection.read(json, Arrival::InOrder))),
            on_event: Rc::new(on_event),
        });
        connection
    }

    /// Shows a copy that the page already has, without waiting for the first request.
    pub fn start_from(self, document: D) {
        self.accept(document, Arrival::InOrder);
        self.channel.status.set(Status::Online);
    }

    fn read(self, json: &Value, arrival: Arrival) -> api::Result<()> {
        api::read(json).map(|document| self.accept(document, arrival))
    }

    /// Presence and clocks change without a new revision, so a document may replace one of the same
    /// revision, but only if it arrived in order.
    fn accept(self, document: D, arrival: Arrival) {
        let (id, revision) = document.id_and_revision();
        let is_newer = |known: &Option<D>| match known.as_ref().map(D::id_and_revision) {
            Some((known_id, known)) if known_id == id => {
                revision > known || (revision == known && arrival == Arrival::InOrder)
            }
            _ => true,
        };
        if self.document.try_with_untracked(is_newer) == Some(true) {
            self.channel.is_clock_running.set_value(document.is_clock_running());
            self.received_at_ms.set(now_ms());
            self.document.set(Some(document));
        }
    }

    /// Reactive.
    pub fn status(self) -> Status {
        self.channel.status.get()
    }

    /// The server's last reason for not sending the document. Reactive.
    pub fn refusal(self) -> Option<ApiError> {
        self.channel.refusal.get()
    }

    /// Reads from the document, or gives the default until it has arrived. Reactive.
    pub fn see<T: Default>(self, read: impl FnOnce(&D) -> T) -> T {
        self.document.read().as_ref().map(read).unwrap_or_default()
    }

    /// Like [`Self::see`], but it changes only when its value does.
    pub fn watch<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&D) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || self.see(&read))
    }

    /// Counts down from one of the document's "time left" fields.
    pub fn countdown(self, time_left_ms: fn(&D) -> Option<u32>) -> Memo<Option<u32>> {
        countdown(Signal::derive(move || {
            self.see(time_left_ms).map(|left_ms| self.received_at_ms.get() + f64::from(left_ms))
        }))
    }

    pub fn path(self, action: &str) -> String {
        self.channel.path(action)
    }

    /// Posts an action, and shows the document that the server answers with. The request still goes
    /// out if the player leaves the page first.
    pub fn request(
        self,
        action: &str,
        body: Value,
    ) -> impl Future<Output = api::Result<()>> + use<D> {
        let answer = self.channel.post(action, body);
        async move { self.read(&answer.await?, Arrival::MaybeLate) }
    }

    /// Like [`Self::request`], but it tells the player about a refusal.
    pub fn send(self, action: &str, body: Value) {
        let request = self.request(action, body);
        spawn_local(async move {
            // The screen shows by itself that play has moved on, or that the login has ended.
            if let Err(error) = request.await
                && !matches!(error.code, ErrorCode::StaleRound | ErrorCode::Unauthorized)
            {
                self.toast.show(error.message.into());
            }
        });
    }

    /// Sends `message` by socket, and falls back to posting `body` to `action`. It keeps trying
    /// until the server has said yes or no, even if the player leaves the page. The server may get
    /// the command more than once, so a repeat must be harmless.
    pub fn command(
        self,
        message: &ClientMessage,
        action: &str,
        body: Value,
    ) -> impl Future<Output = api::Result<()>> + use<D> {
        let answer = self.channel.command(api::body(message), action, body);
        async move {
            if let Some(json) = answer.await? {
                self.read(&json, Arrival::MaybeLate)?;
            }
            // A reload for an upgrade may have been waiting for this command.
            if !self.document.is_disposed() {
                upgrade::reload_if_due();
            }
            Ok(())
        }
    }

    /// Asks for the document again, if a socket is open. Without one, it is being fetched anyway.
    pub fn sync(self) {
        self.channel.send_by_socket(api::body(&ClientMessage::Sync));
    }

    /// Ends the current command, for a caller that can see in the document that it was carried out.
    pub fn confirm_command(self) {
        self.channel.confirm_command();
    }
}
