//! How much a site is used, for its admins.

use recess_domain::time::DAY_MS;
use recess_protocol::Activity;

use crate::{Result, Store};

impl Store {
    pub async fn activity(&self, now_ms: i64) -> Result<Activity> {
        let text = "SELECT (SELECT COUNT(*) FROM accounts),
                        (SELECT COUNT(*) FROM players WHERE status = 'active' AND seen_at_ms >= $1),
                        (SELECT COUNT(*) FROM matches WHERE ended_at_ms >= $1),
                        (SELECT COUNT(*) FROM runs WHERE ended_at_ms >= $1),
                        (SELECT COUNT(*) FROM parties),
                        (SELECT COUNT(*) FROM parties WHERE active_at_ms >= $1)";
        let (accounts, recent_players, recent_matches, recent_runs, parties, recent_parties) =
            sql!(text, now_ms - 7 * DAY_MS).fetch_one(&self.readers()).await?;
        Ok(Activity {
            accounts,
            recent_players,
            recent_matches,
            recent_runs,
            parties,
            recent_parties,
        })
    }

    pub async fn database_bytes(&self) -> Result<i64> {
        sql!(self.pool.dialect.size_in_bytes).fetch_one(&self.readers()).await
    }
}
