use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;

use recess_domain::limits;
use recess_live::{Bus, Clock, Cluster};
use recess_protocol::{ClientBuild, Site};
use recess_store::Store;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::accounts::{Mailer, Provider};
use crate::backups::Backups;
use crate::config::Config;
use crate::http::{self, Listener};
use crate::https::{self, Https};
use crate::routes::{self, App, Foundations};
use crate::upkeep::Upkeep;
use crate::{lan_name, site};

/// A running server.
pub struct Server {
    upkeep: Arc<Upkeep>,
    stopping: CancellationToken,
    in_flight: TaskTracker,
    listener: AbortOnDropHandle<()>,
    jobs: JoinSet<()>,
}

impl Server {
    /// Returns once requests are being accepted.
    pub async fn start(
        config: Config,
        clock: Clock,
        client: &'static ClientBuild,
    ) -> anyhow::Result<Self> {
        let (mailer, policy) = (Mailer::configure(&config)?, config.policy()?);
        let (provider, backups) = (Provider::configure(&config)?, Backups::configure(&config)?);
        let https = Https::configure(&config, &clock)?.map(Arc::new);
        let metrics_token = config.metrics_token()?.map(String::from);
        let bus = Bus::connect(config.nats_urls()?, config.nats_ca.as_deref()).await?;
        let store = Store::open_for_server(config.site_location()?).await?;
        let store = store.with_calendar(policy.calendar.clone());
        if let Some(provider) = &provider {
            // An issuer that has worked is not mistyped, and its outage must not keep the games down.
            provider.check(store.knows_issuer(provider.issuer()).await?).await?;
        }
        let listener = listen(config.listen_address())?;
        let plain_listener = config.redirect_address().map(listen).transpose()?;
        let mut addresses = config.addresses(listener.local_addr()?);
        addresses.https_name = addresses.https_name.or_else(|| https.as_ref()?.name());
        let tls = https.as_ref().map(|https| https.acceptor()).transpose()?;
        let cluster = Cluster::join(Arc::new(store.clone()), clock, bus).await?;
        let (stopping, in_flight) = (CancellationToken::new(), TaskTracker::new());
        let app = App::new(Foundations {
            trusted_proxies: config.trusted_proxy.clone(),
            identity: config.identity.clone(),
            data_dir: config.data_dir().ok().filter(|_| !store.is_shared()),
            cluster: cluster.clone(),
            stopping: stopping.clone(),
            in_flight: in_flight.clone(),
            addresses,
            store,
            policy,
            mailer,
            provider,
            https,
            backups,
            client,
            metrics_token,
        });
        let serve = |router, tls, listener| {
            let (throttle, trusted_proxies) =
                (app.0.throttle.clone(), config.trusted_proxy.clone());
            Arc::new(Listener {
                router,
                tls,
                throttle,
                trusted_proxies,
                stopping: stopping.clone(),
            })
            .serve(listener)
        };
        let listener =
            AbortOnDropHandle::new(tokio::spawn(serve(routes::router(&app), tls, listener)));
        let upkeep = Arc::new(Upkeep { parts: app.0.clone(), cluster });
        let mut jobs = upkeep.start();
        if let Some((plain_listener, public)) = plain_listener.zip(app.0.addresses.public.as_ref())
        {
            jobs.spawn(serve(https::redirect(public.origin.clone()), None, plain_listener));
        }
        if let Some(name) = config.lan_name() {
            jobs.spawn(lan_name::announce(name.into(), app.0.addresses.clone()));
        }
        Ok(Self { jobs, upkeep, listener, stopping, in_flight })
    }

    /// Returns once browsers can connect, which with HTTPS needs a certificate.
    pub(crate) async fn ready(&self) {
        if let Some(https) = &self.upkeep.parts.vitals.https {
            https.ready().await;
        }
    }

    /// The lobby's address on this computer.
    pub fn local_url(&self) -> String {
        self.upkeep.parts.addresses.local_url()
    }

    /// The lobby's address for other devices on the local network, if they can reach it.
    pub(crate) fn lan_url(&self) -> Option<String> {
        self.upkeep.parts.addresses.lan_url()
    }

    pub(crate) fn site(&self) -> Site {
        site::of(&self.upkeep.parts.pages)
    }

    /// Acts now on every deadline that has passed. The server also does so by itself.
    pub async fn sweep(&self) {
        self.upkeep.sweep().await;
    }

    /// Deletes now all that has expired. The server also does so by itself.
    pub async fn tidy(&self) {
        self.upkeep.clone().tidy().await;
    }

    /// Makes the daily backup now, if it is due. The server also does so by itself.
    pub async fn back_up(&self) {
        self.upkeep.clone().back_up().await;
    }

    /// Returns if a node of a newer release migrates the database. This one must then be stopped.
    pub(crate) async fn outdated(&self) {
        self.upkeep.cluster.outdated.cancelled().await;
    }

    /// Takes no more connections, answers what it has been asked, tells sockets to reconnect, and
    /// closes the database.
    pub async fn stop(self) {
        let Self { upkeep, stopping, in_flight, listener, mut jobs } = self;
        stopping.cancel();
        in_flight.close();
        let drain = async {
            let _ = listener.await;
            in_flight.wait().await;
            if let Some(mailer) = &upkeep.parts.accounts.mailer {
                mailer.finish().await;
            }
        };
        if tokio::time::timeout(limits::DRAIN_TIME, drain).await.is_err() {
            tracing::warn!("stopping without waiting any longer for slow connections");
        }
        jobs.shutdown().await;
        let close = async {
            upkeep.cluster.leave().await;
            upkeep.parts.store.close().await;
        };
        if tokio::time::timeout(limits::DRAIN_TIME, close).await.is_err() {
            tracing::warn!("stopping without waiting any longer for the database");
        }
    }
}

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    http::listen(address).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::PermissionDenied => {
                "run it as the service or with sudo, or choose a port over 1023 with --listen"
            }
            _ => "choose another address with --listen",
        };
        anyhow::Error::new(error).context(format!("cannot listen on {address} ({advice})"))
    })
}
