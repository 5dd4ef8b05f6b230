//! Serving HTTPS, with a certificate by ACME or from the host's files.

mod acme;
mod certificate;
mod files;
mod keyring;
mod redirect;

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use recess_live::Clock;
use recess_protocol::TlsStatus;
use rustls::ServerConfig;
use tokio_rustls::TlsAcceptor;

pub use redirect::redirect;

use self::acme::Acme;
use self::files::Files;
use self::keyring::{ACME_PROTOCOL, Keyring};
use crate::config::Config;
use crate::crypto;

pub struct Https {
    keyring: Arc<Keyring>,
    source: Source,
}

enum Source {
    Acme(Acme),
    Files(Files),
}

impl Https {
    /// It has its certificate already, unless that must first be ordered.
    pub fn configure(config: &Config, clock: &Clock) -> anyhow::Result<Option<Self>> {
        let (flags, keyring) = (&config.https, Arc::new(Keyring::default()));
        ensure!(
            (flags.acme_directory.is_none() && flags.acme_ca.is_none())
                || (flags.domain.is_some() && flags.tls_cert.is_none()),
            "--acme-directory and --acme-ca need --domain, with no --tls-cert"
        );
        let source = match (&flags.tls_cert, &flags.tls_key, &flags.domain) {
            (Some(chain), Some(key), domain) => {
                let files =
                    Files { chain: chain.clone(), key: key.clone(), domain: domain.clone() };
                keyring.install(files.load(clock.now_ms())?);
                Source::Files(files)
            }
            (None, None, Some(domain)) => {
                ensure!(
                    config.nats_urls()?.is_empty(),
                    "the nodes of a cluster cannot each order a certificate. Give --tls-cert and --tls-key, or let the proxy serve HTTPS"
                );
                let acme = Acme::new(domain, flags, &config.data_dir()?)?;
                acme.kept(clock.now_ms()).into_iter().for_each(|kept| keyring.install(kept));
                Source::Acme(acme)
            }
            (None, None, None) => return Ok(None),
            _ => bail!("--tls-cert and --tls-key need each other"),
        };
        Ok(Some(Self { keyring, source }))
    }

    pub fn acceptor(&self) -> anyhow::Result<TlsAcceptor> {
        let versions = ServerConfig::builder_with_provider(crypto::provider())
            .with_safe_default_protocol_versions();
        let mut config = versions
            .context("cannot set up TLS")?
            .with_no_client_auth()
            .with_cert_resolver(self.keyring.clone());
        config.alpn_protocols = vec![b"http/1.1".into(), ACME_PROTOCOL.into()];
        Ok(Arc::new(config).into())
    }

    /// The first whole name on the certificate.
    pub fn name(&self) -> Option<String> {
        self.keyring.current()?.name.clone()
    }

    /// Returns once browsers can connect.
    pub async fn ready(&self) {
        self.keyring.filled().await;
    }

    pub fn status(&self) -> TlsStatus {
        TlsStatus {
            expires_at_ms: self.keyring.current().map(|current| current.expires_at_ms),
            renews_itself: matches!(self.source, Source::Acme(_)),
            trouble: self.keyring.trouble(),
        }
    }

    /// Runs until dropped.
    pub async fn keep_current(self: Arc<Self>, clock: Clock) {
        match &self.source {
            Source::Acme(acme) => acme.keep_renewing(&self.keyring, clock).await,
            Source::Files(files) => files.keep_watching(&self.keyring, clock).await,
        }
    }
}
