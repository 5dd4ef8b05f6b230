//! A browser holds one cookie for each login, so two tabs that log in at once cannot overwrite
//! each other, and nor can two servers on one host.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::limits::LOGINS_PER_BROWSER;
use crate::random;
use crate::site::Addresses;

const PREFIX: &str = "recess_login_";
/// The longest that browsers allow.
const LIFETIME: Duration = Duration::days(400);

/// The player id and token of each login. Browsers send the oldest first; this starts at the newest.
fn held(headers: &HeaderMap) -> Vec<(String, String)> {
    // Another application on the host may have set a cookie that is not ASCII.
    let lines =
        headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let login = |cookie: Cookie| {
        let player_id = cookie.name().strip_prefix(PREFIX).filter(|id| random::is_id(id))?;
        Some((player_id.to_owned(), cookie.value().to_owned()))
    };
    let mut logins: Vec<_> =
        lines.flat_map(Cookie::split_parse).flatten().filter_map(login).collect();
    logins.reverse();
    logins
}

pub fn tokens(headers: &HeaderMap, picked_id: Option<&str>) -> Vec<String> {
    let wanted =
        held(headers).into_iter().filter(|(id, _)| picked_id.is_none_or(|picked| picked == id));
    wanted.map(|(_, token)| token).take(LOGINS_PER_BROWSER).collect()
}

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

fn set(
    request: &HeaderMap,
    addresses: &Addresses,
    player_id: &str,
    token: Option<&str>,
) -> (HeaderName, String) {
    // A Secure cookie would be dropped by a browser that reached a public site by its LAN address.
    let public = addresses.public.as_ref().map(|public| public.origin.as_bytes());
    let origin = request.get(header::ORIGIN).map(|origin| origin.as_bytes()).or(public);
    let is_secure = origin.is_some_and(|origin| origin.starts_with(b"https:"));
    let cookie = Cookie::build((format!("{PREFIX}{player_id}"), token.unwrap_or_default()))
        .path(addresses.base_path())
        .max_age(if token.is_some() { LIFETIME } else { Duration::ZERO })
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_secure);
    (header::SET_COOKIE, cookie.to_string())
}

/// Gives the browser a login, and takes back its oldest if it then holds too many.
pub fn add(request: &HeaderMap, addresses: &Addresses, player_id: &str, token: &str) -> SetCookies {
    let others = held(request).into_iter().map(|(id, _)| id).filter(|id| id != player_id);
    let mut cookies = remove(request, addresses, others.skip(LOGINS_PER_BROWSER - 1));
    cookies.0.insert(0, set(request, addresses, player_id, Some(token)));
    cookies
}

pub fn remove(
    request: &HeaderMap,
    addresses: &Addresses,
    player_ids: impl Iterator<Item = String>,
) -> SetCookies {
    AppendHeaders(
        player_ids
            .take(2 * LOGINS_PER_BROWSER)
            .map(|id| set(request, addresses, &id, None))
            .collect(),
    )
}
