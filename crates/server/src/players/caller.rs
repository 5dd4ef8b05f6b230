use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use recess_protocol::{ErrorCode, Player};

use super::cookies;
use crate::app::App;
use crate::failure::{Failure, Result, refuse};

/// Whoever is calling, if they have said.
pub struct Viewer(pub Option<Player>);

/// A player who is logged in.
pub struct Caller(pub Player);

pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    // Other schemes are not ours: a proxy in front may ask for a password of its own.
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

impl FromRequestParts<App> for Viewer {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let mut query =
            url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let picked_id = query.find(|(key, _)| key == "as").map(|(_, id)| id);
        let bearer = bearer_token(&parts.headers);
        let tokens = match bearer {
            Some(token) => vec![token.to_owned()],
            None => cookies::tokens(&parts.headers, picked_id.as_deref()),
        };
        let player = app.store.players_behind(&tokens).await?.into_iter().next();
        let player = player.filter(|player| picked_id.as_ref().is_none_or(|id| *id == player.id));
        match &player {
            Some(player) => app.throttle.request_by(&player.id)?,
            // A stale cookie is nobody's fault, but a login that was asked for by name must exist.
            None if bearer.is_some() || picked_id.is_some() => {
                return refuse(ErrorCode::Unauthorized, "This server does not know that login.");
            }
            None => {}
        }
        Ok(Self(player))
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        match Viewer::from_request_parts(parts, app).await? {
            Viewer(Some(player)) => Ok(Self(player)),
            Viewer(None) => refuse(
                ErrorCode::Unauthorized,
                "That needs a login. Start as a guest, with cookies on.",
            ),
        }
    }
}
