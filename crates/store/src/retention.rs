//! Deleting what nobody can use any more, and old play if the host has asked for that. Idle rooms go
//! in their own sweep.

use futures_util::future::BoxFuture;
use recess_domain::limits;
use recess_domain::time::DAY_MS;

use crate::{Lock, Result, Store, WriteConnection, matches, players};

/// A write deletes few enough that the moves queued behind it are not kept waiting.
const KEYS_PER_WRITE: i64 = 50;

/// One kind of thing to forget. Both statements yield keys, given the time before which they are due.
struct Expiry {
    /// The next few after the key `$2`, in order. It scans, so it runs on a reader.
    find: &'static str,
    /// The key `$2`, if it is still due.
    confirm: &'static str,
    /// What must be locked besides the past, so that a key is not used while it is being forgotten.
    lock: Option<fn(&str) -> Lock>,
    forget: for<'a> fn(&'a mut WriteConnection, &'a str) -> BoxFuture<'a, Result<()>>,
}

impl Expiry {
    const fn locking(self, lock: fn(&str) -> Lock) -> Self {
        Self { lock: Some(lock), ..self }
    }
}

macro_rules! expiry {
    ($key:literal in $table:literal where $due:expr => delete $($statement:literal),+) => {
        expiry!($key in $table where $due => |database, key| Box::pin(async move {
            $(run!(database, $statement, key);)+
            Ok(())
        }))
    };
    ($key:literal in $table:literal where $due:expr => $forget:expr) => {
        Expiry {
            find: concat!("SELECT DISTINCT ", $key, " FROM ", $table, " WHERE ", $key, " > $2 AND ", $due, " ORDER BY 1 LIMIT $3"),
            confirm: concat!("SELECT 1 FROM ", $table, " WHERE ", $key, " = $2 AND ", $due, " LIMIT $3"),
            lock: None,
            forget: $forget,
        }
    };
}

// An API token is its owner's to revoke, and a guest has no other way back in.
static LOGINS: Expiry = expiry!("token_hash" in "logins" where
    "used_at_ms < $1 AND label IS NULL AND player_id IN (SELECT player_id FROM accounts)"
    => delete "DELETE FROM logins WHERE token_hash = $1");

static RETRIES: Expiry = expiry!("fingerprint" in "retries" where "first_at_ms <= $1"
    => delete "DELETE FROM retries WHERE fingerprint = $1")
.locking(Lock::request);

static TICKETS: Expiry = expiry!("token_hash" in "tickets" where "expires_at_ms < $1"
    => delete "DELETE FROM tickets WHERE token_hash = $1");

static INVITATIONS: Expiry = expiry!("token_hash" in "invitations" where "expires_at_ms < $1"
    => delete "DELETE FROM invitations WHERE token_hash = $1");

static ALLOWANCES: Expiry = expiry!("key_hash" in "allowances" where "until_ms < $1"
    => delete "DELETE FROM allowances WHERE key_hash = $1")
.locking(|_| Lock::table("allowances"));

static OPEN_RUNS: Expiry = expiry!("id" in "runs" where "ended_at_ms IS NULL AND expires_at_ms < $1"
    => delete "DELETE FROM runs WHERE id = $1");

static BLANK_GUESTS: Expiry = expiry!("id" in "players" where concat!(
    "seen_at_ms < $1 AND status IN ('active', 'banned')
     AND NOT EXISTS (SELECT 1 FROM accounts WHERE player_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM room_seats WHERE player_id = players.id) AND NOT ",
    players::has_played!()
) => |database, id| Box::pin(players::delete(database, id)))
.locking(Lock::player);

// A board links to the replay behind each score, so that one stays. So does a certificate's test.
static RUNS: Expiry = expiry!("id" in "runs" where
    "ended_at_ms < $1 AND NOT EXISTS (SELECT 1 FROM scores WHERE player_id = runs.player_id AND replay_id = runs.id)
     AND NOT EXISTS (SELECT 1 FROM certificates WHERE run_id = runs.id)"
    => delete "DELETE FROM runs WHERE id = $1");

static DEVICE_RUNS: Expiry = expiry!("id" in "device_runs" where "ended_at_ms < $1"
    => delete "DELETE FROM device_runs WHERE id = $1");

static MATCHES: Expiry = expiry!("id" in "matches" where
    "ended_at_ms < $1 AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.id = matches.room_id)
     AND NOT EXISTS (SELECT 1 FROM match_seats JOIN scores USING (player_id) WHERE match_id = matches.id AND replay_id = matches.id)"
    => |database, id| Box::pin(matches::delete(database, id)));

