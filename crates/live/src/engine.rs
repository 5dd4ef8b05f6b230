//! Runs the commands of rooms and of parties: decide, append, apply, and only then tell.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use recess_domain::policy::Policy;
use recess_domain::storage::{Appended, VenueStore};
use recess_domain::venue::{Change, Context, Venue};
use recess_domain::{Chance, Failure, Result, limits};
use recess_protocol::{ErrorCode, Reaction, RoomCode};
use recess_rules::Seat;

use crate::bus::Notice;
use crate::cluster::Cluster;
use crate::held::Held;
use crate::presence::{PresenceAt, PresenceTracker, Sighting};

pub struct Engine<V: Venue> {
    pub(crate) store: Arc<dyn VenueStore<V>>,
    pub(crate) cluster: Arc<Cluster>,
    pub(crate) presence: PresenceTracker,
    policy: Arc<Policy>,
    held: Mutex<HashMap<RoomCode, Weak<Held<V>>>>,
}

/// A command that has been carried out.
pub struct Committed<V: Venue> {
    pub before: Arc<V>,
    pub after: Arc<V>,
    change: Option<Arc<Change<V>>>,
}

impl<V: Venue> Committed<V> {
    fn unchanged(state: Arc<V>) -> Self {
        Self { before: state.clone(), after: state, change: None }
    }

    pub fn events(&self) -> &[V::Event] {
        self.change.as_ref().map_or(&[], |change| &change.events)
    }
}

impl<V: Venue> Engine<V> {
    pub fn new(
        store: Arc<dyn VenueStore<V>>,
        cluster: Arc<Cluster>,
        policy: Arc<Policy>,
    ) -> Arc<Self> {
        let presence = PresenceTracker::new(V::KIND, cluster.clone());
        Arc::new(Self { store, cluster, presence, policy, held: Mutex::default() })
    }

