//! The flags for HTTPS.

use std::path::PathBuf;

use clap::Args;
use url::{Host, Url};

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

#[derive(Clone, Args)]
pub struct HttpsFlags {
    /// Serve HTTPS at this name, with a certificate by ACME. It listens on 443 and redirects from 80, unless --listen is given
    #[arg(long, global = true, env = "RECESS_DOMAIN", value_name = "NAME", value_parser = domain_name)]
    pub domain: Option<String>,

    /// Get that certificate from this ACME server [default: Let's Encrypt]
    #[arg(long, global = true, env = "RECESS_ACME_DIRECTORY", value_name = "URL")]
    pub acme_directory: Option<Url>,

    /// The authority of the ACME server's own HTTPS
    #[arg(long, global = true, env = "RECESS_ACME_CA", value_name = "FILE")]
    pub acme_ca: Option<PathBuf>,

    /// Serve HTTPS with this PEM chain of certificates, and pick up renewed ones
    #[arg(long, global = true, env = "RECESS_TLS_CERT", value_name = "FILE")]
    pub tls_cert: Option<PathBuf>,

    /// The PEM key of that certificate
    #[arg(long, global = true, env = "RECESS_TLS_KEY", value_name = "FILE")]
    pub tls_key: Option<PathBuf>,
}

impl HttpsFlags {
    pub fn is_on(&self) -> bool {
        self.domain.is_some() || self.tls_cert.is_some()
    }

    pub fn acme_directory(&self) -> &str {
        self.acme_directory.as_ref().map_or(LETS_ENCRYPT, Url::as_str)
    }
}

/// In lower case, with any other script as Punycode.
pub(super) fn domain_name(text: &str) -> Result<String, &'static str> {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    match Host::parse(text.trim_end_matches('.')) {
        Ok(Host::Domain(name)) if name.split('.').all(is_label) => Ok(name),
        _ => Err("expected only a name, such as games.example.org"),
    }
}
