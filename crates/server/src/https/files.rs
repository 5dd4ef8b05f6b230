//! A certificate in the host's own files, which another program renews.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use recess_domain::limits;
use recess_live::Clock;

use super::certificate::Certificate;
use super::keyring::Keyring;
use crate::files::read_text;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct Files {
    pub chain: PathBuf,
    pub key: PathBuf,
    pub domain: Option<String>,
}

impl Files {
    pub fn load(&self, now_ms: i64) -> anyhow::Result<Certificate> {
        let read = |file: &Path| {
            let text = read_text(file, limits::SECRET_FILE_BYTES);
            let text = text.with_context(|| format!("cannot read {}", file.display()))?;
            text.with_context(|| format!("{} is too large", file.display()))
        };
        Certificate::read(&read(&self.chain)?, &read(&self.key)?, self.domain.as_deref(), now_ms)
            .context("cannot use --tls-cert and --tls-key")
    }

    /// The two files change one after the other, so the old pair serves until the new one is whole.
    pub async fn keep_watching(&self, keyring: &Keyring, clock: Clock) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            match self.load(clock.now_ms()) {
                Ok(found) => {
                    if keyring.current().is_none_or(|old| old.signer.cert != found.signer.cert) {
                        tracing::info!("serving a renewed certificate");
                    }
                    keyring.install(found);
                }
                Err(error) => {
                    let error = format!("{error:#}");
                    if keyring.note_trouble(&error) {
                        tracing::warn!(error, "keeping the earlier certificate");
                    }
                }
            }
        }
    }
}