static ADMIN_LOG: Expiry = expiry!("CAST(sequence AS TEXT)" in "admin_log" where "at_ms < $1"
    => delete "DELETE FROM admin_log WHERE sequence = CAST($1 AS BIGINT)");

// The nameless row of a deleted player, once no match or line of the log mentions them.
static DELETED_PLAYERS: Expiry = expiry!("id" in "players" where
    "status = 'deleted' AND seen_at_ms < $1
     AND NOT EXISTS (SELECT 1 FROM match_seats WHERE player_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM room_seats WHERE player_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM runs WHERE player_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM parties WHERE host_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM party_teachers WHERE player_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM party_members WHERE holder_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM admin_log WHERE player_id = players.id OR admin_id = players.id)"
    => delete "DELETE FROM players WHERE id = $1")
.locking(Lock::player);

static DAILY_ATTEMPTS: Expiry = expiry!("player_id" in "daily_attempts" where "day < $1"
    => delete "DELETE FROM daily_attempts WHERE player_id = $1 AND day = (SELECT MIN(day) FROM daily_attempts WHERE player_id = $1)");

impl Store {
    /// Returns how many things it forgot. With no `history_ms`, finished play is kept for ever.
    pub async fn forget_old(&self, now_ms: i64, history_ms: Option<i64>) -> Result<u64> {
        let history_from_ms = history_ms.map_or(0, |history_ms| now_ms - history_ms);
        let mut forgotten = self.forget_past_boards(now_ms, history_from_ms).await?;
        for (expiry, before) in [
            (&LOGINS, now_ms - limits::IDLE_LOGIN_MS),
            (&RETRIES, now_ms - limits::RETRY_MS),
            (&TICKETS, now_ms),
            (&INVITATIONS, now_ms),
            (&ALLOWANCES, now_ms),
            (&OPEN_RUNS, now_ms - limits::EXPIRED_RUN_MS),
            (&BLANK_GUESTS, now_ms - limits::IDLE_BLANK_GUEST_MS),
            (&RUNS, history_from_ms),
            (&DEVICE_RUNS, history_from_ms),
            (&MATCHES, history_from_ms),
            (&ADMIN_LOG, history_from_ms),
            (&DELETED_PLAYERS, now_ms - 2 * DAY_MS),
            (&DAILY_ATTEMPTS, self.calendar.day_of(now_ms) - limits::LONGEST_STREAK_DAYS),
        ] {
            forgotten += self.delete_expired(expiry, before).await?;
        }
        Ok(forgotten)
    }

    async fn delete_expired(&self, expiry: &'static Expiry, before: i64) -> Result<u64> {
        let (mut after, mut forgotten) = (String::new(), 0);
        loop {
            let keys: Vec<String> = sql!(expiry.find, before, &after, KEYS_PER_WRITE)
                .fetch_all(&self.readers())
                .await?;
            let Some(last) = keys.last() else { return Ok(forgotten) };
            after = last.clone();
            let locks = keys.iter().filter_map(|key| Some(expiry.lock?(key)));
            let locks = Vec::from_iter(locks.chain([Lock::past()]));
            forgotten += self
                .writer
                .write(&locks, (expiry, before, keys), |(expiry, before, keys), database| {
                    Box::pin(async move {
                        let mut forgotten = 0;
                        for key in keys {
                            if sql!(expiry.confirm, before, key, 1_i64)
                                .finds_any(&mut *database)
                                .await?
                            {
                                (expiry.forget)(database, key).await?;
                                forgotten += 1;
                            }
                        }
                        Ok(forgotten)
                    })
                })
                .await?;
        }
    }

    async fn forget_past_boards(&self, now_ms: i64, history_from_ms: i64) -> Result<u64> {
        let mut boards: Vec<String> =
            sql!("SELECT DISTINCT board FROM score_counts").fetch_all(&self.readers()).await?;
        let [today, first_kept_day] = [now_ms, history_from_ms].map(|at| self.calendar.day_of(at));
        boards.retain(|name| recess_domain::boards::is_past(name, today, first_kept_day));
        for name in &boards {
            while self
                .writer
                .write(&[Lock::past()], name.clone(), |name, database| {
                    Box::pin(clear_some_of(database, name))
                })
                .await?
            {}
        }
        Ok(boards.len() as u64)
    }
}

/// Returns whether there may be more.
async fn clear_some_of(database: &mut WriteConnection, board: &str) -> Result<bool> {
    let text = "DELETE FROM scores WHERE board = $1 AND player_id IN (SELECT player_id FROM scores WHERE board = $1 LIMIT $2)";
    let has_more = run!(database, text, board, 10 * KEYS_PER_WRITE) > 0;
    if !has_more {
        run!(database, "DELETE FROM score_counts WHERE board = $1", board);
    }
    Ok(has_more)
}