    /// Keeps whatever has this code in memory until the result is dropped. Nothing is read yet.
    pub fn hold(&self, code: &RoomCode) -> Arc<Held<V>> {
        let mut all = self.held.lock();
        all.get(code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let held = Arc::new(Held::new(code.clone()));
            all.insert(code.clone(), Arc::downgrade(&held));
            held
        })
    }

    pub(crate) fn if_held(&self, code: &RoomCode) -> Option<Arc<Held<V>>> {
        self.held.lock().get(code)?.upgrade()
    }

    /// Forgets those that nobody holds any more.
    pub(crate) fn all_held(&self) -> Vec<Arc<Held<V>>> {
        let mut all = self.held.lock();
        all.retain(|_, held| held.strong_count() > 0);
        all.values().filter_map(Weak::upgrade).collect()
    }

    pub fn count_held(&self) -> usize {
        self.held.lock().len()
    }

    /// Calls `look` with the time and who is online at that venue.
    pub fn in_context<T>(&self, venue: &V, look: impl FnOnce(Context) -> T) -> T {
        let now_ms = self.cluster.clock.now_ms();
        look(Context {
            now_ms,
            awake_since_ms: self.cluster.outages.awake_since_ms(now_ms),
            policy: &self.policy,
            presence: &PresenceAt(&self.presence, &venue.header().code),
        })
    }

    /// The latest state that any node has stored.
    pub async fn read(&self, held: &Held<V>) -> Result<Arc<V>> {
        self.refresh(held, &mut *held.is_current.lock().await).await
    }

    async fn refresh(&self, held: &Held<V>, is_current: &mut bool) -> Result<Arc<V>> {
        // A caller may have heard of a change on another node sooner than this node has.
        if self.cluster.is_shared() {
            let (stored, moved) = self.presence.catch_up(&held.code).await?;
            *is_current &= stored == held.version();
            held.note_comings_and_goings(moved.iter().map(String::as_str));
        }
        if !*is_current {
            self.load(held, is_current).await?;
        }
        held.copy().ok_or_else(V::not_found)
    }

    async fn load(&self, held: &Held<V>, is_current: &mut bool) -> Result<()> {
        let state = self.store.load(&held.code).await?;
        // That a code is free is never remembered, since someone may be taking it this moment.
        *is_current = state.is_some();
        held.publish(state.map(Arc::new));
        Ok(())
    }

    async fn catch_up(&self, held: &Held<V>) -> Result<()> {
        let mut is_current = held.is_current.lock().await;
        if let Some(copy) = held.copy().filter(|_| *is_current && self.cluster.is_shared())
            && let Some(state) = self.store.catch_up(&copy).await?
        {
            held.publish(Some(Arc::new(state)));
            return Ok(());
        }
        self.load(held, &mut is_current).await
    }

    /// For venues that were changed or deleted in the database by something other than their own commands.
    pub async fn reload(&self, codes: &[RoomCode]) -> Result<()> {
        codes.iter().for_each(|code| self.cluster.tell_change(V::KIND, code));
        for held in codes.iter().filter_map(|code| self.if_held(code)) {
            let mut is_current = held.is_current.lock().await;
            *is_current = false;
            match self.refresh(&held, &mut is_current).await {
                Err(failure) if !failure.is(ErrorCode::NotFound) => return Err(failure),
                _ => {}
            }
        }
        Ok(())
    }

    /// Stores a new venue. Returns `None` if another has its code, or something else that must be
    /// unique. `over_limit` is the refusal for a player who has too many.
    pub async fn open(
        &self,
        unopened: &V,
        command: &V::Command,
        over_limit: Failure,
    ) -> Result<Option<Arc<V>>> {
        let change = Arc::new(self.decide(unopened, command)?);
        match self.store.append(change.clone()).await? {
            Appended::Yes(_) => Ok(Some(Arc::new(change.applied_to(unopened)?))),
            Appended::LostRace | Appended::Taken => Ok(None),
            Appended::OverLimit => Err(over_limit),
        }
    }

    /// Returns once the command's events are on disk and have been told.
    pub async fn submit(
        self: &Arc<Self>,
        held: &Arc<Held<V>>,
        command: V::Command,
    ) -> Result<Committed<V>> {
        let (engine, held) = (self.clone(), held.clone());
        // In a task of its own, a caller who hangs up cannot stop it between appending and telling, and
        // a panic goes no further.
        let task = tokio::spawn(async move { engine.commit(&held, &command).await });
        task.await.map_err(|_| Failure::Panicked)?
    }

    fn decide(&self, state: &V, command: &V::Command) -> Result<Change<V>> {
        self.in_context(state, |context| {
            Change::decide(state, command, context, &mut Chance::fresh())
        })
    }

    async fn commit(&self, held: &Held<V>, command: &V::Command) -> Result<Committed<V>> {
        let mut is_current = held.is_current.lock().await;
        let mut unchecked = held.copy().filter(|_| *is_current && V::can_risk_stale_copy(command));
        for _ in 0..limits::RACE_RETRIES {
            let is_unchecked = unchecked.is_some();
            let before = match unchecked.take() {
                Some(copy) => copy,
                None => Box::pin(self.refresh(held, &mut is_current)).await?,
            };
            let change = match self.decide(&before, command) {
                Ok(change) if !change.events.is_empty() => Arc::new(change),
                // With nothing to append, nothing would show that the copy was out of date.
                _ if is_unchecked => continue,
                nothing => return nothing.map(|_| Committed::unchanged(before)),
            };
            // A write that fails may still have landed, so the copy is in doubt until it succeeds.
            *is_current = false;
            match self.append(&change).await? {
                Appended::Yes(consequences) => {
                    let mut after = change.applied_to(&before)?;
                    consequences.iter().try_for_each(|event| after.apply(event))?;
                    *is_current = !after.is_gone() && after.header().code == held.code;
                    let after = Arc::new(after);
                    held.publish(is_current.then(|| after.clone()));
                    self.cluster.bus.tell(|| V::KIND.subject(&held.code), Notice::Appended);
                    return Ok(Committed { before, after, change: Some(change) });
                }
                Appended::LostRace => {}
                Appended::Taken | Appended::OverLimit => return Ok(Committed::unchanged(before)),
            }
        }
        Err(Failure::Overloaded)
    }

    /// Notes an outage if need be, so that the database costs no player their time.
    async fn append(&self, change: &Arc<Change<V>>) -> Result<Appended<V::Event>> {
        let appended = self.store.append(change.clone()).await;
        let done_ms = self.cluster.clock.now_ms();
        let has_failed = appended.is_err() || done_ms - change.at_ms > limits::OUTAGE_GAP_MS;
        if has_failed && V::KIND.failure_is_an_outage() {
            self.cluster.outages.note_failure(done_ms);
        }
        appended
    }

    /// A recent request counts as being online, for a program that has no socket.
    pub fn note_request(&self, held: &Held<V>, player_id: &str) {
        self.note_sighting(held, player_id, Sighting::Request);
    }

    pub(crate) fn note_sighting(&self, held: &Held<V>, player_id: &str, sighting: Sighting) {
        if self.presence.note(&held.code, player_id, sighting) {
            held.note_comings_and_goings([player_id].into_iter());
        }
    }

    /// Passes a reaction on to every socket. It is not stored. A watcher has no seat.
    pub fn react(&self, held: &Held<V>, venue: &V, seat: Option<Seat>, reaction: Reaction) {
        held.react(seat, reaction);
        let notice = Notice::Reaction { venue_id: venue.header().id.clone(), seat, reaction };
        self.cluster.bus.tell(|| V::KIND.subject(&held.code), notice);
    }

    /// Takes in a notice from another node. A read that fails is tried again by the next recheck.
    pub(crate) async fn hear(self: Arc<Self>, code: RoomCode, notice: Notice) {
        let Some(held) = self.if_held(&code) else { return };
        match notice {
            Notice::Changed => drop(self.read(&held).await),
            Notice::Appended => drop(self.catch_up(&held).await),
            // Another site on the same bus may have a room with the same code.
            Notice::Reaction { venue_id, seat, reaction } => {
                if held.version().is_some_and(|version| version.id == venue_id) {
                    held.react(seat, reaction);
                }
            }
        }
    }
}
