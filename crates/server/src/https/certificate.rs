//! A certificate with its key.

use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use rustls::client::verify_server_name;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::server::ParsedCertificate;
use rustls::sign::CertifiedKey;
use x509_parser::extensions::GeneralName;

use crate::crypto;

pub struct Certificate {
    pub signer: Arc<CertifiedKey>,
    pub name: Option<String>,
    issued_at_ms: i64,
    pub expires_at_ms: i64,
}

impl Certificate {
    /// Refuses one that no browser would take. No error quotes the key.
    pub fn read(chain: &str, key: &str, domain: Option<&str>, now_ms: i64) -> anyhow::Result<Self> {
        let chain: Vec<_> = CertificateDer::pem_slice_iter(chain.as_bytes())
            .collect::<Result<_, _>>()
            .map_err(|_| anyhow!("the certificate's PEM is damaged"))?;
        let own = chain.first().context("there is no PEM certificate")?.clone();
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes())
            .map_err(|_| anyhow!("there is no PEM private key, or it needs a passphrase"))?;
        let signer = CertifiedKey::from_der(chain, key, &crypto::provider())
            .context("the key does not go with the first certificate")?;
        if let Some(domain) = domain {
            let (parsed, name) =
                (ParsedCertificate::try_from(&own)?, ServerName::try_from(domain)?);
            ensure!(
                verify_server_name(&parsed, &name).is_ok(),
                "the certificate is not for {domain}"
            );
        }
        let (_, facts) = x509_parser::parse_x509_certificate(&own)?;
        let [issued_at_ms, expires_at_ms] =
            [facts.validity.not_before, facts.validity.not_after].map(|at| at.timestamp() * 1000);
        ensure!(now_ms < expires_at_ms, "the certificate has expired");
        let names = facts.subject_alternative_name()?;
        let name =
            names.iter().flat_map(|names| &names.value.general_names).find_map(|name| match name {
                GeneralName::DNSName(name) if !name.contains('*') => Some(name.to_string()),
                _ => None,
            });
        Ok(Self { signer: signer.into(), name, issued_at_ms, expires_at_ms })
    }

    /// A third of its life is left then, which is what Let's Encrypt advises.
    pub fn renew_at_ms(&self) -> i64 {
        self.expires_at_ms - (self.expires_at_ms - self.issued_at_ms) / 3
    }
}
