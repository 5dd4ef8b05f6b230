//! Rate limits, and counts of open sockets.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use recess_domain::limits::{self, Rate};
use recess_domain::{Failure, Result};
use recess_live::Clock;
use recess_words::keys;

use super::ClientAddress;
use super::limiter::Limiter;
use super::turns::Turns;

const WAIT_FOR_A_SOCKET: Duration = Duration::from_secs(10);

pub struct Throttle {
    pub turns: Turns,
    is_on: bool,
    /// Rates go by this steady clock, which nobody can set.
    started: Instant,
    rates: Limiter<Activity>,
    clock: Clock,
    wrong_codes: Limiter<Guesser>,
    connections_by_address: Counter<ClientAddress>,
    sockets_by_address: Counter<ClientAddress>,
    sockets_by_player: Counter<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Activity {
    RequestFrom(ClientAddress),
    NewPlayerFrom(ClientAddress),
    RequestBy(String),
    ReactionBy(String),
    RunBy(String),
    ExportBy(String),
    MailTo(String),
}

/// Whose allowance of wrong party codes is used.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Guesser {
    Player(String),
    Address { address: ClientAddress, has_login: bool },
}

/// Counts against the socket limits until it is dropped.
pub struct SocketPermit {
    _address: Counted<ClientAddress>,
    _player: Option<Counted<String>>,
}

impl Throttle {
    pub fn new(is_on: bool, clock: Clock) -> Self {
        let most = |limit| if is_on { limit } else { usize::MAX };
        Self {
            turns: Turns::default(),
            is_on,
            started: Instant::now(),
            rates: Limiter::default(),
            clock,
            wrong_codes: Limiter::default(),
            connections_by_address: Counter {
                most: most(limits::CONNECTIONS_PER_ADDRESS),
                counts: Arc::default(),
            },
            sockets_by_address: Counter {
                most: most(limits::SOCKETS_PER_ADDRESS),
                counts: Arc::default(),
            },
            sockets_by_player: Counter {
                most: most(limits::SOCKETS_PER_PLAYER),
                counts: Arc::default(),
            },
        }
    }

    pub fn request_from(&self, address: ClientAddress) -> Result<()> {
        self.take(Activity::RequestFrom(address), limits::REQUESTS_PER_ADDRESS)
    }

    /// Gives the address back what [`Self::request_from`] took.
    pub fn forgive_request(&self, address: ClientAddress) {
        self.rates.give_back(&[(Activity::RequestFrom(address), limits::REQUESTS_PER_ADDRESS)]);
    }

    pub fn new_player_from(&self, address: ClientAddress) -> Result<()> {
        self.take(Activity::NewPlayerFrom(address), limits::NEW_PLAYERS_PER_ADDRESS)
    }

    pub fn request_by(&self, player_id: &str) -> Result<()> {
        self.take(Activity::RequestBy(player_id.into()), limits::REQUESTS_PER_PLAYER)
    }

    pub fn reaction_by(&self, player_id: &str) -> Result<()> {
        self.take(Activity::ReactionBy(player_id.into()), limits::REACTIONS_PER_PLAYER)
    }

    pub fn run_by(&self, player_id: &str) -> Result<()> {
        self.take(Activity::RunBy(player_id.into()), limits::RUNS_PER_PLAYER)
    }

    pub fn export_by(&self, player_id: &str) -> Result<()> {
        self.take(Activity::ExportBy(player_id.into()), limits::EXPORTS_PER_PLAYER)
    }

    pub fn may_mail(&self, recipient: &str) -> bool {
        self.take(Activity::MailTo(recipient.into()), limits::MAILS_PER_RECIPIENT).is_ok()
    }

    /// The connection counts until what this returns is dropped.
    pub fn connection(&self, address: ClientAddress) -> Result<impl Send + use<>> {
        self.connections_by_address.add(address)
    }

    pub fn socket(
        &self,
        address: ClientAddress,
        player_id: Option<String>,
    ) -> Result<SocketPermit> {
        Ok(SocketPermit {
            _address: self.sockets_by_address.add(address)?,
            _player: player_id.map(|id| self.sockets_by_player.add(id)).transpose()?,
        })
    }

    pub fn forget_idle(&self) {
        self.turns.forget_idle();
        self.rates.forget_whole(self.steady_ms());
        self.wrong_codes.forget_whole(self.clock.now_ms());
    }

    /// A guess counts as wrong from the start, or guesses sent together would all be free.
    pub fn guess_code(&self, guessers: &[(Guesser, Rate)]) -> Result<()> {
        let message = keys::error_wrong_codes;
        let taken =
            if self.is_on { self.wrong_codes.take(guessers, self.clock.now_ms()) } else { Ok(()) };
        taken.map_err(|wait| Failure::Throttled { message, wait })
    }

    pub fn forgive_guess(&self, guessers: &[(Guesser, Rate)]) {
        self.wrong_codes.give_back(guessers);
    }

    fn take(&self, activity: Activity, rate: Rate) -> Result<()> {
        let taken = if self.is_on {
            self.rates.take(&[(activity, rate)], self.steady_ms())
        } else {
            Ok(())
        };
        taken.map_err(|wait| Failure::Throttled { message: keys::error_too_fast, wait })
    }

    fn steady_ms(&self) -> i64 {
        self.started.elapsed().as_millis().try_into().unwrap_or(i64::MAX)
    }
}

type Counts<Key> = Arc<Mutex<HashMap<Key, usize>>>;

struct Counter<Key> {
    most: usize,
    counts: Counts<Key>,
}

struct Counted<Key: Clone + Eq + Hash> {
    key: Key,
    counts: Counts<Key>,
}

impl<Key: Clone + Eq + Hash> Counter<Key> {
    fn add(&self, key: Key) -> Result<Counted<Key>> {
        let mut counts = self.counts.lock();
        let count = counts.entry(key.clone()).or_default();
        if *count >= self.most {
            let message = keys::error_too_many_tabs;
            return Err(Failure::Throttled { message, wait: WAIT_FOR_A_SOCKET });
        }
        *count += 1;
        Ok(Counted { key, counts: self.counts.clone() })
    }
}

impl<Key: Clone + Eq + Hash> Drop for Counted<Key> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.counts.lock().entry(self.key.clone()) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
