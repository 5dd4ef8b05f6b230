//! What the server does by itself. Each job has a task of its own, so that none holds up another.

use std::sync::Arc;
use std::time::Duration;

use recess_live::{Clock, Cluster};
use recess_store::Store;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use crate::routes::Parts;

/// Players hear that a round clock has run out within this time.
const SWEEP_EVERY: Duration = Duration::from_millis(500);
/// The first tidy comes soon, since a laptop's server may never run for hours. It leaves
/// time for everyone to reconnect.
const FIRST_TIDY_AFTER: Duration = Duration::from_secs(5 * 60);
const TIDY_EVERY: Duration = Duration::from_secs(6 * 60 * 60);
const FIRST_BACKUP_AFTER: Duration = Duration::from_secs(10);
/// How often it looks whether a backup is due.
const BACKUP_CHECK_EVERY: Duration = Duration::from_secs(15 * 60);

pub struct Upkeep {
    pub parts: Arc<Parts>,
    pub cluster: Arc<Cluster>,
}

impl Upkeep {
    pub fn start(self: &Arc<Self>) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        tasks.spawn(self.clone().repeat(Duration::ZERO, SWEEP_EVERY, Self::sweep_rooms));
        tasks.spawn(self.clone().repeat(Duration::ZERO, SWEEP_EVERY, Self::sweep_parties));
        tasks.spawn(self.clone().repeat(Duration::ZERO, SWEEP_EVERY, Self::follow_races));
        tasks.spawn(self.clone().repeat(FIRST_TIDY_AFTER, TIDY_EVERY, Self::tidy));
        tasks.spawn(self.parts.parties.clone().keep_delivering_reports());
        tasks.spawn(self.clone().repeat(FIRST_BACKUP_AFTER, BACKUP_CHECK_EVERY, Self::back_up));
        if let Some(https) = &self.parts.vitals.https {
            tasks.spawn(https.clone().keep_current(Clock::clone(&self.parts.clock)));
        }
        if self.cluster.is_shared() {
            tasks.spawn(Store::clone(&self.parts.store).keep_watch());
            tasks.spawn(self.clone().repeat(Duration::ZERO, SWEEP_EVERY, Self::beat));
            tasks.spawn(self.clone().repeat(Duration::ZERO, SWEEP_EVERY, Self::recheck));
        }
        tasks
    }

    async fn repeat<Done: Future>(
        self: Arc<Self>,
        delay: Duration,
        period: Duration,
        job: fn(Arc<Self>) -> Done,
    ) {
        let mut turns = interval_at(Instant::now() + delay, period);
        turns.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            turns.tick().await;
            job(self.clone()).await;
        }
    }

    /// Does each of the frequent jobs once.
    pub async fn sweep(self: &Arc<Self>) {
        self.clone().sweep_rooms().await;
        self.clone().beat().await;
        self.clone().recheck().await;
        self.clone().sweep_parties().await;
        self.clone().follow_races().await;
    }

    async fn sweep_rooms(self: Arc<Self>) {
        self.parts.rooms.sweep().await;
        self.parts.throttle.forget_idle();
        self.parts.logins.revocations.forget_unheard();
        self.cluster.bus.forget_unheard();
    }

    async fn sweep_parties(self: Arc<Self>) {
        self.parts.parties.sweep().await;
    }

    async fn follow_races(self: Arc<Self>) {
        self.parts.parties.follow_races().await;
        self.parts.runs.followed.forget_idle(self.parts.clock.now_ms());
    }

    async fn beat(self: Arc<Self>) {
        // A heartbeat that failed may have landed, and with it went the news that the other nodes had
        // taken this one for dead.
        if self.parts.store.while_up(self.cluster.beat()).await.unwrap_or(true) {
            self.parts.rooms.sweeper.share_presence_again();
            self.parts.parties.sweeper.share_presence_again();
        }
    }

    async fn recheck(self: Arc<Self>) {
        self.parts.rooms.sweeper.recheck().await;
        self.parts.parties.sweeper.recheck().await;
    }

    pub async fn back_up(self: Arc<Self>) {
        if let Some(backups) = &self.parts.vitals.backups {
            backups.make_if_due(self.parts.clock.now_ms()).await;
        }
    }

    pub async fn tidy(self: Arc<Self>) {
        let Parts { store, clock, policy, rooms, parties, .. } = &*self.parts;
        rooms.close_forgotten().await;
        if let Err(error) = parties.finish_lapsed_attempts().await {
            tracing::warn!(%error, "cannot finish the attempts that have lapsed");
        }
        match store.while_up(store.forget_old(clock.now_ms(), policy.history_ms)).await {
            Ok(0) => {}
            Ok(forgotten) => tracing::info!(forgotten, "deleted what has expired"),
            Err(error) => tracing::warn!(%error, "cannot delete what has expired"),
        }
    }
}
