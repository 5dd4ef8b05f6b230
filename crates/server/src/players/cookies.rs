//! A browser holds one cookie for each login, so two tabs that log in at once cannot overwrite
//! each other, and nor can two servers on one host.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use recess_protocol::Login;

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

/// Gives the browser a login, and takes back its oldest if it then holds too many.
pub fn add(
    login: &Login,
    request: &HeaderMap,
    addresses: &Addresses,
) -> AppendHeaders<Vec<(HeaderName, String)>> {
    // A Secure cookie would be dropped by a browser that reached a public site by its LAN address.
    let is_secure =
        request.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let set = |player_id: &str, token: &str, lifetime| {
        let cookie = Cookie::build((format!("{PREFIX}{player_id}"), token))
            .path(addresses.base_path())
            .max_age(lifetime)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_secure);
        (header::SET_COOKIE, cookie.to_string())
    };
    let mut cookies = vec![set(&login.player.id, &login.token, LIFETIME)];
    let oldest = held(request).into_iter().skip(LOGINS_PER_BROWSER - 1).take(LOGINS_PER_BROWSER);
    cookies.extend(oldest.map(|(player_id, _)| set(&player_id, "", Duration::ZERO)));
    AppendHeaders(cookies)
}
