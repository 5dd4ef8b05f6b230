use std::sync::Arc;

use recess_domain::{Failure, Result, limits};
use recess_protocol::ErrorCode;
use recess_words::{Key, keys};
use tokio::sync::Semaphore;

/// Does slow work off the async threads, a few jobs at a time and with a bounded queue.
pub struct Workers {
    running: Arc<Semaphore>,
    waiting: Semaphore,
    when_busy: Key,
}

impl Workers {
    pub fn new(at_once: usize, queued: usize, when_busy: Key) -> Self {
        Self {
            running: Arc::new(Semaphore::new(at_once)),
            waiting: Semaphore::new(queued),
            when_busy,
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_holding(0, work).await
    }

    /// For work that holds so many bytes while it waits, so that the queue's memory is bounded too.
    pub async fn run_holding<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let busy = || ErrorCode::Unavailable.because(self.when_busy);
        let places =
            u32::try_from(1 + bytes / limits::BYTES_PER_QUEUE_PLACE).map_err(|_| busy())?;
        let _places = self.waiting.try_acquire_many(places).map_err(|_| busy())?;
        // The turn goes with the work, which carries on if the caller hangs up.
        let turn = self.running.clone().acquire_owned().await.map_err(|_| busy())?;
        let work = move || {
            let _turn = turn;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(|_| Failure::Panicked)?
    }
}

/// The workers that play runs and matches again, to check or review them.
pub fn replayers() -> Workers {
    let when_busy = keys::error_scores_busy;
    Workers::new(limits::REPLAYS_AT_ONCE, limits::QUEUED_REPLAYS, when_busy)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// How many of so many jobs get a place in the queue while no worker is free.
    fn queued(jobs: usize, bytes: usize) -> usize {
        let busy = Workers::new(0, limits::QUEUED_REPLAYS, keys::error_scores_busy);
        let mut all =
            Vec::from_iter((0..jobs).map(|_| Box::pin(busy.run_holding(bytes, || Ok(())))));
        all.iter_mut().filter_map(|job| job.now_or_never().is_none().then_some(())).count()
    }

    #[test]
    fn a_whole_schools_runs_can_wait_but_only_so_many_of_the_largest() {
        assert_eq!(queued(1200, 4000), 1200);
        assert_eq!(queued(200, limits::RUN_BODY_BYTES), 120);
    }
}
