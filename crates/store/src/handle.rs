//! The handle to an open database, and whether that is well. The other files add their queries to it.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use recess_domain::limits;
use recess_domain::time::Calendar;
use sqlx::{Connection as _, PgConnection};

use crate::connection::{Connection, Location, PING_EVERY, Readers, connect_postgres};
use crate::login_state::LoginState;
use crate::room_moves::{Position, Tail};
use crate::shared_read::SharedRead;
use crate::writer::{self, WriterFigures};
use crate::{PostgresUrl, Result, StoreError, pool};

/// The largest SQLite file that a stop rewrites, which takes about a second at this size.
const REWRITTEN_FILE_BYTES: u64 = 64 * 1024 * 1024;

#[derive(Clone)]
pub struct Store {
    pub(crate) pool: Arc<pool::Pool>,
    pub(crate) writer: writer::Writer,
    pub(crate) tails: Arc<SharedRead<Position, Option<Tail>>>,
    /// By the hash of a token.
    pub(crate) login_states: Arc<SharedRead<String, LoginState>>,
    pub(crate) folder_lock: Arc<Mutex<Option<File>>>,
    /// Signalled when this node has added to a party's inbox.
    pub(crate) inbox_signal: Arc<tokio::sync::Notify>,
    pub(crate) calendar: Calendar,
}

impl Store {
    /// Scores go on the boards of this calendar's days and weeks, in place of UTC's.
    pub fn with_calendar(self, calendar: Calendar) -> Self {
        Self { calendar, ..self }
    }

    pub(crate) fn readers(&self) -> Readers {
        self.pool.readers()
    }

    /// Whether other nodes may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.pool.dialect.is_shared
    }

    /// Whether the database answers, and takes writes.
    pub async fn is_healthy(&self) -> bool {
        let check = self.while_up(async {
            sql!("SELECT 1").finds_any(&self.readers()).await?;
            Ok::<_, StoreError>(self.writer.can_write().await)
        });
        matches!(tokio::time::timeout(limits::DATABASE_SILENCE, check).await, Ok(Ok(true)))
    }

    pub fn figures(&self) -> &WriterFigures {
        &self.writer.figures
    }

    /// Waits for the writes that are queued.
    pub async fn close(&self) {
        let closing = async {
            self.readers().close().await;
            Ok::<_, StoreError>(())
        };
        // Connections to a database that has gone silent would never come back.
        let _ = tokio::time::timeout(limits::DATABASE_WAIT, self.while_up(closing)).await;
        self.writer.close().await;
        let server_lock = self.folder_lock.lock().take();
        if let (Some(_), Location::Sqlite(file)) = (&server_lock, &self.pool.place)
            && let Err(error) = rewrite(file).await
        {
            tracing::warn!(%error, "cannot clear deleted data out of the database's file");
        }
    }

    pub fn is_up(&self) -> bool {
        *self.pool.is_up.borrow()
    }

    /// Returns once the database is known to be away.
    pub async fn gone(&self) {
        self.pool.gone().await
    }

    /// Gives up on `work` as soon as the database is known to be away. A query has no time limit of
    /// its own, and would wait on a silent server for ever.
    pub async fn while_up<T, Error: From<StoreError>>(
        &self,
        work: impl Future<Output = std::result::Result<T, Error>>,
    ) -> std::result::Result<T, Error> {
        self.pool.while_up(work).await
    }

    /// Runs until dropped.
    pub async fn keep_watch(self) {
        let (pool, mut kept) = (&*self.pool, None);
        let Location::Postgres(url) = &pool.place else { return };
        loop {
            // A pool would otherwise keep the certificates that it first read, after they are renewed.
            if let Readers::Postgres(pool) = pool.readers() {
                pool.set_connect_options(url.options());
            }
            let probe = tokio::time::timeout(limits::DATABASE_SILENCE, probe(url, kept.take()));
            match probe.await.unwrap_or(Err(StoreError::Overloaded)) {
                Ok(connection) => {
                    kept = Some(connection);
                    if !self.is_up() {
                        pool.renew_readers();
                        pool.is_up.send_replace(true);
                        tracing::info!("the database is back");
                    }
                }
                Err(error) if self.is_up() => {
                    pool.is_up.send_replace(false);
                    tracing::error!(%error, "the database is away");
                }
                Err(_) => {}
            }
            tokio::time::sleep(PING_EVERY).await;
        }
    }
}

/// A connection that has merely been cut is replaced.
async fn probe(url: &PostgresUrl, kept: Option<PgConnection>) -> Result<PgConnection> {
    if let Some(mut connection) = kept
        && connection.ping().await.is_ok()
    {
        return Ok(connection);
    }
    Ok(connect_postgres(url).await?)
}

/// SQLite zeroes a row that it deletes, but now and then it has left a copy behind while moving rows
/// between pages. Only writing the file afresh removes those.
async fn rewrite(file: &Path) -> anyhow::Result<()> {
    if file.metadata()?.len() > REWRITTEN_FILE_BYTES {
        return Ok(());
    }
    let mut database = Connection::to_sqlite(file).await?;
    let rewritten = database.run_script("PRAGMA temp_store = MEMORY; VACUUM").await;
    database.close().await.and(rewritten)
}
