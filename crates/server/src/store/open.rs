//! Connecting and migrating: the only place where the two databases differ.

use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, Connection};

use super::Store;
use super::writer::Writer;
use crate::{Config, limits};

const SQLITE_FILE: &str = "recess.sqlite";

struct Dialect {
    migrator: Migrator,
    /// Run on each new connection.
    settings: &'static str,
    begin: &'static str,
    readers: u32,
}

static SQLITE: Dialect = Dialect {
    migrator: sqlx::migrate!("migrations/sqlite"),
    // `synchronous = FULL` syncs the log at each commit; `fullfsync` makes macOS mean it.
    settings: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    begin: "BEGIN IMMEDIATE",
    readers: 4,
};

static POSTGRES: Dialect = Dialect {
    migrator: sqlx::migrate!("migrations/postgres"),
    settings: "SET client_min_messages = warning; SET lock_timeout = '5s'",
    begin: "BEGIN",
    readers: 8,
};

impl Store {
    pub async fn open_for_server(config: &Config) -> anyhow::Result<Self> {
        match &config.database_url {
            Some(url) => Self::open_postgres(url).await,
            None => {
                Self::open_sqlite(&config.data_dir()?, Some(lock_folder(&config.data_dir()?)?))
                    .await
            }
        }
    }

    /// Works beside a running server, which keeps nothing in memory that a command changes.
    pub async fn open_for_command(config: &Config) -> anyhow::Result<Self> {
        match &config.database_url {
            Some(url) => Self::open_postgres(url).await,
            None => {
                let folder = config.data_dir()?;
                ensure!(
                    folder.join(SQLITE_FILE).exists(),
                    "{} holds no Recess data. Start the server once, or give its --data-dir",
                    folder.display()
                );
                Self::open_sqlite(&folder, None).await
            }
        }
    }

    pub async fn open_sqlite(folder: &Path, lock: Option<File>) -> anyhow::Result<Self> {
        let file = std::path::absolute(folder)?.join(SQLITE_FILE);
        let path = file.to_str().context("the data folder's name must be valid Unicode")?;
        let url = format!("sqlite:{}?mode=rwc", utf8_percent_encode(path, NON_ALPHANUMERIC));
        Self::open(&url, &SQLITE, lock).await.with_context(|| format!("cannot open {path}"))
    }

    async fn open_postgres(url: &str) -> anyhow::Result<Self> {
        // The URL may hold a password, so no message repeats it.
        ensure!(
            url.starts_with("postgres://") || url.starts_with("postgresql://"),
            "--database-url must look like postgres://user:password@host/database"
        );
        Self::open(url, &POSTGRES, None).await.context("cannot open the PostgreSQL database")
    }

    async fn open(
        url: &str,
        dialect: &'static Dialect,
        folder_lock: Option<File>,
    ) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let pool = |size: u32| {
            let options =
                AnyPoolOptions::new().max_connections(size).acquire_timeout(limits::DATABASE_WAIT);
            options.after_connect(move |connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(dialect.settings).execute(connection).await.map(drop)
                })
            })
        };
        // A pool retries until it times out, and then no longer knows what went wrong.
        let mut first = AnyConnection::connect(url).await.map_err(flatten)?;
        sqlx::raw_sql(dialect.settings).execute(&mut first).await.map_err(flatten)?;
        match dialect.migrator.run(&mut first).await {
            Err(MigrateError::VersionMissing(_)) => {
                bail!("a newer release of Recess wrote it; upgrade this one")
            }
            migrated => migrated.map_err(flatten)?,
        }
        first.close().await?;
        Ok(Self {
            readers: pool(dialect.readers).connect_lazy(url)?,
            writer: Writer::start(pool(1).connect_lazy(url)?, dialect.begin),
            folder_lock: Arc::new(folder_lock.into()),
        })
    }
}

/// These errors quote their causes, which would otherwise be printed twice.
fn flatten(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow::anyhow!("{error}")
}

/// The system releases the lock when the process ends, however it ends.
fn lock_folder(folder: &Path) -> anyhow::Result<File> {
    let unusable = || format!("cannot use the data folder {}", folder.display());
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).with_context(unusable)?;
    let lock = File::create(folder.join("recess.lock")).with_context(unusable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!(
            "another Recess server is already using {}. Stop it, or give this one its own --data-dir",
            folder.display()
        ),
        Err(TryLockError::Error(error)) => Err(error).with_context(unusable),
    }
}
