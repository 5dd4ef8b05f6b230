//! The settings that differ between the two databases.

use sqlx::migrate::Migrator;

pub struct Dialect {
    pub migrator: Migrator,
    /// Run on each new connection.
    pub settings: &'static str,
    /// Yields a row if Recess has ever opened the database.
    pub find_migrations: &'static str,
    pub size_in_bytes: &'static str,
    pub readers: u32,
    /// Other nodes may be waiting for its locks, so it must be over well within their `lock_timeout`.
    pub writes_per_commit: usize,
    pub is_shared: bool,
}

pub static SQLITE: Dialect = Dialect {
    migrator: sqlx::migrate!("migrations/sqlite"),
    // `synchronous = FULL` syncs the log at each commit; `fullfsync` makes macOS mean it. Each
    // commit empties the readers' caches, so larger ones would gain nothing.
    settings: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -128",
    find_migrations: "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
    size_in_bytes: "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
    readers: 4,
    writes_per_commit: 1024,
    is_shared: false,
};

/// The writer sees to its own checkpoints. SQLite's, which hold one up, come only when the
/// log has reached 64 MB. `secure_delete` overwrites what is deleted with zeros.
pub const SQLITE_WRITER_SETTINGS: &str =
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 16000;
    PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000";

pub static POSTGRES: Dialect = Dialect {
    migrator: sqlx::migrate!("migrations/postgres"),
    // A node that freezes loses its locks, and a server that is set not to wait for the disk does wait.
    // Planning a query each time would cost more than running it. A plan that is made once cannot know
    // how few rows are wanted, so it is kept to what SQLite does: joining by index, row by row.
    settings: "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s';
        SET plan_cache_mode = force_generic_plan; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
        SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
    find_migrations: "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
    size_in_bytes: "SELECT pg_database_size(current_database())",
    readers: 8,
    writes_per_commit: 256,
    is_shared: true,
};

pub const STORED_VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";

/// A disk with less room than this counts as full. The end of a match takes about half of it.
pub const ROOM_TO_WRITE_BYTES: usize = 128 * 1024;

impl Dialect {
    /// The two databases' migrations are numbered in step.
    pub fn newest_version(&self) -> i64 {
        self.migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
    }
}

/// These errors quote their causes, which would otherwise be printed twice.
pub fn flatten(error: impl std::fmt::Display) -> anyhow::Error {
    let text = error.to_string();
    // PostgreSQL's end with a line of its own source code.
    let ending = text.rsplit_once(" at line ").filter(|(_, line)| line.parse::<u32>().is_ok());
    anyhow::anyhow!("{}", ending.map_or(&*text, |(message, _)| message))
}
