//! Accepts connections. `axum::serve` cannot bound how long or how large a request's headers are.

use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::ClientAddress;
use crate::app::App;
use crate::limits;

/// Running out of file descriptors passes only as connections close, so retrying at once would spin.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);

/// Runs until dropped, which also drops every connection that has not become a socket.
pub async fn serve(listener: TcpListener, router: Router, app: App) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits::READ_TIME)
        .max_buf_size(limits::HEADER_BYTES);
    let mut connections = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
                continue;
            }
        };
        // A proxy speaks for many, whom the limits on requests tell apart.
        let is_proxy =
            app.trusted_proxies.iter().any(|range| range.contains(&peer.ip().to_canonical()));
        let address = ClientAddress::of(peer.ip(), &Default::default(), &[]);
        let Ok(permit) = (!is_proxy).then(|| app.throttle.connection(address)).transpose() else {
            continue;
        };
        // Messages are small and wanted at once. Without this they are only slower.
        let _ = stream.set_nodelay(true);
        let router = router.clone();
        let service = hyper::service::service_fn(move |mut request| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.clone().oneshot(request)
        });
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(limits::WRITE_TIME));
        let connection =
            http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();
        connections.spawn(async move {
            let _permit = permit;
            connection.await
        });
    }
}
