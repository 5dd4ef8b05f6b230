//! Following the live round of each party that has a socket on this node.
//!
//! Scores and tables are read from the database twice a second. That costs the same however many are
//! playing, and works alike on one node and on many, with or without the bus.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use futures_util::future::{join_all, try_join_all};
use parking_lot::Mutex;
use recess_domain::Result;
use recess_domain::parties::{LiveRound, Party, Racing};
use recess_domain::rooms::Room;
use recess_live::Held;
use recess_protocol::RoomCode;
use tokio::sync::watch;

use super::Parties;

#[derive(Default)]
pub struct Tracks(Mutex<HashMap<RoomCode, Weak<Track>>>);

/// One party's race. It is followed for as long as a socket holds it.
pub struct Track {
    party: Arc<Held<Party>>,
    pub racing: watch::Sender<Arc<Racing>>,
    /// Holding the round's rooms keeps them from being loaded afresh each time.
    rooms: Mutex<Vec<Arc<Held<Room>>>>,
}

impl Tracks {
    pub fn of(&self, party: &Arc<Held<Party>>) -> Arc<Track> {
        let mut all = self.0.lock();
        all.get(&party.code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (racing, rooms) = Default::default();
            let track = Arc::new(Track { party: party.clone(), racing, rooms });
            all.insert(party.code.clone(), Arc::downgrade(&track));
            track
        })
    }

    fn all(&self) -> Vec<Arc<Track>> {
        let mut all = self.0.lock();
        all.retain(|_, track| track.strong_count() > 0);
        all.values().filter_map(Weak::upgrade).collect()
    }
}

impl Parties {
    /// A read that fails leaves the race as it was until the next one.
    pub async fn follow_races(&self) {
        let tracks = self.tracks.all();
        join_all(tracks.iter().map(|track| self.store.while_up(self.follow(track)))).await;
    }

    async fn follow(&self, track: &Track) -> Result<()> {
        let Some(party) = track.party.copy() else { return Ok(()) };
        let codes = party.live_round().map(|round| round.rooms()).unwrap_or_default();
        let rooms = Vec::from_iter(codes.iter().map(|code| self.rooms.engine.hold(code)));
        track.rooms.lock().clone_from(&rooms);
        let mut live = self.read_runs(&party).await?;
        let rooms =
            try_join_all(rooms.iter().map(|held| self.rooms.read_if_possible(held))).await?;
        rooms.iter().flatten().for_each(|room| live.add(room));
        let racing = Arc::new(Racing::of(&party, live));
        track.racing.send_if_modified(|known| std::mem::replace(known, racing.clone()) != racing);
        Ok(())
    }

    pub(super) async fn read_runs(&self, party: &Party) -> Result<LiveRound> {
        let scores = match party.live_round().filter(|round| round.seed.is_some()) {
            Some(round) => self.store.live_scores(&round.id).await?,
            None => HashMap::new(),
        };
        Ok(LiveRound { scores, tables: Vec::new() })
    }
}
