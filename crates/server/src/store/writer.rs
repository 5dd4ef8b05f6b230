//! The one writer. Writes that queue up during a commit share the next one, so a busy server syncs
//! the disk far less often than it writes, and an idle one never waits.

use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use super::{Result, StoreError};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Written {
    /// On disk.
    Yes,
    /// Another write got there first, and this one changed nothing.
    LostRace,
    /// The player has as many open rooms as they may, and this one changed nothing.
    OverLimit,
}

/// A few statements that stand or fall together. They may be run twice, the first time rolled back,
/// and must have written nothing when they answer anything but [`Written::Yes`].
pub trait Write: Send + Sync + 'static {
    fn run<'a>(&'a self, database: &'a mut AnyConnection) -> BoxFuture<'a, Result<Written>>;
}

struct Job {
    write: Box<dyn Write>,
    answer: oneshot::Sender<Result<Written>>,
}

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Job>,
    pool: AnyPool,
}

impl Writer {
    pub fn start(pool: AnyPool, begin: &'static str) -> Self {
        let (queue, jobs) = mpsc::channel(limits::QUEUED_WRITES);
        tokio::spawn(work(jobs, pool.clone(), begin));
        Self { queue, pool }
    }

    /// Once queued, the write goes ahead even if the caller stops waiting.
    pub async fn write(&self, write: impl Write) -> Result<Written> {
        let (answer, answered) = oneshot::channel();
        self.queue
            .try_send(Job { write: Box::new(write), answer })
            .map_err(|_| StoreError::Overloaded)?;
        answered.await.map_err(|_| StoreError::Overloaded)?
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

async fn work(mut queue: mpsc::Receiver<Job>, pool: AnyPool, begin: &'static str) {
    loop {
        let mut batch = Vec::new();
        if queue.recv_many(&mut batch, limits::WRITES_PER_COMMIT).await == 0 {
            return;
        }
        // A task of its own, so that a panic loses one batch and not the writer.
        let _ = tokio::spawn(write_batch(batch, pool.clone(), begin)).await;
    }
}

/// A job that is dropped unanswered tells its caller that the write failed.
async fn write_batch(batch: Vec<Job>, pool: AnyPool, begin: &'static str) {
    let mut database = match pool.acquire().await {
        Ok(database) => database,
        Err(error) => return tracing::error!(%error, "cannot reach the database"),
    };
    if batch.len() > 1
        && let Ok(results) = commit(&batch, &mut database, begin).await
    {
        for (job, written) in batch.into_iter().zip(results) {
            let _ = job.answer.send(Ok(written));
        }
        return;
    }
    // One at a time, so that one bad write does not take the others with it.
    for job in batch {
        let result = commit(std::slice::from_ref(&job), &mut database, begin).await;
        if result.is_err() {
            // After a failed commit, nobody can say what state the connection is in.
            database.close_on_drop();
        }
        let _ = job.answer.send(result.map(|results| results[0]));
    }
}

async fn commit(
    jobs: &[Job],
    database: &mut AnyConnection,
    begin: &'static str,
) -> Result<Vec<Written>> {
    let mut transaction = sqlx::Connection::begin_with(database, begin).await?;
    let mut results = Vec::with_capacity(jobs.len());
    for job in jobs {
        results.push(job.write.run(&mut transaction).await?);
    }
    transaction.commit().await?;
    Ok(results)
}
