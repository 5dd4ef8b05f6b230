//! Makes a lost answer harmless.
//!
//! A request that creates something takes its new ids and secrets from a [`Creation`]. With an
//! `Idempotency-Key`, a repeat is given the same ones, so its handler can find what the first try made.
//! No answer is stored, so a crash at any moment leaves nothing half recorded.

use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::http::HeaderValue;
use recess_domain::{Chance, ids, limits};
use recess_live::Clock;
use recess_protocol::{ErrorCode, MOST_SHEET_BYTES};
use recess_store::Store;
use recess_words::message;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::extract::{parse_body, read_body};
use super::turns::Turn;
use super::{ErrorResponse, Provides, Result, Throttle, refuse};

pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";

/// What it takes to recognise a request that has come before.
pub struct Retries {
    pub store: Store,
    pub clock: Clock,
    pub throttle: Arc<Throttle>,
}

/// The player who is calling, as an earlier extractor has found. Two players never share a request.
#[derive(Clone)]
pub struct CallerId(pub String);

/// The body of a request that creates something.
pub struct Creating<T>(pub T, pub Creation);

pub struct Creation {
    /// When the request first came. Expiry counts from here, so that a repeat gains no time.
    pub first_at_ms: i64,
    /// Whether the request has come before. That try may not have finished.
    pub is_repeat: bool,
    seed: [u8; 32],
    _turn: Option<Turn>,
}

impl Creation {
    pub fn id(&self) -> String {
        ids::id_from(self.draw("id"))
    }

    /// An id that sorts by time.
    pub fn id_in_time_order(&self) -> String {
        ids::id_at_from(self.first_at_ms, self.draw("id"))
    }

    pub fn token(&self) -> String {
        hex::encode(self.draw("token"))
    }

    /// The secret for a mailed link, which must differ from a login that the same request starts.
    pub fn mailed_token(&self) -> String {
        hex::encode(self.draw("mailed token"))
    }

    pub fn recovery_code(&self) -> String {
        ids::recovery_code_from(self.draw("recovery code"))
    }

    /// A request may make many cards. `number` counts them.
    pub fn card(&self, number: usize) -> String {
        ids::card_from(self.draw(&format!("card {number}")))
    }

    fn draw(&self, purpose: &str) -> [u8; 32] {
        digest(&[&self.seed, purpose.as_bytes()])
    }
}

impl<S: Provides<Retries>, T: DeserializeOwned + Send> FromRequest<S> for Creating<T> {
    type Rejection = ErrorResponse;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let origin = Origin::of(&request, request.uri().path())?;
        let bytes = read_body(request, limits::BODY_BYTES).await?;
        let body = parse_body(&bytes)?;
        // Written afresh, so that spacing and the order of fields make no difference.
        let content = parse_body::<Value>(&bytes)?.to_string();
        Ok(Self(body, origin.begin(content.as_bytes(), &state.part()).await?))
    }
}

/// A file that creates something. Its query is a part of the request.
pub struct Upload(pub Vec<u8>, pub Creation);

impl<S: Provides<Retries>> FromRequest<S> for Upload {
    type Rejection = ErrorResponse;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let origin = Origin::of(&request, &request.uri().to_string())?;
        let bytes = read_body(request, MOST_SHEET_BYTES).await?;
        let creation = origin.begin(&bytes, &state.part()).await?;
        Ok(Self(bytes, creation))
    }
}

/// All that tells one request from another, besides its body.
struct Origin {
    key: Option<Vec<u8>>,
    caller: String,
    path: String,
}

impl Origin {
    fn of(request: &Request, path: &str) -> Result<Self> {
        let key = request.headers().get(IDEMPOTENCY_KEY).map(checked_key).transpose()?;
        let caller = request.extensions().get().map(|CallerId(id)| id.clone()).unwrap_or_default();
        Ok(Self { key, caller, path: path.into() })
    }

    async fn begin(self, content: &[u8], retries: &Retries) -> Result<Creation> {
        let now_ms = retries.clock.now_ms();
        let Some(key) = self.key else {
            let seed = Chance::fresh().seed().0;
            return Ok(Creation { first_at_ms: now_ms, is_repeat: false, seed, _turn: None });
        };
        let secret = digest(&[&key, self.caller.as_bytes(), self.path.as_bytes(), content]);
        // The database gets only this and the salt, which do not give the seed without the key.
        let fingerprint = hex::encode(digest(&[&secret]));
        let turn = retries.throttle.turns.wait(&fingerprint).await;
        let offered = Chance::fresh().token();
        let (salt, first_at_ms) = retries.store.note_request(fingerprint, &offered, now_ms).await?;
        let (is_repeat, seed) = (salt != offered, digest(&[&secret, salt.as_bytes()]));
        Ok(Creation { first_at_ms, is_repeat, seed, _turn: Some(turn) })
    }
}

fn checked_key(key: &HeaderValue) -> Result<Vec<u8>> {
    let (least, most) = limits::IDEMPOTENCY_KEY_BYTES.into_inner();
    if !(least..=most).contains(&key.len()) {
        let message = message!(error_idempotency_key, least, most);
        return refuse(ErrorCode::Malformed, message);
    }
    Ok(key.as_bytes().into())
}

/// Each part follows its length, so that no two lists hash the same bytes.
fn digest(parts: &[&[u8]]) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_be_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}
