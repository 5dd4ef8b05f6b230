//! A browser holds one cookie for each login, so two tabs that log in at once cannot overwrite
//! each other, and nor can two servers on one host.

use std::sync::Arc;

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use parking_lot::Mutex;
use recess_domain::ids;
use recess_domain::limits::{GUESTS_PER_BROWSER, LOGINS_PER_BROWSER};

use crate::http::{Addresses, cookies_in};

const PREFIX: &str = "recess_login_";
const MOST_HELD: usize = LOGINS_PER_BROWSER + GUESTS_PER_BROWSER;
/// The longest that browsers allow.
const LIFETIME: Duration = Duration::days(400);

/// The player id and token of each login. Browsers send the oldest first; this starts at the newest.
pub fn held(headers: &HeaderMap) -> Vec<(String, String)> {
    let login = |cookie: Cookie| {
        let player_id = cookie.name().strip_prefix(PREFIX).filter(|id| ids::is_id(id))?;
        Some((player_id.to_owned(), cookie.value().to_owned()))
    };
    let mut logins: Vec<_> = cookies_in(headers).filter_map(login).collect();
    logins.reverse();
    logins
}

pub fn tokens(headers: &HeaderMap, picked_id: Option<&str>) -> Vec<String> {
    let wanted =
        held(headers).into_iter().filter(|(id, _)| picked_id.is_none_or(|picked| picked == id));
    wanted.map(|(_, token)| token).take(MOST_HELD).collect()
}

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

/// A Secure cookie would be dropped by a browser that reached a public site by its LAN address.
fn is_secure(request: &HeaderMap, addresses: &Addresses) -> bool {
    let page = request.get(header::ORIGIN).or(request.get(header::REFERER));
    let public = addresses.public.as_ref().map(|public| public.origin.as_bytes());
    addresses.is_https
        || page
            .map(|page| page.as_bytes())
            .or(public)
            .is_some_and(|page| page.starts_with(b"https:"))
}

fn set(
    request: &HeaderMap,
    addresses: &Addresses,
    player_id: &str,
    token: Option<&str>,
) -> (HeaderName, String) {
    let lifetime = if token.is_some() { LIFETIME } else { Duration::ZERO };
    set_any(
        request,
        addresses,
        (&format!("{PREFIX}{player_id}"), token.unwrap_or_default()),
        lifetime,
    )
}

pub fn set_any(
    request: &HeaderMap,
    addresses: &Addresses,
    name_and_value: (&str, &str),
    lifetime: Duration,
) -> (HeaderName, String) {
    let cookie = Cookie::build(name_and_value)
        .path(addresses.base_path())
        .max_age(lifetime)
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_secure(request, addresses));
    (header::SET_COOKIE, cookie.to_string())
}

/// Gives the browser a login, and takes back those of the players in `making_way`.
pub fn add(
    request: &HeaderMap,
    addresses: &Addresses,
    player_id: &str,
    token: &str,
    making_way: Vec<String>,
) -> SetCookies {
    let mut cookies = remove(request, addresses, making_way.into_iter());
    cookies.0.insert(0, set(request, addresses, player_id, Some(token)));
    cookies
}

pub fn remove(
    request: &HeaderMap,
    addresses: &Addresses,
    player_ids: impl Iterator<Item = String>,
) -> SetCookies {
    AppendHeaders(player_ids.take(MOST_HELD).map(|id| set(request, addresses, &id, None)).collect())
}

/// The cookies that one request's answer is to set again, so that their lifetime starts afresh.
#[derive(Clone, Default)]
pub struct Renewals(Arc<Mutex<Vec<String>>>);

impl Renewals {
    pub fn renew(&self, token: &str) {
        self.0.lock().push(token.into());
    }

    /// An answer that starts or ends a login has the last word on cookies.
    pub fn add_to(
        self,
        response: Response,
        request: &HeaderMap,
        addresses: &Addresses,
    ) -> Response {
        let tokens = self.0.lock();
        if tokens.is_empty() || response.headers().contains_key(header::SET_COOKIE) {
            return response;
        }
        let due = held(request).into_iter().rev().filter(|(_, token)| tokens.contains(token));
        let cookies = due.map(|(id, token)| set(request, addresses, &id, Some(&token)));
        (AppendHeaders(cookies), response).into_response()
    }
}
