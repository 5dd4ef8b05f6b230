//! `/metrics`, for Prometheus. Labels hold only the patterns of routes, never a code, id or address.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use recess_domain::policy::Policy;
use recess_domain::{Failure, ids, network};
use recess_live::Cluster;
use recess_protocol::ErrorCode;
use recess_store::Store;
use recess_words::message;

use crate::http::{Addresses, Result, refuse};
use crate::proxies;
use crate::rooms::Rooms;

const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    pub requests: Family<[(&'static str, String); 2], Counter>,
    pub request_seconds: Histogram,
    pub sockets: Gauge,
    /// Hashes are compared, so that the time that it takes says nothing of the token.
    pub token_hash: Option<String>,
    pub store: Store,
    pub policy: Arc<Policy>,
    pub cluster: Arc<Cluster>,
    pub rooms: Arc<Rooms>,
    pub addresses: Arc<Addresses>,
}

impl Metrics {
    fn is_token(&self, authorization: &str) -> bool {
        authorization.split_once(' ').is_some_and(|(scheme, token)| {
            scheme.eq_ignore_ascii_case("bearer")
                && self.token_hash == Some(ids::hash(token.trim()))
        })
    }
}

pub async fn count_request(
    State(metrics): State<Arc<Metrics>>,
    request: Request,
    next: Next,
) -> Response {
    let (started, route) = (Instant::now(), request.extensions().get::<MatchedPath>().cloned());
    let response = next.run(request).await;
    let (route, status) = (route.as_ref().map_or("other", MatchedPath::as_str), response.status());
    let seconds = started.elapsed().as_secs_f64();
    metrics
        .requests
        .get_or_create(&[("route", route.into()), ("status", status.as_str().into())])
        .inc();
    metrics.request_seconds.observe(seconds);
    tracing::debug!(route, status = status.as_u16(), seconds, "answered a request");
    response
}

pub async fn show(
    State(metrics): State<Arc<Metrics>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Parts,
) -> Result<impl IntoResponse> {
    // A container's port forwarding can make anyone on the internet look like a neighbour.
    let is_neighbour = match metrics.addresses.is_https || metrics.policy.is_private {
        true => peer.ip().to_canonical().is_loopback(),
        false => network::is_private(peer.ip()),
    };
    let is_near =
        is_neighbour && !proxies::has_passed_on(&request, metrics.addresses.public.as_ref());
    let authorization =
        request.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    if !is_near && !authorization.is_some_and(|value| metrics.is_token(value)) {
        return refuse(ErrorCode::Forbidden, message!(error_metrics_token));
    }
    let is_healthy = metrics.store.is_healthy().await;
    let (writer, bus) = (metrics.store.figures(), &metrics.cluster.bus);
    let count = |number: usize| ConstGauge::new(i64::try_from(number).unwrap_or(i64::MAX));
    let mut all = Registry::with_prefix("recess");
    all.register("build", "The release", Info::new([("version", env!("CARGO_PKG_VERSION"))]));
    all.register("requests", "Requests answered", metrics.requests.clone());
    all.register("request_seconds", "Time to answer a request", metrics.request_seconds.clone());
    all.register("sockets", "Open WebSockets", metrics.sockets.clone());
    all.register("rooms_held", "Rooms in memory", count(metrics.rooms.engine.count_held()));
    all.register(
        "database_up",
        "1 while the database answers and takes writes",
        count(is_healthy.into()),
    );
    all.register("writes", "Writes committed, such as moves", writer.writes.clone());
    all.register("writes_queued", "Writes waiting for a commit", writer.queued.clone());
    all.register(
        "commit_seconds",
        "Time to commit a batch of writes",
        writer.commit_seconds.clone(),
    );
    all.register(
        "failed_commits",
        "Commits that failed, as on a full disk",
        writer.failed_commits.clone(),
    );
    all.register("nodes", "Nodes in the cluster", count(metrics.cluster.nodes()));
    all.register("bus_up", "1 while NATS is connected", count(bus.is_up().into()));
    all.register(
        "bus_subjects",
        "Rooms, parties and players listened to on NATS",
        count(bus.subjects()),
    );
    all.register("bus_notices", "Notices heard on NATS", bus.heard.clone());
    let mut text = String::new();
    encode(&mut text, &all).map_err(|_| Failure::Panicked)?;
    Ok(([(header::CONTENT_TYPE, CONTENT_TYPE)], text))
}
