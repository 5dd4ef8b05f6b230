use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use recess_protocol::{ErrorCode, Player};
use recess_store::Identity;
use recess_words::message;

use super::Logins;
use super::cookies::{self, Renewals};
use crate::http::{CallerId, ErrorResponse, Provides, Result, refuse};

/// Whoever is calling, if they have said. A banned player counts as having no login.
pub struct Viewer(pub Option<Identity>);

/// A player who is logged in.
pub struct Caller(pub Identity);

/// A login, even a banned one, which can still be ended and can still take or delete its data.
pub struct AnyLogin(pub Identity);

/// Whoever is signing up. A sign-up ends the guest's login, so its repeat comes with one that fails.
pub struct Applicant(pub Result<Option<Player>>);

pub struct Admin(pub Player);

/// When a login was last used only has to tell weeks from months.
const NOTE_USE_EVERY_MS: i64 = 24 * 60 * 60 * 1000;

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    // Other schemes are not ours: a proxy in front may ask for a password of its own.
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub(super) async fn bearer_login(logins: &Logins, headers: &HeaderMap) -> Result<Option<Identity>> {
    let tokens = Vec::from_iter(bearer_token(headers).map(str::to_owned));
    Ok(logins.store.identities(&tokens).await?.pop())
}

/// Another site can make a browser send our cookies, and a sign-on proxy may add a bearer token of its
/// own. Neither can send one of our tokens.
pub async fn is_program(logins: &Logins, headers: &HeaderMap) -> Result<bool> {
    if bearer_login(logins, headers).await?.is_some() {
        return Ok(true);
    }
    let is_ended = bearer_token(headers).is_some() && cookies::held(headers).is_empty();
    if is_ended { Err(logged_out()) } else { Ok(false) }
}

async fn identify(parts: &Parts, logins: &Logins) -> Result<Option<Identity>> {
    let mut query = url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
    let picked_id = query.find(|(key, _)| key == "as").map(|(_, id)| id);
    // A tab that has logged out must not become whoever else the browser holds.
    if picked_id.as_deref() == Some("") {
        return Ok(None);
    }
    // A bearer token that we do not know may be a sign-on proxy's, and then the cookies count.
    let mut newest = bearer_login(logins, &parts.headers).await?;
    if newest.is_none() {
        let tokens = cookies::tokens(&parts.headers, picked_id.as_deref());
        newest = logins.store.identities(&tokens).await?.into_iter().next();
    }
    let Some(identity) =
        newest.filter(|found| picked_id.as_ref().is_none_or(|id| *id == found.player.id))
    else {
        // A stale cookie is nobody's fault, but a login that was asked for by name must exist.
        let was_named = bearer_token(&parts.headers).is_some() || picked_id.is_some();
        return if was_named { Err(logged_out()) } else { Ok(None) };
    };
    logins.throttle.request_by(&identity.player.id)?;
    note_use(logins, &identity, parts.extensions.get()).await;
    Ok(Some(identity))
}

/// Identifies the caller, and notes them for the extractors that follow.
async fn identify_and_note(parts: &mut Parts, logins: &Logins) -> Result<Option<Identity>> {
    let identity = identify(parts, logins).await?;
    if let Some(identity) = &identity {
        parts.extensions.insert(CallerId(identity.player.id.clone()));
    }
    Ok(identity)
}

/// Keeps a login and its cookie from expiring.
pub(super) async fn note_use(logins: &Logins, login: &Identity, renewals: Option<&Renewals>) {
    let now_ms = logins.clock.now_ms();
    if now_ms - login.used_at_ms >= NOTE_USE_EVERY_MS {
        // On a full disk, reading goes on.
        let _ = logins.store.note_use(login, now_ms).await;
        renewals.inspect(|renewals| renewals.renew(&login.token));
    }
}

pub fn logged_out() -> ErrorResponse {
    ErrorCode::Unauthorized.because(message!(error_login_ended)).into()
}

pub fn banned() -> ErrorResponse {
    ErrorCode::Forbidden.because(message!(error_banned)).into()
}

impl<S: Provides<Logins>> FromRequestParts<S> for Viewer {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Self(
            identify_and_note(parts, &state.part())
                .await?
                .filter(|identity| !identity.player.banned),
        ))
    }
}

impl<S: Provides<Logins>> FromRequestParts<S> for Applicant {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let player = |found: Option<Identity>| Some(found?.player).filter(|player| !player.banned);
        Ok(Self(identify(parts, &state.part()).await.map(player)))
    }
}

impl<S: Provides<Logins>> FromRequestParts<S> for AnyLogin {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        match identify_and_note(parts, &state.part()).await? {
            Some(identity) => Ok(Self(identity)),
            None => refuse(ErrorCode::Unauthorized, message!(error_login_needed)),
        }
    }
}

impl<S: Provides<Logins>> FromRequestParts<S> for Caller {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let AnyLogin(identity) = AnyLogin::from_request_parts(parts, state).await?;
        if identity.player.banned { Err(banned()) } else { Ok(Self(identity)) }
    }
}

impl<S: Provides<Logins>> FromRequestParts<S> for Admin {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Caller(Identity { player, .. }) = Caller::from_request_parts(parts, state).await?;
        if player.admin {
            Ok(Self(player))
        } else {
            refuse(ErrorCode::Forbidden, message!(error_admin_only))
        }
    }
}
