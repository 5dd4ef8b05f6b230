//! The store as the live engine sees it.

use std::sync::Arc;

use async_trait::async_trait;
use recess_domain::Result;
use recess_domain::limits::{IDLE_PARTY_MS, IDLE_ROOM_MS};
use recess_domain::parties::Party;
use recess_domain::rooms::{Room, RoomEvent};
use recess_domain::storage::{Appended, VenueStore};
use recess_domain::venue::{Change, Venue};
use recess_protocol::RoomCode;

use crate::job::Priority;
use crate::room_moves::{self, Position};
use crate::{Store, party_events, room_events};

#[async_trait]
impl VenueStore<Room> for Store {
    async fn load(&self, code: &RoomCode) -> Result<Option<Room>> {
        Ok(self.while_up(self.load_room(code)).await?)
    }

    async fn catch_up(&self, copy: &Room) -> Result<Option<Room>> {
        let tail = self.tails.look_up(Position::of(copy)).await?;
        Ok(tail.map(|tail| tail.applied_to(copy)).transpose()?)
    }

    async fn append(&self, change: Arc<Change<Room>>) -> Result<Appended<RoomEvent>> {
        if room_moves::is_move(&change) {
            let is_stored = self.writer.write_move(change).await?;
            return Ok(if is_stored { Appended::Yes(Vec::new()) } else { Appended::LostRace });
        }
        // Strangers are paired one at a time, so they must not wait for a batch to gather.
        let is_pairing = |event: &RoomEvent| {
            matches!(event, RoomEvent::SearchBegan { .. } | RoomEvent::SearchStopped)
        };
        let is_for_a_party = |event: &RoomEvent| matches!(event, RoomEvent::MatchEnded(ended) if ended.party_id.is_some());
        let priority =
            if change.events.iter().any(is_pairing) { Priority::Urgent } else { Priority::Usual };
        let has_report = change.events.iter().any(is_for_a_party);
        let (locks, data) = (room_events::locks(&change), (change, self.calendar.clone()));
        let written =
            self.writer.write_with(priority, &locks, data, |(change, calendar), database| {
                Box::pin(room_events::append(database, change, calendar))
            });
        let appended = written.await?;
        if has_report {
            self.inbox_signal.notify_one();
        }
        Ok(appended)
    }

    async fn overdue(&self, now_ms: i64, awake_since_ms: i64) -> Result<Vec<RoomCode>> {
        Ok(self.while_up(self.overdue_rooms(now_ms, awake_since_ms)).await?)
    }

    async fn idle(&self, now_ms: i64) -> Result<Vec<RoomCode>> {
        Ok(self.while_up(self.rooms_idle_since(now_ms - IDLE_ROOM_MS)).await?)
    }
}

#[async_trait]
impl VenueStore<Party> for Store {
    async fn load(&self, code: &RoomCode) -> Result<Option<Party>> {
        Ok(self.while_up(self.load_party(code)).await?)
    }

    async fn append(
        &self,
        change: Arc<Change<Party>>,
    ) -> Result<Appended<<Party as Venue>::Event>> {
        let locks = party_events::locks(&change);
        // A whole class may be waiting for its turn to change the party.
        let written =
            self.writer.write_with(Priority::Urgent, &locks, change, |change, database| {
                Box::pin(party_events::append(database, change))
            });
        Ok(written.await?)
    }

    async fn overdue(&self, _: i64, _: i64) -> Result<Vec<RoomCode>> {
        Ok(self.while_up(self.busy_parties()).await?)
    }

    async fn idle(&self, now_ms: i64) -> Result<Vec<RoomCode>> {
        Ok(self.while_up(self.unplayed_parties_idle_since(now_ms - IDLE_PARTY_MS)).await?)
    }
}
