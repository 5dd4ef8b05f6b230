use std::sync::Arc;

use recess_domain::Result;
use recess_domain::venue::Venue;
use recess_protocol::Reaction;
use recess_rules::{MOST_SEATS, Seat};
use tokio::sync::watch;

use crate::bus::Listening;
use crate::engine::Engine;
use crate::held::{Feed, Held, Reactions};
use crate::presence::Sighting;

/// One socket's place in the news of a room or party, from this node and the others.
pub struct Subscription<V: Venue> {
    pub held: Arc<Held<V>>,
    engine: Arc<Engine<V>>,
    venue_id: String,
    feed: watch::Receiver<Feed<V>>,
    told_edition: u64,
    told_reactions: Reactions,
    /// The player who counts as online until this is dropped.
    present_id: Option<String>,
    _listening: Listening,
}

pub struct News<V> {
    pub state: Arc<V>,
    /// Whether its document may read differently from the last that was sent.
    pub is_changed: bool,
    /// A watcher's has no seat.
    pub reactions: Vec<(Option<Seat>, Reaction)>,
}

impl<V: Venue> Subscription<V> {
    pub fn new(engine: &Arc<Engine<V>>, held: Arc<Held<V>>, venue: &V) -> Self {
        let (hearer, code) = (engine.clone(), held.code.clone());
        let hear = move |notice| hearer.clone().hear(code.clone(), notice);
        let Feed { edition, reactions, .. } = *held.feed.borrow();
        Self {
            _listening: engine.cluster.bus.listen(|| V::KIND.subject(&held.code), hear),
            engine: engine.clone(),
            venue_id: venue.header().id.clone(),
            feed: held.feed.subscribe(),
            told_edition: edition,
            told_reactions: reactions,
            present_id: None,
            held,
        }
    }

    /// To be called once, when the socket has opened.
    pub fn count_as_online(&mut self, player_id: &str) {
        self.engine.note_sighting(&self.held, player_id, Sighting::SocketOpened);
        self.present_id = Some(player_id.into());
    }

    /// Returns when there may be news.
    pub async fn changed(&mut self) {
        // The sender lives as long as `held` does.
        let _ = self.feed.changed().await;
    }

    /// Fails once the venue has gone. Its code may have passed to another, which this socket was never
    /// let into.
    pub fn take_news(&mut self) -> Result<News<V>> {
        let Feed { state, edition, reactions } = self.feed.borrow_and_update().clone();
        let state =
            state.filter(|state| state.header().id == self.venue_id).ok_or_else(V::not_found)?;
        let told = std::mem::replace(&mut self.told_reactions, reactions);
        let untold = Seat::all(MOST_SEATS)
            .map(Some)
            .chain([None])
            .zip(reactions.into_iter().zip(told))
            .filter(|(_, (new, old))| new != old);
        Ok(News {
            state,
            is_changed: std::mem::replace(&mut self.told_edition, edition) != edition,
            reactions: untold.filter_map(|(seat, (new, _))| Some((seat, new?.1))).collect(),
        })
    }
}

impl<V: Venue> Drop for Subscription<V> {
    fn drop(&mut self) {
        if let Some(player_id) = &self.present_id {
            self.engine.note_sighting(&self.held, player_id, Sighting::SocketClosed);
        }
    }
}
