use std::sync::Arc;

use ipnet::IpNet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::Clock;
use crate::accounts::{Mailer, Passwords};
use crate::cluster::Cluster;
use crate::http::Throttle;
use crate::metrics::Metrics;
use crate::parties::Parties;
use crate::players::Revocations;
use crate::rooms::Rooms;
use crate::site::{Addresses, Policy, Shell};
use crate::store::Store;
use crate::workers::Workers;

/// What every handler shares.
pub type App = Arc<Services>;

pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub cluster: Arc<Cluster>,
    pub rooms: Arc<Rooms>,
    pub parties: Parties,
    pub limits_on: bool,
    pub throttle: Throttle,
    pub addresses: Addresses,
    pub shell: Shell,
    pub policy: Policy,
    pub passwords: Passwords,
    pub replayers: Workers,
    pub metrics: Metrics,
    pub mailer: Option<Mailer>,
    pub revocations: Revocations,
    pub trusted_proxies: Vec<IpNet>,
    /// How long finished play is kept, unless that is for ever.
    pub history_ms: Option<i64>,
    pub stopping: CancellationToken,
    /// The sockets that a stop waits for.
    pub in_flight: TaskTracker,
}
