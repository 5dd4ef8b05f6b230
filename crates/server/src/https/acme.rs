//! Getting, keeping and renewing a certificate. The authority checks the domain on the HTTPS port itself.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use instant_acme::{
    Account, AccountBuilder, AuthorizationStatus, ChallengeType, Error, Identifier, NewAccount,
    NewOrder, Order, OrderStatus, RetryPolicy,
};
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use recess_domain::ids;
use recess_live::Clock;
use recess_store::folder::create_folder;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::sign::CertifiedKey;

use super::certificate::Certificate;
use super::keyring::Keyring;
use crate::config::HttpsFlags;

/// Each wait is four times the last. Let's Encrypt allows five failed checks in an hour.
const FIRST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
/// A timer stands still while the computer sleeps, so the date is looked at this often.
const LOOK_EVERY: Duration = Duration::from_secs(60);
const ORDER_TIME: Duration = Duration::from_secs(3 * 60);
const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(90));

pub struct Acme {
    domain: String,
    directory: String,
    authority: Option<PathBuf>,
    /// Each directory has its own, so that a trial certificate is never served for real.
    folder: PathBuf,
}

impl Acme {
    pub fn new(domain: &str, flags: &HttpsFlags, data_dir: &Path) -> anyhow::Result<Self> {
        let directory = flags.acme_directory();
        ensure!(directory.starts_with("https:"), "--acme-directory must start with https://");
        let acme = Self {
            domain: domain.into(),
            directory: directory.into(),
            authority: flags.acme_ca.clone(),
            folder: data_dir.join("tls").join(&ids::hash(directory)[..16]),
        };
        acme.client().map(|_| acme)
    }

    fn client(&self) -> anyhow::Result<AccountBuilder> {
        match &self.authority {
            Some(file) => Account::builder_with_root(file).context("cannot use --acme-ca"),
            None => Account::builder().context("cannot load the system's certificate authorities"),
        }
    }

    fn certificate_file(&self) -> PathBuf {
        self.folder.join(format!("{}.pem", self.domain))
    }

    fn account_file(&self) -> PathBuf {
        self.folder.join("account.json")
    }

    /// The one from an earlier run, if it is still good.
    pub fn kept(&self, now_ms: i64) -> Option<Certificate> {
        let both = fs::read_to_string(self.certificate_file()).ok()?;
        Certificate::read(&both, &both, Some(&self.domain), now_ms).ok()
    }

    pub async fn keep_renewing(&self, keyring: &Keyring, clock: Clock) {
        let mut wait = FIRST_WAIT;
        loop {
            let due_at_ms = keyring.current().map_or(0, |current| current.renew_at_ms());
            if let Ok(left_ms @ 1..) = u64::try_from(due_at_ms - clock.now_ms()) {
                tokio::time::sleep(LOOK_EVERY.min(Duration::from_millis(left_ms))).await;
                continue;
            }
            tracing::info!(domain = self.domain, "ordering a certificate");
            let order = tokio::time::timeout(ORDER_TIME, self.order(keyring, &clock)).await;
            *keyring.proof.lock() = None;
            match order.unwrap_or_else(|_| Err(anyhow!("the authority did not answer in time"))) {
                Ok(certificate) => {
                    tracing::info!(domain = self.domain, "got a certificate");
                    keyring.install(certificate);
                    wait = FIRST_WAIT;
                }
                Err(error) => {
                    let trouble = format!("{error:#}. {}", self.advice(&error));
                    let next_try_in_seconds = wait.as_secs();
                    tracing::error!(next_try_in_seconds, "cannot get a certificate: {trouble}");
                    keyring.note_trouble(&trouble);
                    tokio::time::sleep(wait).await;
                    wait = LONGEST_WAIT.min(wait * 4);
                }
            }
        }
    }

