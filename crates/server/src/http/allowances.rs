use std::collections::HashMap;
use std::hash::Hash;

use crate::failure::{Failure, Result};
use crate::limits::Rate;

/// Limits on wrong guesses. Unlike a rate limit, a guess that turns out right can be given back.
pub struct Allowances<Key> {
    /// When each will be whole again.
    whole_at_ms: HashMap<Key, i64>,
}

impl<Key> Default for Allowances<Key> {
    fn default() -> Self {
        Self { whole_at_ms: HashMap::new() }
    }
}

impl<Key: Clone + Eq + Hash> Allowances<Key> {
    /// Takes one from each, or from none if any is spent.
    pub fn take(&mut self, keys: &[(Key, Rate)], now_ms: i64, message: &'static str) -> Result<()> {
        let mut charged = Vec::new();
        for (key, rate) in keys {
            let whole_at_ms = rate.charge(self.whole_at_ms.get(key).copied(), now_ms);
            charged.push((
                key.clone(),
                whole_at_ms.map_err(|wait| Failure::Throttled { message, wait })?,
            ));
        }
        self.whole_at_ms.extend(charged);
        Ok(())
    }

    pub fn give_back(&mut self, keys: &[(Key, Rate)]) {
        for (key, rate) in keys {
            self.whole_at_ms.entry(key.clone()).and_modify(|at_ms| *at_ms -= rate.refill_ms());
        }
    }

    pub fn forget_whole(&mut self, now_ms: i64) {
        self.whole_at_ms.retain(|_, at_ms| *at_ms > now_ms);
    }
}
