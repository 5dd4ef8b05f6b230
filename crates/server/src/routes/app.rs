//! Puts the server's parts together. A handler asks for those that it needs, and never for all of them.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::FromRef;
use recess_domain::ids;
use recess_domain::policy::Policy;
use recess_live::{Clock, Cluster, Revocations};
use recess_protocol::ClientBuild;
use recess_store::{Store, seconds_histogram};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::guard::Guard;
use crate::accounts::{Accounts, Mailer, Provider};
use crate::admin::Admins;
use crate::backups::Backups;
use crate::config::SiteIdentity;
use crate::http::{Addresses, Retries, Throttle};
use crate::https::Https;
use crate::logins::Logins;
use crate::metrics::Metrics;
use crate::overview::Vitals;
use crate::parties::Parties;
use crate::players::Players;
use crate::rooms::Rooms;
use crate::runs::Runs;
use crate::site::{Pages, Shell};
use crate::sockets::Sockets;
use crate::workers::{self, Workers};

/// What the parts are made from.
pub struct Foundations {
    pub store: Store,
    pub cluster: Arc<Cluster>,
    pub policy: Policy,
    pub addresses: Addresses,
    pub identity: SiteIdentity,
    pub mailer: Option<Mailer>,
    pub provider: Option<Provider>,
    pub https: Option<Arc<Https>>,
    pub backups: Option<Backups>,
    /// `None` on PostgreSQL.
    pub data_dir: Option<PathBuf>,
    pub client: &'static ClientBuild,
    pub trusted_proxies: Vec<ipnet::IpNet>,
    pub metrics_token: Option<String>,
    pub stopping: CancellationToken,
    pub in_flight: TaskTracker,
}

#[derive(Clone)]
pub struct App(pub Arc<Parts>);

macro_rules! parts {
    ($($name:ident: $part:ty,)*) => {
        pub struct Parts {
            $(pub $name: Arc<$part>,)*
        }

        $(impl FromRef<App> for Arc<$part> {
            fn from_ref(app: &App) -> Self {
                app.0.$name.clone()
            }
        })*
    };
}

parts! {
    store: Store,
    clock: Clock,
    policy: Policy,
    addresses: Addresses,
    throttle: Throttle,
    replayers: Workers,
    retries: Retries,
    logins: Logins,
    guard: Guard,
    sockets: Sockets,
    rooms: Rooms,
    parties: Parties,
    runs: Runs,
    players: Players,
    accounts: Accounts,
    admins: Admins,
    vitals: Vitals,
    pages: Pages,
    metrics: Metrics,
}

/// `part!(Type { shared, … ; own: value, … })` makes a part with a clone of each shared variable.
macro_rules! part {
    ($part:ident { $($shared:ident),* $(; $($own:ident: $value:expr),*)? }) => {
        Arc::new($part { $($shared: $shared.clone(),)* $($($own: $value),*)? })
    };
}

impl App {
    pub fn new(foundations: Foundations) -> Self {
        let Foundations {
            store,
            cluster,
            mailer,
            provider,
            identity,
            client,
            trusted_proxies,
            stopping,
            in_flight,
            ..
        } = foundations;
        let (policy, addresses) = (Arc::new(foundations.policy), Arc::new(foundations.addresses));
        let (clock, replayers) = (cluster.clock.clone(), Arc::new(workers::replayers()));
        let throttle = Arc::new(Throttle::new(policy.has_limits, clock.clone()));
        let revocations = Arc::new(Revocations::new(cluster.clone()));
        let rooms = Arc::new(Rooms::new(store.clone(), &cluster, policy.clone(), throttle.clone()));
        let parties = Parties::new(
            store.clone(),
            &cluster,
            policy.clone(),
            throttle.clone(),
            revocations.clone(),
            rooms.clone(),
            replayers.clone(),
        );
        let parties = Arc::new(parties);
        let logins = part!(Logins { store, clock, throttle, addresses, revocations });
        let players = part!(Players { store, clock, policy, throttle, rooms });
        let sockets = part!(Sockets { store, cluster, throttle, revocations, stopping, in_flight; open: Default::default() });
        Self(Arc::new(Parts {
            retries: part!(Retries { store, clock, throttle }),
            runs: part!(Runs { store, clock, policy, throttle, replayers; followed: Default::default() }),
            admins: part!(Admins { store, clock, policy, revocations, players, rooms, parties }),
            vitals: part!(Vitals {
                store, clock;
                sockets: sockets.open.clone(),
                data_dir: foundations.data_dir,
                backups: foundations.backups,
                https: foundations.https
            }),
            guard: part!(Guard {
                logins, trusted_proxies;
                proxy_advice: Default::default(),
                client_hash: client.hash
            }),
            pages: part!(Pages {
                store, addresses, policy, stopping, identity;
                client: client,
                shell: Shell::new(client, addresses.base_path(), policy.clone(), identity.site_name.clone()),
                provider_host: provider.as_ref().map(|provider| provider.host().into()),
                has_mail: mailer.is_some()
            }),
            accounts: part!(Accounts {
                store, clock, policy, throttle, revocations, in_flight, players, rooms, parties;
                passwords: Default::default(),
                mailer: mailer,
                provider: provider
            }),
            metrics: part!(Metrics {
                store, cluster, rooms, addresses, policy;
                requests: Default::default(),
                request_seconds: seconds_histogram(),
                sockets: sockets.open.clone(),
                token_hash: foundations.metrics_token.as_deref().map(ids::hash)
            }),
            store: store.into(),
            clock: clock.into(),
            policy,
            addresses,
            throttle,
            replayers,
            logins,
            sockets,
            rooms,
            parties,
            players,
        }))
    }
}
