//! A room or party in memory. It is held only while a request or a socket uses it, and is only ever a
//! copy of what the database has committed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use recess_domain::venue::{Venue, Version};
use recess_protocol::{Reaction, RoomCode};
use recess_rules::{MOST_SEATS, Seat};
use tokio::sync::watch;

pub struct Held<V> {
    pub code: RoomCode,
    /// Whether the state in `feed` can be trusted. Its lock is kept from deciding a command until its
    /// events have been told, so commands go one at a time.
    pub(crate) is_current: tokio::sync::Mutex<bool>,
    pub(crate) feed: watch::Sender<Feed<V>>,
    has_untold_news: AtomicBool,
}

/// What sockets follow. There is no queue, so a slow one skips ahead and holds up nobody.
#[derive(Clone)]
pub(crate) struct Feed<V> {
    /// `None` if nothing has this code.
    pub state: Option<Arc<V>>,
    /// Rises whenever sockets are to send the document again.
    pub edition: u64,
    pub reactions: Reactions,
}

/// The latest reaction of each seat and then of the watchers, with a count that tells a repeat from no news.
pub(crate) type Reactions = [Option<(u32, Reaction)>; MOST_SEATS + 1];

impl<V: Venue> Held<V> {
    pub(crate) fn new(code: RoomCode) -> Self {
        let feed = Feed { state: None, edition: 0, reactions: Default::default() };
        Self {
            code,
            is_current: false.into(),
            feed: watch::Sender::new(feed),
            has_untold_news: false.into(),
        }
    }

    /// The copy as it stands, which another node may have overtaken.
    pub fn copy(&self) -> Option<Arc<V>> {
        self.feed.borrow().state.clone()
    }

    pub(crate) fn version(&self) -> Option<Version> {
        self.copy().map(|state| state.header().version())
    }

    /// Replaces the copy, and tells sockets at once or at the next sweep.
    pub(crate) fn publish(&self, state: Option<Arc<V>>) {
        self.feed.send_if_modified(|feed| {
            let is_urgent = match (&state, &feed.state) {
                (Some(new), Some(old)) if new.header().id == old.header().id => {
                    new.header().revision != old.header().revision && self.sort_news(new, old)
                }
                (new, old) => new.is_some() || old.is_some(),
            };
            feed.edition += u64::from(is_urgent);
            feed.state = state;
            is_urgent
        });
    }

    /// Returns whether the news is urgent, and otherwise keeps it for the next sweep.
    fn sort_news(&self, new: &V, old: &V) -> bool {
        let is_urgent = new.is_urgent_news(old);
        self.has_untold_news.fetch_or(!is_urgent, Ordering::Relaxed);
        is_urgent
    }

    /// For players who have come or gone, which is not stored.
    pub(crate) fn note_comings_and_goings<'a>(
        &self,
        mut player_ids: impl Iterator<Item = &'a str>,
    ) {
        if let Some(state) = self.copy()
            && player_ids.any(|id| state.shows_presence_of(id))
            && self.sort_news(&state, &state)
        {
            self.announce();
        }
    }

    pub(crate) fn tell_untold_news(&self) {
        if self.has_untold_news.swap(false, Ordering::Relaxed) {
            self.announce();
        }
    }

    /// Has every socket send the document again.
    pub(crate) fn announce(&self) {
        self.feed.send_modify(|feed| feed.edition += 1);
    }

    pub(crate) fn react(&self, seat: Option<Seat>, reaction: Reaction) {
        self.feed.send_modify(|feed| {
            if let Some(latest) = feed.reactions.get_mut(seat.map_or(MOST_SEATS, Seat::index)) {
                *latest = Some((latest.map_or(0, |(count, _)| count.wrapping_add(1)), reaction));
            }
        });
    }
}
