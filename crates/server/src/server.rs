use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use recess_protocol::Site;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::{Interval, MissedTickBehavior};
use tokio_util::sync::CancellationToken;

use crate::accounts::{Attempts, Mailer};
use crate::app::{App, Services};
use crate::config::Switch;
use crate::http::{self, Throttle};
use crate::parties::Parties;
use crate::rooms::Rooms;
use crate::site::{self, Addresses, Shell};
use crate::store::Store;
use crate::{Clock, Config, routes, runs};

/// Players hear that a round clock has run out within this time.
const SWEEP_EVERY: Duration = Duration::from_millis(500);

/// A running server.
pub struct Server {
    app: App,
    tasks: JoinSet<()>,
}

impl Server {
    /// Returns once requests are being accepted.
    pub async fn start(config: Config, clock: Clock) -> anyhow::Result<Self> {
        let (mailer, policy) = (Mailer::configure(&config)?, config.policy()?);
        let store = Store::open_for_server(&config).await?;
        let address = config.listen_address();
        let listener = TcpListener::bind(address).await.with_context(|| {
            format!("cannot listen on {address} (choose another address with --listen)")
        })?;
        let addresses = Addresses { listening: listener.local_addr()?, public: config.public_url };
        let limits_on = config.rate_limits == Switch::On;
        let app = Arc::new(Services {
            rooms: Arc::new(Rooms::new(
                store.clone(),
                clock.clone(),
                policy.house_rules.clone(),
                limits_on,
            )),
            parties: Parties::default(),
            limits_on,
            throttle: Throttle::new(limits_on),
            shell: Shell::new(addresses.base_path(), &policy),
            attempts: Attempts::new(limits_on),
            passwords: Default::default(),
            replayers: runs::replayers(),
            revocations: Default::default(),
            mailer,
            policy,
            trusted_proxies: config.trusted_proxy,
            stopping: CancellationToken::new(),
            store,
            clock,
            addresses,
        });
        let mut tasks = JoinSet::new();
        tasks.spawn(http::serve(listener, routes::router(&app), app.clone()));
        tasks.spawn(keep_sweeping(app.clone()));
        tasks.spawn(keep_refereeing(app.clone()));
        Ok(Self { app, tasks })
    }

    /// The lobby's address on this computer.
    pub fn local_url(&self) -> String {
        self.app.addresses.local_url()
    }

    /// The lobby's address for other devices on the local network, if they can reach it.
    pub fn lan_url(&self) -> Option<String> {
        self.app.addresses.lan_url()
    }

    pub fn site(&self) -> Site {
        site::of(&self.app)
    }

    /// Acts now on every deadline that has passed. The server also does so by itself.
    pub async fn sweep(&self) {
        self.app.rooms.sweep().await;
        Parties::sweep(&self.app).await;
    }

    /// Drops every connection and closes the database. All that was acknowledged is on disk.
    pub async fn stop(mut self) {
        self.app.stopping.cancel();
        self.tasks.shutdown().await;
        self.app.store.close().await;
    }
}

fn beat() -> Interval {
    let mut beat = tokio::time::interval(SWEEP_EVERY);
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    beat
}

/// Apart from the rooms' sweep, where a slow beat would look like an outage.
async fn keep_refereeing(app: App) {
    let mut beat = beat();
    loop {
        beat.tick().await;
        Parties::sweep(&app).await;
    }
}

async fn keep_sweeping(app: App) {
    let mut beat = beat();
    loop {
        beat.tick().await;
        app.rooms.sweep().await;
        app.throttle.forget_idle();
        app.attempts.forget_idle(app.clock.now_ms());
        app.revocations.forget_unheard();
    }
}
