//! Slows the guessing of one account's secrets, and of nothing else.
//!
//! The tight limit is for each account and address, so a stranger elsewhere never uses up the owner's
//! tries. A wider one covers guessing from many addresses, and spares those that the owner has used.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::failure::Result;
use crate::http::{Allowances, ClientAddress};
use crate::limits;

const FAMILIAR_FOR_MS: i64 = 30 * 24 * 60 * 60 * 1000;
/// Longer than any real name's key or address.
const KEY_CHARS: usize = 300;

pub struct Attempts {
    is_on: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// No address means all of them.
    allowances: Allowances<(String, Option<ClientAddress>)>,
    familiar_until_ms: HashMap<(String, ClientAddress), i64>,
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
        if !self.is_on {
            return Ok(());
        }
        let mut keys =
            vec![((key.clone(), Some(address)), limits::FAILURES_PER_ACCOUNT_AND_ADDRESS)];
        keys.extend((!is_familiar).then_some(((key, None), limits::FAILURES_PER_ACCOUNT)));
        state.allowances.take(
            &keys,
            now_ms,
            "Too many wrong tries. Wait half a minute, then try again.",
        )
    }

    pub fn succeed(&self, key: &str, address: ClientAddress, now_ms: i64) {
        let mut state = self.state.lock();
        state.allowances.restore(&(key.into(), Some(address)));
        state.familiar_until_ms.insert((key.into(), address), now_ms + FAMILIAR_FOR_MS);
    }

    pub fn forget_idle(&self, now_ms: i64) {
        let mut state = self.state.lock();
        state.allowances.forget_whole(now_ms);
        state.familiar_until_ms.retain(|_, until_ms| *until_ms > now_ms);
    }
}
