//! Accepts connections. `axum::serve` cannot bound how long or how large a request's headers are.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::HeaderValue;
use axum::http::header::CONNECTION;
use futures_util::{FutureExt, TryFutureExt};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use ipnet::IpNet;
use recess_domain::limits;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutWriter;
use tokio_rustls::TlsAcceptor;
use tokio_util::either::Either;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::{ClientAddress, Throttle};

/// Running out of file descriptors passes only as connections close, so retrying at once would spin.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);

/// When stopping, a request that is already on its way is answered and not cut off.
const LAST_CALL: Duration = Duration::from_millis(200);

/// After a restart everyone connects at once, and one who finds the queue full waits whole seconds.
const WAITING_CONNECTIONS: u32 = 4096;

/// `[::]` stands for both address families, or for IPv4 on a computer that has no other.
pub fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    match bind(address) {
        Err(error)
            if address.ip() == Ipv6Addr::UNSPECIFIED && error.kind() != ErrorKind::AddrInUse =>
        {
            bind((Ipv4Addr::UNSPECIFIED, address.port()).into())
        }
        bound => bound,
    }
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    // Lets a restart have its port back at once. On Windows it would let another program take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

pub struct Listener {
    pub router: Router,
    /// With one, the port speaks only HTTPS.
    pub tls: Option<TlsAcceptor>,
    pub throttle: Arc<Throttle>,
    pub trusted_proxies: Vec<IpNet>,
    pub stopping: CancellationToken,
}

impl Listener {
    /// Runs until the server is stopping and every connection that is not a socket has ended. Dropping
    /// it drops those connections.
    pub async fn serve(self: Arc<Self>, listener: TcpListener) {
        let mut connections = JoinSet::new();
        loop {
            let accepted = tokio::select! {
                // Whoever is already waiting gets in before the listener closes.
                biased;
                Some(_) = connections.join_next() => continue,
                accepted = listener.accept() => accepted,
                () = self.stopping.cancelled() => break,
            };
            match accepted {
                Ok((stream, peer)) => drop(connections.spawn(self.clone().converse(stream, peer))),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
                }
            }
        }
        drop(listener);
        while connections.join_next().await.is_some() {}
    }

    async fn converse(self: Arc<Self>, stream: TcpStream, peer: SocketAddr) {
        // A proxy speaks for many, whom the limits on requests tell apart.
        let is_proxy =
            self.trusted_proxies.iter().any(|range| range.contains(&peer.ip().to_canonical()));
        let address = ClientAddress::of(peer.ip(), &Default::default(), &[]);
        let Ok(_permit) = (!is_proxy).then(|| self.throttle.connection(address)).transpose() else {
            return;
        };
        // Messages are small and wanted at once. Without this they are only slower.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(limits::WRITE_TIME));
        let stream = match &self.tls {
            None => Either::Left(Box::pin(stream)),
            Some(tls) => {
                let handshake =
                    tokio::time::timeout(limits::READ_TIME, tls.accept(Box::pin(stream)));
                // These are boxed, or every plain connection would be as large.
                match Box::pin(self.stopping.run_until_cancelled(handshake)).await {
                    Some(Ok(Ok(stream))) => Either::Right(Box::new(stream)),
                    _ => return,
                }
            }
        };
        let service = hyper::service::service_fn(|mut request| {
            request.extensions_mut().insert(ConnectInfo(peer));
            let (answer, stopping) = (self.router.clone().oneshot(request), self.stopping.clone());
            answer.map_ok(move |mut response| {
                if stopping.is_cancelled() {
                    response
                        .headers_mut()
                        .entry(CONNECTION)
                        .or_insert(HeaderValue::from_static("close"));
                }
                response
            })
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::READ_TIME)
            .max_buf_size(limits::HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        let mut connection = std::pin::pin!(connection);
        let last_call = self.stopping.cancelled().then(|()| tokio::time::sleep(LAST_CALL));
        tokio::select! {
            _ = connection.as_mut() => return,
            () = last_call => connection.as_mut().graceful_shutdown(),
        }
        let _ = connection.await;
    }
}
