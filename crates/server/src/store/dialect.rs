//! All that differs between the two databases, bar their migrations.

use anyhow::{Context, ensure};
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection};

pub struct Dialect {
    migrator: Migrator,
    /// Run on each new connection.
    pub settings: &'static str,
    /// Starts a transaction once nobody else is writing. So a write sees all earlier ones, and none
    /// runs beside it.
    pub begin: &'static str,
    /// Yields a row if Recess has ever opened the database.
    find_migrations: &'static str,
    pub readers: u32,
    /// Where other nodes wait their turn, it must be over well within their `lock_timeout`.
    pub writes_per_commit: usize,
    pub is_shared: bool,
}

pub static SQLITE: Dialect = Dialect {
    migrator: sqlx::migrate!("migrations/sqlite"),
    // `synchronous = FULL` syncs the log at each commit; `fullfsync` makes macOS mean it. Each
    // commit empties the readers' caches, so larger ones would gain nothing.
    settings: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -128",
    begin: "BEGIN IMMEDIATE",
    find_migrations: "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
    readers: 4,
    writes_per_commit: 1024,
    is_shared: false,
};

/// The writer makes its own checkpoints between commits. SQLite's, which hold one up, come only when the
/// log has reached 64 MB.
pub const SQLITE_WRITER_SETTINGS: &str =
    "PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 16000;
    PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000";

pub static POSTGRES: Dialect = Dialect {
    migrator: sqlx::migrate!("migrations/postgres"),
    // A node that freezes loses its turn, and a server that is set not to wait for the disk does wait.
    settings: "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s';
        SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
    begin: "BEGIN; SELECT pg_advisory_xact_lock(1)",
    find_migrations: "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
    readers: 8,
    writes_per_commit: 256,
    is_shared: true,
};

pub const NEWER_DATA: &str = "a newer release of Recess wrote it; upgrade this one";

impl Dialect {
    /// The two databases' migrations are numbered in step.
    pub fn newest_version(&self) -> i64 {
        self.migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
    }

    /// Fails unless this release can read the database.
    pub async fn version_of(&self, database: &mut AnyConnection) -> anyhow::Result<i64> {
        let found = sqlx::query(self.find_migrations).fetch_optional(&mut *database).await;
        found.map_err(flatten)?.context("it holds no Recess data")?;
        let version = stored_version(database).await.map_err(flatten)?;
        ensure!(version <= self.newest_version(), NEWER_DATA);
        Ok(version)
    }

    /// On PostgreSQL, sqlx holds a lock meanwhile, so nodes that start together migrate once.
    pub async fn migrate(&self, database: &mut AnyConnection, version: i64) -> anyhow::Result<()> {
        match self.migrator.run_to(version, database).await {
            Err(sqlx::migrate::MigrateError::VersionMissing(_)) => anyhow::bail!(NEWER_DATA),
            migrated => migrated.map_err(flatten),
        }
    }
}

pub async fn stored_version(database: impl sqlx::AnyExecutor<'_>) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations")
        .fetch_one(database)
        .await
}

/// Unlike a pool, which retries until it times out, this knows what went wrong.
pub async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let connecting =
        tokio::time::timeout(crate::limits::DATABASE_WAIT, AnyConnection::connect(url));
    connecting.await.map_err(|_| std::io::Error::from(std::io::ErrorKind::TimedOut))?
}

/// These errors quote their causes, which would otherwise be printed twice.
pub fn flatten(error: impl std::fmt::Display) -> anyhow::Error {
    let text = error.to_string();
    // PostgreSQL's end with a line of its own source code.
    let ending = text.rsplit_once(" at line ").filter(|(_, line)| line.parse::<u32>().is_ok());
    anyhow::anyhow!("{}", ending.map_or(&*text, |(message, _)| message))
}
