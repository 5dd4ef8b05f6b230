//! The connections, and noticing when the database behind them goes away.

use std::path::PathBuf;
use std::time::Duration;

use parking_lot::RwLock;
use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::sync::watch;

use super::dialect::{self, Dialect};
use super::{Result, Store, StoreError, WriteConnection};
use crate::limits;

/// A reader that was used more recently than this is trusted without a ping.
const PING_EVERY: Duration = Duration::from_millis(250);
/// More than there are that write.
const KEPT_STATEMENTS: usize = 256;

pub struct Link {
    url: String,
    sqlite_file: Option<PathBuf>,
    pub dialect: &'static Dialect,
    readers: RwLock<AnyPool>,
    is_up: watch::Sender<bool>,
}

impl Link {
    pub fn new(
        url: &str,
        sqlite_file: Option<PathBuf>,
        dialect: &'static Dialect,
    ) -> sqlx::Result<Self> {
        let (readers, is_up) = (RwLock::new(pool(url, dialect)?), watch::Sender::new(true));
        Ok(Self { url: url.into(), sqlite_file, dialect, readers, is_up })
    }

    pub fn readers(&self) -> AnyPool {
        self.readers.read().clone()
    }

    pub async fn connect_writer(&self) -> Result<WriteConnection> {
        let Some(file) = &self.sqlite_file else {
            return Ok(WriteConnection::Postgres(self.connect().await?));
        };
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let sqlite = rusqlite::Connection::open_with_flags(file, flags)?;
        sqlite.busy_timeout(limits::DATABASE_WAIT)?;
        sqlite.set_prepared_statement_cache_capacity(KEPT_STATEMENTS);
        // Or some statements are compiled again for each set of values.
        sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        sqlite.execute_batch(self.dialect.settings)?;
        sqlite.execute_batch(dialect::SQLITE_WRITER_SETTINGS)?;
        Ok(WriteConnection::Sqlite(sqlite))
    }

    async fn connect(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = dialect::connect(&self.url).await?;
        sqlx::raw_sql(self.dialect.settings).execute(&mut connection).await?;
        Ok(connection)
    }

    async fn gone(&self) {
        if !self.dialect.is_shared {
            return std::future::pending().await;
        }
        Box::pin(async { drop(self.is_up.subscribe().wait_for(|is_up| !is_up).await) }).await
    }

    pub async fn while_up<T, Error: From<StoreError>>(
        &self,
        work: impl Future<Output = std::result::Result<T, Error>>,
    ) -> std::result::Result<T, Error> {
        tokio::select! {
            biased;
            () = self.gone() => Err(StoreError::Down.into()),
            result = work => result,
        }
    }

    /// A connection that has merely been cut is replaced.
    async fn probe(&self, kept: Option<AnyConnection>) -> Result<AnyConnection> {
        if let Some(mut connection) = kept
            && connection.ping().await.is_ok()
        {
            return Ok(connection);
        }
        Ok(self.connect().await?)
    }
}

fn pool(url: &str, dialect: &'static Dialect) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(dialect.readers)
        .acquire_timeout(limits::DATABASE_WAIT)
        .test_before_acquire(false)
        .before_acquire(|connection, state| {
            Box::pin(async move {
                if state.idle_for > PING_EVERY {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .after_connect(move |connection, _| {
            Box::pin(async { sqlx::raw_sql(dialect.settings).execute(connection).await.map(drop) })
        })
        .connect_lazy(url)
}

impl Store {
    pub fn is_up(&self) -> bool {
        *self.link.is_up.borrow()
    }

    /// Returns once the database is known to be away.
    pub async fn gone(&self) {
        self.link.gone().await
    }

    /// Gives up on `work` as soon as the database is known to be away. A query has no time limit of
    /// its own, and would wait on a silent server for ever.
    pub async fn while_up<T, Error: From<StoreError>>(
        &self,
        work: impl Future<Output = std::result::Result<T, Error>>,
    ) -> std::result::Result<T, Error> {
        self.link.while_up(work).await
    }

    /// Runs until dropped.
    pub async fn keep_watch(self) {
        let (link, mut kept) = (&*self.link, None);
        loop {
            let probe = tokio::time::timeout(limits::DATABASE_SILENCE, link.probe(kept.take()));
            match probe.await.unwrap_or(Err(StoreError::Overloaded)) {
                Ok(connection) => {
                    kept = Some(connection);
                    if !self.is_up() {
                        // The old pool's connections may all be waiting for answers that will never come.
                        if let Ok(fresh) = pool(&link.url, link.dialect) {
                            *link.readers.write() = fresh;
                        }
                        link.is_up.send_replace(true);
                        tracing::info!("the database is back");
                    }
                }
                Err(error) if self.is_up() => {
                    link.is_up.send_replace(false);
                    tracing::error!(%error, "the database is away");
                }
                Err(_) => {}
            }
            tokio::time::sleep(PING_EVERY).await;
        }
    }
}
