//! Slows the guessing of one account's secrets, and of nothing else.
//!
//! The tight limit is for each account and address, so a stranger elsewhere never uses up the owner's
//! tries. A wider one covers guessing from many addresses, and spares those that the owner has used.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::failure::{Failure, Result};
use crate::http::ClientAddress;
use crate::limits::{self, Rate};

const FAMILIAR_FOR_MS: i64 = 30 * 24 * 60 * 60 * 1000;
/// Longer than any real name's key or address.
const KEY_CHARS: usize = 300;

pub struct Attempts {
    is_on: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// When each allowance will be whole again. No address means all of them.
    whole_at_ms: HashMap<(String, Option<ClientAddress>), i64>,
    familiar_until_ms: HashMap<(String, ClientAddress), i64>,
}

fn refill_ms(rate: Rate) -> i64 {
    rate.refill.as_millis().try_into().unwrap_or(i64::MAX)
}

impl Attempts {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, state: Mutex::default() }
    }

    /// Counts as a failure from the start, or guesses sent together would all be free.
    pub fn begin(&self, key: &str, address: ClientAddress, now_ms: i64) -> Result<()> {
        let key: String = key.chars().take(KEY_CHARS).collect();
        let mut state = self.state.lock();
        let is_familiar = state.familiar_until_ms.contains_key(&(key.clone(), address));
        let everywhere = (!is_familiar).then_some((None, limits::FAILURES_PER_ACCOUNT));
        let allowances = [(Some(address), limits::FAILURES_PER_ACCOUNT_AND_ADDRESS)]
            .into_iter()
            .chain(everywhere);
        let mut charged = Vec::new();
        for (scope, rate) in allowances.filter(|_| self.is_on) {
            let whole_at_ms = state
                .whole_at_ms
                .get(&(key.clone(), scope))
                .map_or(now_ms, |&at_ms| at_ms.max(now_ms));
            let wait_ms = whole_at_ms - now_ms - i64::from(rate.burst - 1) * refill_ms(rate);
            if wait_ms > 0 {
                let message = "Too many wrong tries. Wait half a minute, then try again.";
                return Err(Failure::Throttled {
                    message,
                    wait: Duration::from_millis(wait_ms.unsigned_abs()),
                });
            }
            charged.push(((key.clone(), scope), whole_at_ms + refill_ms(rate)));
        }
        state.whole_at_ms.extend(charged);
        Ok(())
    }

    pub fn succeed(&self, key: &str, address: ClientAddress, now_ms: i64) {
        let mut state = self.state.lock();
        state.whole_at_ms.remove(&(key.into(), Some(address)));
        state.familiar_until_ms.insert((key.into(), address), now_ms + FAMILIAR_FOR_MS);
    }

    pub fn forget_idle(&self, now_ms: i64) {
        let mut state = self.state.lock();
        state.whole_at_ms.retain(|_, at_ms| *at_ms > now_ms);
        state.familiar_until_ms.retain(|_, until_ms| *until_ms > now_ms);
    }
}
