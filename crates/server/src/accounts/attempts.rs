//! Slows the guessing of one account's secrets, and of nothing else.
//!
//! The tight limit is for each account and address, so a stranger elsewhere never uses up the owner's
//! tries. A wider one covers guessing from many addresses, and spares those that the owner has used.

use recess_domain::Failure;
use recess_domain::limits::{self, Rate};
use recess_words::keys;

use super::Accounts;
use crate::http::{ClientAddress, Result, Turn};

/// One try at a secret. It counts as a failure from the start, or guesses sent together would all be free.
pub struct Attempt {
    from_here: String,
    from_anywhere: String,
    is_familiar: String,
    taken: Vec<(String, Rate)>,
    /// Tries from one address go one at a time, or a class's right ones would use up the allowance
    /// before any had been checked.
    _turn: Turn,
}

impl Attempt {
    pub async fn at(
        accounts: &Accounts,
        account_key: &str,
        address: ClientAddress,
    ) -> Result<Self> {
        let keys = [
            format!("from {address} {account_key}"),
            format!("anywhere {account_key}"),
            format!("familiar {address} {account_key}"),
        ];
        let [from_here, from_anywhere, is_familiar] =
            accounts.store.hash_allowance_keys(keys).await?;
        let turn = accounts.throttle.turns.wait(&from_here).await;
        Ok(Self { from_here, from_anywhere, is_familiar, taken: Vec::new(), _turn: turn })
    }

    pub async fn begin(mut self, accounts: &Accounts) -> Result<Self> {
        if !accounts.policy.has_limits {
            return Ok(self);
        }
        let now_ms = accounts.clock.now_ms();
        self.taken.push((self.from_here.clone(), limits::FAILURES_PER_ACCOUNT_AND_ADDRESS));
        let familiar_until_ms = accounts.store.allowance_until_ms(&self.is_familiar).await?;
        if familiar_until_ms.is_none_or(|until_ms| until_ms <= now_ms) {
            self.taken.push((self.from_anywhere.clone(), limits::FAILURES_PER_ACCOUNT));
        }
        let message = keys::error_too_many_tries;
        match accounts.store.take_allowances(self.taken.clone(), now_ms).await? {
            Some(wait) => Err(Failure::Throttled { message, wait }.into()),
            None => Ok(self),
        }
    }

    /// If this cannot be stored, the try merely stays counted.
    pub async fn succeed(self, accounts: &Accounts) {
        let familiar_until_ms = accounts.clock.now_ms() + limits::FAMILIAR_ADDRESS_MS;
        let settings = vec![(self.from_here, 0), (self.is_familiar, familiar_until_ms)];
        let _ = accounts.store.settle_allowances(self.taken, settings).await;
    }
}
