use std::sync::Arc;

use ipnet::IpNet;
use tokio_util::sync::CancellationToken;

use crate::Clock;
use crate::accounts::{Attempts, Mailer, Passwords};
use crate::http::Throttle;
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
    pub rooms: Arc<Rooms>,
    pub parties: Parties,
    pub limits_on: bool,
    pub throttle: Throttle,
    pub addresses: Addresses,
    pub shell: Shell,
    pub policy: Policy,
    pub passwords: Passwords,
    pub replayers: Workers,
    pub attempts: Attempts,
    pub mailer: Option<Mailer>,
    pub revocations: Revocations,
    pub trusted_proxies: Vec<IpNet>,
    pub stopping: CancellationToken,
}
