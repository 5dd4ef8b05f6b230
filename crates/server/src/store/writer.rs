//! The one writer. Writes that queue up during a commit share the next one, so a busy server syncs
//! the disk far less often than it writes, and an idle one never waits.

use std::any::Any;
use std::collections::VecDeque;

use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use super::{Result, StoreError};
use crate::limits;

/// A few statements that stand or fall together. They may be run twice, the first time rolled back.
/// Steps that end in a refusal must have written nothing.
pub type Steps<Data, Answer> =
    for<'a> fn(&'a Data, &'a mut AnyConnection) -> BoxFuture<'a, Result<Answer>>;

type Erased = Box<dyn Any + Send>;

trait Write: Send + Sync {
    fn run<'a>(&'a self, database: &'a mut AnyConnection) -> BoxFuture<'a, Result<Erased>>;
}

impl<Data: Send + Sync, Answer: Send + 'static> Write for (Data, Steps<Data, Answer>) {
    fn run<'a>(&'a self, database: &'a mut AnyConnection) -> BoxFuture<'a, Result<Erased>> {
        Box::pin(async move { Ok(Box::new(self.1(&self.0, database).await?) as Erased) })
    }
}

struct Job {
    write: Box<dyn Write>,
    answer: oneshot::Sender<Result<Erased>>,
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
    pub async fn write<Data: Send + Sync + 'static, Answer: Send + 'static>(
        &self,
        data: Data,
        steps: Steps<Data, Answer>,
    ) -> Result<Answer> {
        let (answer, answered) = oneshot::channel();
        self.queue
            .try_send(Job { write: Box::new((data, steps)), answer })
            .map_err(|_| StoreError::Overloaded)?;
        let answer = answered.await.map_err(|_| StoreError::Overloaded)??;
        answer
            .downcast()
            .map(|answer| *answer)
            .map_err(|_| StoreError::damaged("a write was misanswered"))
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
    let mut attempts = VecDeque::from([batch]);
    while let Some(mut jobs) = attempts.pop_front() {
        let mut database = match pool.acquire().await {
            Ok(database) => database,
            Err(error) => return tracing::error!(%error, "cannot reach the database"),
        };
        match commit(&jobs, &mut database, begin).await {
            Ok(results) => jobs
                .into_iter()
                .zip(results)
                .for_each(|(job, written)| drop(job.answer.send(Ok(written)))),
            // Nobody can say what state a silent connection is in, and retrying would stall again.
            Err(StoreError::Overloaded) => return drop(database.detach()),
            // One at a time, so that one bad write does not take the others with it.
            Err(_) if jobs.len() > 1 => attempts.extend(jobs.into_iter().map(|job| vec![job])),
            Err(error) => drop(jobs.pop().map(|job| job.answer.send(Err(error)))),
        }
    }
}

async fn commit(
    jobs: &[Job],
    database: &mut AnyConnection,
    begin: &'static str,
) -> Result<Vec<Erased>> {
    let work = async {
        let mut transaction = sqlx::Connection::begin_with(database, begin).await?;
        let mut results = Vec::with_capacity(jobs.len());
        for job in jobs {
            results.push(job.write.run(&mut transaction).await?);
        }
        transaction.commit().await?;
        Ok(results)
    };
    tokio::time::timeout(limits::COMMIT_TIME, work).await.map_err(|_| StoreError::Overloaded)?
}
