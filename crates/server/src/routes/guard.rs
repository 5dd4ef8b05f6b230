//! What happens to every request before and after its handler.

use std::any::Any;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use ipnet::IpNet;
use recess_domain::Failure;
use recess_protocol::{CLIENT_HEADER, ErrorCode};
use recess_words::message;

use crate::http::{ClientAddress, ErrorResponse, Result, refuse};
use crate::logins::{self, Logins, Renewals};
use crate::proxies::ProxyAdvice;

/// Firefox judges the art sprite by `default-src`, so that is `'self'` and not `'none'`.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; object-src 'none'; frame-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub struct Guard {
    pub logins: Arc<Logins>,
    pub trusted_proxies: Vec<IpNet>,
    pub proxy_advice: ProxyAdvice,
    pub client_hash: &'static str,
}

/// Warns in the log of a proxy that is set up wrongly.
pub async fn watch_proxies(State(guard): State<Arc<Guard>>, request: Request) -> Request {
    guard.proxy_advice.look_at(&request, &guard.trusted_proxies);
    request
}

/// The checks that every API request passes first.
pub async fn admit(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let headers = request.headers();
    let address = ClientAddress::of(peer.ip(), headers, &guard.trusted_proxies);
    guard.logins.throttle.request_from(address)?;

    let can_act = request.method() != Method::GET || headers.contains_key(header::UPGRADE);
    let is_cross_site = can_act && is_from_another_site(&guard, headers);
    // Only a browser has cookies to renew, so a program's headers are not copied.
    let browser =
        if headers.contains_key(header::COOKIE) { headers.clone() } else { HeaderMap::new() };
    let renewals = Renewals::default();
    request.extensions_mut().insert(address);
    request.extensions_mut().insert(renewals.clone());
    let answering = async {
        if is_cross_site && !logins::is_program(&guard.logins, request.headers()).await? {
            return refuse(ErrorCode::Forbidden, message!(error_cross_site));
        }
        Ok(renewals.add_to(next.run(request).await, &browser, &guard.logins.addresses))
    };
    guard.logins.store.while_up(answering).await
}

/// Browsers name the origin of every POST and socket, so a request without one is a program's.
fn is_from_another_site(guard: &Guard, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let origin = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_host = origin
        .split_once("://")
        .zip(host)
        .is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host));
    !is_host && guard.logins.addresses.public.as_ref().is_none_or(|public| public.origin != origin)
}

/// Some proxies pass the public path on and some strip it. After this, both look the same.
pub async fn strip_base_path(
    State(guard): State<Arc<Guard>>,
    mut request: Request,
    next: Next,
) -> Response {
    let base = guard.logins.addresses.base_path().trim_end_matches('/');
    let rest = request.uri().path_and_query().and_then(|target| target.as_str().strip_prefix(base));
    let stripped = rest
        .filter(|rest| !base.is_empty() && (rest.is_empty() || rest.starts_with(['/', '?'])))
        .and_then(|rest| format!("/{}", rest.trim_start_matches('/')).parse::<Uri>().ok());
    let Some(stripped) = stripped else { return next.run(request).await };

    // Under the public path /play/, the page /play/zha may be what a proxy has stripped already.
    let is_page = request.method() == Method::GET && !stripped.path().starts_with("/api/");
    let as_it_came = is_page.then(|| {
        let mut copy = Request::default();
        *copy.uri_mut() = request.uri().clone();
        *copy.headers_mut() = request.headers().clone();
        *copy.extensions_mut() = request.extensions().clone();
        copy
    });
    *request.uri_mut() = stripped;
    let response = next.clone().run(request).await;
    match as_it_came {
        Some(request) if response.status() == StatusCode::NOT_FOUND => next.run(request).await,
        _ => response,
    }
}

pub async fn add_headers(State(guard): State<Arc<Guard>>, mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // `no-referrer` would blank the Origin header of our own requests.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
        (HeaderName::from_static(CLIENT_HEADER), guard.client_hash),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // The rule would hold for every port of the name, so only the usual one sets it.
    let addresses = &guard.logins.addresses;
    if addresses.is_https && addresses.listening.port() == 443 {
        let half_a_year = HeaderValue::from_static("max-age=15552000");
        response.headers_mut().insert(header::STRICT_TRANSPORT_SECURITY, half_a_year);
    }
    response
}

pub fn answer_panic(_: Box<dyn Any + Send>) -> Response {
    ErrorResponse(Failure::Panicked).into_response()
}

pub async fn no_such_route() -> Result<()> {
    refuse(ErrorCode::NotFound, message!(error_no_route))
}
