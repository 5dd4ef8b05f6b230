//! Keeping a room's sockets up with what happens on other nodes.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use recess_protocol::RoomCode;

use super::Rooms;
use super::sweep::ROOMS_AT_ONCE;
use crate::cluster::{Listening, Notice, Venue};

// A read that fails here is tried again by the next recheck.
impl Rooms {
    pub(super) fn listen(self: &Arc<Self>, code: &RoomCode) -> Listening {
        let (rooms, own_code) = (self.clone(), code.clone());
        self.cluster.bus.listen(
            || Venue::Room.subject(code),
            move |notice| rooms.clone().hear(own_code.clone(), notice),
        )
    }

    async fn hear(self: Arc<Self>, code: RoomCode, notice: Notice) {
        let Some(live) = self.held(&code) else { return };
        match notice {
            Notice::Changed => drop(self.read(&live).await),
            // Another site on the same bus may have a room of the same code.
            Notice::Reaction { room_id, seat, reaction } => {
                if live.copy().is_some_and(|room| room.id == room_id) {
                    live.react(seat, reaction);
                }
            }
        }
    }

    pub async fn recheck(self: &Arc<Self>) {
        let copies =
            || self.all_held().iter().map(|live| (live.code.clone(), live.edition())).collect();
        let behind = self.presence.recheck(copies).await.unwrap_or_default();
        stream::iter(behind)
            .for_each_concurrent(ROOMS_AT_ONCE, |code| self.clone().hear(code, Notice::Changed))
            .await;
    }
}
