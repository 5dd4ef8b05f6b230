use std::sync::Arc;

use ipnet::IpNet;
use tokio_util::sync::CancellationToken;

use crate::Clock;
use crate::http::Throttle;
use crate::rooms::Rooms;
use crate::site::{Addresses, Shell};
use crate::store::Store;

/// What every handler shares.
pub type App = Arc<Services>;

pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub rooms: Arc<Rooms>,
    pub throttle: Throttle,
    pub addresses: Addresses,
    pub shell: Shell,
    pub trusted_proxies: Vec<IpNet>,
    pub stopping: CancellationToken,
}
