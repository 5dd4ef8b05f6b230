//! Slows the guessing of one account's secrets, and of nothing else.
//!
//! The tight limit is for each account and address, so a stranger elsewhere never uses up the owner's
//! tries. A wider one covers guessing from many addresses, and spares those that the owner has used.

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::http::ClientAddress;
use crate::limits;

/// One try at a secret. It counts as a failure from the start, or guesses sent together would all be free.
pub struct Attempt {
    from_here: String,
    from_anywhere: String,
    is_familiar: String,
}

impl Attempt {
    pub fn at(account_key: &str, address: ClientAddress) -> Self {
        Self {
            from_here: format!("from {address} {account_key}"),
            from_anywhere: format!("anywhere {account_key}"),
            is_familiar: format!("familiar {address} {account_key}"),
        }
    }

    pub async fn begin(self, app: &App) -> Result<Self> {
        if !app.limits_on {
            return Ok(self);
        }
        let now_ms = app.clock.now_ms();
        let mut keys = vec![(self.from_here.clone(), limits::FAILURES_PER_ACCOUNT_AND_ADDRESS)];
        if app
            .store
            .allowance_until_ms(&self.is_familiar)
            .await?
            .is_none_or(|until_ms| until_ms <= now_ms)
        {
            keys.push((self.from_anywhere.clone(), limits::FAILURES_PER_ACCOUNT));
        }
        let message = "Too many wrong tries. Wait half a minute, then try again.";
        match app.store.take_allowances(&keys, now_ms).await? {
            Some(wait) => Err(Failure::Throttled { message, wait }),
            None => Ok(self),
        }
    }

    /// If this cannot be stored, the try merely stays counted.
    pub async fn succeed(self, app: &App) {
        let familiar_until_ms = app.clock.now_ms() + limits::FAMILIAR_ADDRESS_MS;
        let _ = app
            .store
            .set_allowances(&[(self.from_here, 0), (self.is_familiar, familiar_until_ms)])
            .await;
    }
}
