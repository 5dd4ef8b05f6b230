//! Secrets that come from files, where a list of processes or of variables does not show them.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use recess_domain::limits;

use super::Config;
use crate::files;

#[derive(Clone, Args)]
pub struct SecretFiles {
    /// Read --database-url from this file
    #[arg(long, global = true, env = "RECESS_DATABASE_URL_FILE", value_name = "FILE")]
    database_url_file: Option<PathBuf>,

    /// Read --nats-url from this file
    #[arg(long, global = true, env = "RECESS_NATS_URL_FILE", value_name = "FILE")]
    nats_url_file: Option<PathBuf>,

    /// Read --smtp-url from this file
    #[arg(long, global = true, env = "RECESS_SMTP_URL_FILE", value_name = "FILE")]
    smtp_url_file: Option<PathBuf>,

    /// Read --metrics-token from this file
    #[arg(long, global = true, env = "RECESS_METRICS_TOKEN_FILE", value_name = "FILE")]
    metrics_token_file: Option<PathBuf>,

    /// Read --oidc-client-secret from this file
    #[arg(long, global = true, env = "RECESS_OIDC_CLIENT_SECRET_FILE", value_name = "FILE")]
    oidc_client_secret_file: Option<PathBuf>,
}

impl Config {
    pub(crate) fn read_secret_files(&mut self) -> anyhow::Result<()> {
        let files = &self.secret_files;
        let mut nats_urls = Some(self.nats_url.join(",")).filter(|urls| !urls.is_empty());
        for (flag, file, secret) in [
            ("--database-url", &files.database_url_file, &mut self.database_url),
            ("--nats-url", &files.nats_url_file, &mut nats_urls),
            ("--smtp-url", &files.smtp_url_file, &mut self.smtp_url),
            ("--metrics-token", &files.metrics_token_file, &mut self.metrics_token),
            (
                "--oidc-client-secret",
                &files.oidc_client_secret_file,
                &mut self.sign_on.oidc_client_secret,
            ),
        ] {
            let Some(file) = file else { continue };
            ensure!(
                secret.is_none(),
                "give {flag} or {flag}-file, not both. Their variables count too"
            );
            // The name is left out, since it may be the secret itself, given to the wrong flag.
            *secret = Some(read(file).with_context(|| format!("cannot use {flag}-file"))?);
        }
        self.nats_url = nats_urls.iter().flat_map(|urls| urls.split(',')).map(Into::into).collect();
        Ok(())
    }
}

pub(super) fn read(file: &Path) -> anyhow::Result<String> {
    let text = files::read_text(file, limits::SECRET_FILE_BYTES)?.context("it is too large")?;
    ensure!(text.trim().lines().count() == 1, "it must hold one line");
    Ok(text.trim().into())
}