    async fn order(&self, keyring: &Keyring, clock: &Clock) -> anyhow::Result<Certificate> {
        let names = [Identifier::Dns(self.domain.clone())];
        let mut order = match self.account().await?.new_order(&NewOrder::new(&names)).await {
            Err(error) if kind_of(&error) == Some("accountDoesNotExist") => {
                fs::remove_file(self.account_file())?;
                self.account().await?.new_order(&NewOrder::new(&names)).await
            }
            order => order,
        }?;
        self.offer_proof(&mut order, keyring).await?;
        let verdict = order.poll_ready(&POLLING).await;
        if !matches!(verdict, Ok(OrderStatus::Ready)) {
            // The cause is with the check that failed, and not always with the order.
            if let Some(Ok(mut check)) = order.authorizations().next().await
                && let Ok(state) = check.refresh().await
                && let Some(problem) = state.challenges.iter().find_map(|one| one.error.clone())
            {
                bail!(Error::Api(problem));
            }
            bail!("the order ended as {:?}", verdict?);
        }
        let key = order.finalize().await?;
        let both = format!("{key}\n{}", order.poll_certificate(&POLLING).await?);
        let certificate = Certificate::read(&both, &both, Some(&self.domain), clock.now_ms())?;
        // Otherwise a clock that is far ahead would order one after another.
        ensure!(clock.now_ms() < certificate.renew_at_ms(), "this computer's clock is wrong");
        if let Err(error) = self.save(&self.certificate_file(), both.as_bytes()) {
            tracing::error!("the certificate will be lost at a restart: {error:#}");
        }
        Ok(certificate)
    }

    async fn account(&self) -> anyhow::Result<Account> {
        let kept = fs::read(self.account_file()).ok();
        if let Some(credentials) = kept.and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
            return Ok(self.client()?.from_credentials(credentials).await?);
        }
        let terms =
            NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
        let (account, credentials) =
            self.client()?.create(&terms, self.directory.clone(), None).await?;
        self.save(&self.account_file(), &serde_json::to_vec(&credentials)?).map(|()| account)
    }

    async fn offer_proof(&self, order: &mut Order, keyring: &Keyring) -> anyhow::Result<()> {
        let mut checks = order.authorizations();
        let mut check = checks.next().await.context("the order has nothing to check")??;
        if check.status != AuthorizationStatus::Pending {
            return Ok(());
        }
        let challenge = check.challenge(ChallengeType::TlsAlpn01);
        let mut challenge = challenge.context("the authority does not offer TLS-ALPN-01")?;
        let (key, mut facts) =
            (KeyPair::generate()?, CertificateParams::new([self.domain.clone()])?);
        let digest = challenge.key_authorization().digest().as_ref().to_vec();
        facts.custom_extensions = vec![CustomExtension::new_acme_identifier(&digest)];
        let chain = vec![facts.self_signed(&key)?.der().clone()];
        let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
        let key = rustls::crypto::ring::sign::any_supported_type(&key)?;
        *keyring.proof.lock() = Some(Arc::new(CertifiedKey::new(chain, key)));
        Ok(challenge.set_ready().await?)
    }

    /// The file appears whole or not at all, and only its owner can read it.
    fn save(&self, file: &Path, content: &[u8]) -> anyhow::Result<()> {
        create_folder(&self.folder)?;
        let write = || {
            let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
            draft.write_all(content)?;
            draft.as_file().sync_all()?;
            draft.persist(file)?;
            anyhow::Ok(())
        };
        write().with_context(|| format!("cannot write {}", file.display()))
    }

    fn advice(&self, error: &anyhow::Error) -> String {
        let Self { domain, directory, .. } = self;
        match error.downcast_ref().map(kind_of) {
            Some(Some("dns")) => {
                format!("Check that {domain} has a DNS record with this server's public address.")
            }
            Some(Some(
                "connection" | "tls" | "unauthorized" | "incorrectResponse" | "malformed",
            )) => format!(
                "Check that every DNS record of {domain}, AAAA too, leads to this server, and that port 443 is open to the internet, with no proxy in between."
            ),
            Some(Some("caa")) => {
                format!("Check that the CAA record of {domain} allows this authority.")
            }
            Some(Some("rateLimited")) => {
                "The authority wants a pause. Keep the data folder between restarts.".into()
            }
            Some(Some("rejectedIdentifier")) => {
                "Give --domain a name that is in the public DNS.".into()
            }
            _ => format!(
                "Check that this server can reach {directory}, and that its clock is right."
            ),
        }
    }
}

/// The last word of the authority's own name for a problem.
fn kind_of(error: &Error) -> Option<&str> {
    let Error::Api(problem) = error else { return None };
    problem.r#type.as_deref()?.rsplit(':').next()
}
