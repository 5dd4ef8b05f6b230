//! Noticing a proxy in front, and telling the host when it is set up wrongly.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, MatchedPath, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, Version, header};
use ipnet::IpNet;
use parking_lot::Mutex;
use recess_domain::network;

use crate::http::PublicUrl;

/// Warnings are spaced out, since the same fault shows on every request and anyone can fake it.
const REPEAT_ADVICE_AFTER: Duration = Duration::from_secs(60 * 60);

/// Any header that starts with `x-forwarded-` counts too.
const PROXY_HEADERS: [&str; 5] =
    ["forwarded", "via", "x-real-ip", "cf-connecting-ip", "true-client-ip"];

/// Whether there is any sign that a proxy passed this request on.
pub fn has_passed_on(request: &Parts, public: Option<&PublicUrl>) -> bool {
    let is_from_proxy = |name: &HeaderName| {
        name.as_str().starts_with("x-forwarded-") || PROXY_HEADERS.contains(&name.as_str())
    };
    // A request for the public HTTPS address has come the way that players do.
    let tls_host = public.and_then(|public| public.origin.strip_prefix("https://"));
    request.headers.keys().any(is_from_proxy)
        || tls_host.is_some_and(|host| says(&request.headers, header::HOST, host))
        // nginx adds no header unless it is told to, but then it speaks this old version.
        || request.version == Version::HTTP_10
}

#[derive(Default)]
pub struct ProxyAdvice {
    on_upgrades: Reminder,
    on_trust: Reminder,
}

impl ProxyAdvice {
    pub fn look_at(&self, request: &Request, trusted: &[IpNet]) {
        if has_lost_its_upgrade(request) && self.on_upgrades.is_due() {
            tracing::warn!(
                "a request for a WebSocket came without its upgrade, so play lags. The proxy in front must speak HTTP/1.1 and pass on the Upgrade and Connection headers"
            );
        }
        if is_from_untrusted_proxy(request, trusted) && self.on_trust.is_due() {
            tracing::warn!(
                "requests come through a proxy that --trusted-proxy does not name, so all its players share one address's limits"
            );
        }
    }
}

fn has_lost_its_upgrade(request: &Request) -> bool {
    let (route, headers) = (request.extensions().get::<MatchedPath>(), request.headers());
    route.is_some_and(|route| route.as_str().ends_with("/socket"))
        && !(request.version() == Version::HTTP_11
            && says(headers, header::UPGRADE, "websocket")
            && says(headers, header::CONNECTION, "upgrade"))
}

/// A proxy on the internet is a player's own, and no business of the host's.
fn is_from_untrusted_proxy(request: &Request, trusted: &[IpNet]) -> bool {
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
    request.headers().contains_key("x-forwarded-for")
        && peer.map(|peer| peer.0.ip().to_canonical()).is_some_and(|peer| {
            network::is_private(peer) && !trusted.iter().any(|range| range.contains(&peer))
        })
}

/// Whether the word is in the header's list.
fn says(headers: &HeaderMap, name: HeaderName, word: &str) -> bool {
    let lines = headers.get_all(name).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|found| found.trim().eq_ignore_ascii_case(word))
}

#[derive(Default)]
struct Reminder(Mutex<Option<Instant>>);

impl Reminder {
    /// Once it has said yes, it starts waiting again.
    fn is_due(&self) -> bool {
        let mut last = self.0.lock();
        let is_due = last.is_none_or(|last| last.elapsed() >= REPEAT_ADVICE_AFTER);
        if is_due {
            *last = Some(Instant::now());
        }
        is_due
    }
}
