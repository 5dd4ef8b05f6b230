//! The certificates that handshakes are answered with.

use std::fmt;
use std::sync::Arc;

use parking_lot::Mutex;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use tokio::sync::watch;

use super::certificate::Certificate;

/// What an authority asks for when it comes to check the domain (RFC 8737).
pub const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

#[derive(Default)]
pub struct Keyring {
    current: watch::Sender<Option<Arc<Certificate>>>,
    /// The answer to the authority's check, while an order is open.
    pub proof: Mutex<Option<Arc<CertifiedKey>>>,
    trouble: Mutex<Option<String>>,
}

impl Keyring {
    pub fn install(&self, certificate: Certificate) {
        self.current.send_replace(Some(certificate.into()));
        *self.trouble.lock() = None;
    }

    pub fn current(&self) -> Option<Arc<Certificate>> {
        self.current.borrow().clone()
    }

    pub async fn filled(&self) {
        let _ = self.current.subscribe().wait_for(Option::is_some).await;
    }

    /// Returns whether it is news.
    pub fn note_trouble(&self, trouble: &str) -> bool {
        self.trouble.lock().replace(trouble.into()).as_deref() != Some(trouble)
    }

    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().clone()
    }
}

impl ResolvesServerCert for Keyring {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        match hello.alpn().is_some_and(|offered| offered.eq([ACME_PROTOCOL])) {
            true => self.proof.lock().clone(),
            false => Some(self.current()?.signer.clone()),
        }
    }
}

impl fmt::Debug for Keyring {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Keyring")
    }
}
