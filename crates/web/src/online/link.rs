//! The page's line to one room. News comes by socket. Actions go by request, where each gets a
//! definite answer and a move can safely be sent again.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ErrorCode, Leave, PlayMove, Reaction, Room, RoomCode};
use recess_rules::{BySeat, Seat};
use serde_json::Value;

use super::{Connection, Follower, Freshness};
use crate::api;
use crate::browser::time::{self, Backoff};
use crate::components::Toast;
use crate::session::Session;

thread_local! {
    static JUST_MADE: RefCell<Option<Room>> = const { RefCell::new(None) };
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
        if let Some(room) = JUST_MADE.take().filter(|room| room.code == code) {
            link.accept(room, Freshness::InOrder);
            link.connection.set(Connection::Online);
        }
        let follower = Follower {
            path: format!("rooms/{code}"),
            kind: "room",
            connection: link.connection,
            accept: Rc::new(move |room| {
                drop(api::read(room).map(|room| link.accept(room, Freshness::InOrder)))
            }),
            hear: Rc::new(move |message| drop(link.hear(message))),
        };
        follower.start();
        link
    }

    /// Lets the link that is opened next show this room at once, and not a round trip later.
    pub fn start_from(room: Room) {
        JUST_MADE.set(Some(room));
    }

    pub fn path(self, action: &str) -> String {
        self.code.try_with_value(|code| format!("rooms/{code}/{action}")).unwrap_or_default()
    }

    fn hear(self, message: &Value) -> api::Result<()> {
        if message["type"] == "reaction" {
            let seat: Seat = api::read(&message["seat"])?;
            self.reactions[seat].set(Some(api::read(&message["reaction"])?));
        }
        Ok(())
    }

    fn accept(self, room: Room, freshness: Freshness) {
        let is_news = self.room.try_with_untracked(|known| match known {
            Some(known) if known.id == room.id => freshness.is_news(room.revision, known.revision),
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
            let (mut backoff, _hold) = (Backoff::default(), crate::upgrade::Hold::new());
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
