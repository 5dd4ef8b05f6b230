//! Counts of wrong guesses, which every node shares and a restart does not clear.

use std::time::Duration;

use super::{Result, Source, Store, WriteConnection, hash};
use crate::limits::Rate;

impl Store {
    /// Takes one from each allowance, or from none if any is spent. Then it says how long to wait.
    pub async fn take_allowances(
        &self,
        keys: &[(String, Rate)],
        now_ms: i64,
    ) -> Result<Option<Duration>> {
        let hashed = Vec::from_iter(keys.iter().map(|(key, rate)| (hash(key), *rate)));
        self.writer
            .write((hashed, now_ms), |(keys, now_ms), database| {
                Box::pin(async move {
                    // Anyone can add rows here, so each try clears away more than it leaves.
                    let text = "DELETE FROM allowances WHERE key_hash IN (SELECT key_hash FROM allowances WHERE until_ms < $1 LIMIT 10)";
                    run!(database, text, now_ms);
                    let mut charged = Vec::new();
                    for (key_hash, rate) in keys {
                        match rate.charge(until_ms(&mut *database, key_hash).await?, *now_ms) {
                            Ok(whole_at_ms) => charged.push((key_hash, whole_at_ms)),
                            Err(wait) => return Ok(Some(wait)),
                        }
                    }
                    for (key_hash, whole_at_ms) in charged {
                        set(database, key_hash, whole_at_ms).await?;
                    }
                    Ok(None)
                })
            })
            .await
    }

    pub async fn allowance_until_ms(&self, key: &str) -> Result<Option<i64>> {
        until_ms(&self.readers(), &hash(key)).await
    }

    pub async fn set_allowances(&self, keys: &[(String, i64)]) -> Result<()> {
        let hashed = Vec::from_iter(keys.iter().map(|(key, until_ms)| (hash(key), *until_ms)));
        self.writer
            .write(hashed, |keys, database| {
                Box::pin(async move {
                    for (key_hash, until_ms) in keys {
                        set(database, key_hash, *until_ms).await?;
                    }
                    Ok(())
                })
            })
            .await
    }
}

async fn until_ms(database: impl Into<Source<'_>>, key_hash: &str) -> Result<Option<i64>> {
    let text = "SELECT until_ms FROM allowances WHERE key_hash = $1";
    sql!(text, key_hash).fetch_optional(database).await
}

async fn set(database: &mut WriteConnection, key_hash: &str, until_ms: i64) -> Result<()> {
    let text = "INSERT INTO allowances (key_hash, until_ms) VALUES ($1, $2) ON CONFLICT (key_hash) DO UPDATE SET until_ms = $2";
    run!(database, text, key_hash, until_ms);
    Ok(())
}
