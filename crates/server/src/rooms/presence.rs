//! Who is in which room at the moment. None of it is stored, and a room outlives all of it.

use std::collections::HashMap;

use parking_lot::Mutex;
use recess_protocol::RoomCode;

use crate::limits::{CLAIM_AFTER_MS, POLL_GRACE_MS};

#[derive(Default)]
pub struct Presence(Mutex<HashMap<(RoomCode, String), Visit>>);

#[derive(Default)]
struct Visit {
    /// Counted, so that one tab closing late does not take the player's other tab with it.
    sockets: u32,
    /// A recent request stands in for a socket.
    is_polling: bool,
    last_seen_ms: i64,
}

impl Visit {
    fn is_online(&self) -> bool {
        self.sockets > 0 || self.is_polling
    }
}

#[derive(Clone, Copy)]
pub enum Sighting {
    Request,
    SocketOpened,
    SocketClosed,
}

impl Presence {
    /// Returns whether the player has come or gone.
    pub fn note(&self, code: &RoomCode, player_id: &str, sighting: Sighting, now_ms: i64) -> bool {
        let mut visits = self.0.lock();
        let visit = visits.entry((code.clone(), player_id.to_owned())).or_default();
        let was_online = visit.is_online();
        match sighting {
            Sighting::Request => {}
            Sighting::SocketOpened => visit.sockets += 1,
            Sighting::SocketClosed => visit.sockets = visit.sockets.saturating_sub(1),
        }
        visit.is_polling = matches!(sighting, Sighting::Request);
        visit.last_seen_ms = now_ms;
        visit.is_online() != was_online
    }

    /// `None` while the player is online, and 0 if they have not been seen for a long time.
    pub fn gone_since_ms(&self, code: &RoomCode, player_id: &str) -> Option<i64> {
        match self.0.lock().get(&(code.clone(), player_id.to_owned())) {
            Some(visit) => (!visit.is_online()).then_some(visit.last_seen_ms),
            None => Some(0),
        }
    }

    /// Forgets what no longer matters, and returns the rooms where a player has stopped polling.
    pub fn sweep(&self, now_ms: i64) -> Vec<RoomCode> {
        let mut changed = Vec::new();
        self.0.lock().retain(|(code, _), visit| {
            let unseen_ms = now_ms - visit.last_seen_ms;
            if visit.sockets == 0 && visit.is_polling && unseen_ms >= POLL_GRACE_MS {
                visit.is_polling = false;
                changed.push(code.clone());
            }
            visit.is_online() || unseen_ms < CLAIM_AFTER_MS
        });
        changed
    }
}
