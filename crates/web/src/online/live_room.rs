//! What the page keeps about a room besides its document: the move on its way, and the reactions.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_page_logic::pacing::has_landed;
use recess_protocol::{ClientMessage, Leave, PlayMove, Reaction, Rematch, Room, RoomCode};
use recess_rules::{MOST_SEATS, Seat};
use recess_words::t;
use serde_json::Value;

use super::background_watch;
use crate::api;
use crate::connection::Connection;
use crate::reactive::effect;

thread_local! {
    static JUST_MADE: RefCell<Option<Room>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct LiveRoom {
    pub connection: Connection<Room>,
    /// A move that the server has not yet answered.
    pub pending: RwSignal<Option<PlayMove>>,
    /// By seat.
    pub reactions: [RwSignal<Option<Reaction>>; MOST_SEATS],
    /// The latest reaction from someone who is watching.
    pub cheer: RwSignal<Option<Reaction>>,
    /// The player has asked to play again after the match with this id. The room may not show it
    /// yet.
    rematch_asked_after: StoredValue<Option<String>>,
}

impl LiveRoom {
    /// Follows the room for as long as the calling component lives.
    pub fn open(code: RoomCode) -> Self {
        let just_made = JUST_MADE.take().filter(|room| room.code == code);
        let (reactions, cheer) =
            ([(); MOST_SEATS].map(|()| RwSignal::new(None)), RwSignal::new(None));
        let connection = Connection::open(code, move |event| {
            if let Ok(reaction) = api::read(&event["reaction"]) {
                let seat = api::read::<Seat>(&event["seat"]);
                seat.map_or(cheer, |seat| reactions[seat.index()]).set(Some(reaction));
            }
        });
        if let Some(room) = just_made {
            connection.start_from(room);
        }
        let pending = RwSignal::new(None);
        // The room can show a move whose acknowledgement was lost with an earlier socket.
        effect(move || {
            let room = connection.document.read();
            let played = pending.get_untracked();
            if room.as_ref().zip(played).is_some_and(|(room, played)| has_landed(&played, room)) {
                pending.set(None);
                connection.confirm_command();
            }
        });
        Self { connection, pending, reactions, cheer, rematch_asked_after: StoredValue::new(None) }
    }

    /// Lets the next [`Self::open`] show this room at once, and not a round trip later.
    pub fn start_from(room: Room) {
        JUST_MADE.set(Some(room));
    }

    /// Goes to the page of a room that has just been made.
    pub fn enter(room: Room) {
        let address = format!("room/{}", room.code);
        Self::start_from(room);
        crate::route::go(&address);
    }

    /// Call this as the room's page closes. A player who was waiting for someone is told when they
    /// come.
    pub fn watch_in_background(self) {
        let Connection { document, session, toast, .. } = self.connection;
        let Some(Some(room)) = document.try_get_untracked() else { return };
        let is_waiting = room.current_match.as_ref().is_none_or(|current| {
            let own = current.seat.and_then(|seat| room.seats.get(seat.index()));
            let asked_after = self.rematch_asked_after.try_get_value().flatten();
            let has_asked = asked_after.as_ref() == Some(&current.id);
            let is_due = has_asked || room.next_in_ms.is_some();
            current.outcome.is_some() && own.is_some_and(|own| is_due || own.rematch.is_some())
        });
        if (is_waiting || self.is_waiting(&room)) && !room.party {
            background_watch::watch(room.code, session, toast);
        }
    }

    /// Whether this tab's player has a seat in the room's next match, and none in this one.
    pub fn is_waiting(self, room: &Room) -> bool {
        let own_id = self.connection.session.player_id();
        room.waiting.iter().any(|player| Some(&player.id) == own_id.as_ref())
    }

    pub fn ask_for_rematch(self, rematch: &Rematch) {
        self.rematch_asked_after.set_value(Some(rematch.match_id.clone()));
        self.connection.send("rematch", api::body(rematch));
    }

    /// The body of a request to leave. It never resigns, because a match may have started that this
    /// page has yet to hear of.
    pub fn leaving() -> Value {
        api::body(&Leave { resign: Some(false) })
    }

    pub fn leave(self) {
        self.rematch_asked_after.set_value(None);
        self.connection.send("leave", Self::leaving());
    }

    /// Keeps trying until the server has said yes or no, even if the player has left the page.
    pub fn play(self, played: PlayMove) {
        self.pending.set(Some(played.clone()));
        let message = ClientMessage::Move(played.clone());
        let answer = self.connection.command(&message, "moves", api::body(&played));
        spawn_local(async move {
            if let Err(error) = answer.await {
                self.connection.toast.show(t!(room_move_refused, reason = error.message));
            }
            if self.pending.try_get_untracked() == Some(Some(played)) {
                self.pending.set(None);
            }
        });
    }
}
