//! The cryptography behind TLS.

use std::sync::Arc;

use rustls::crypto::CryptoProvider;

#[expect(
    deprecated,
    reason = "it has no post-quantum key exchange, but the clients for PostgreSQL, NATS and mail use it too"
)]
pub fn provider() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}
