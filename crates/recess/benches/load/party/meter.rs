//! Counting the bytes that pass between one pupil and the site, headers and frames included.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};

#[derive(Clone)]
pub struct Meter {
    /// The pupil calls this in place of the site.
    pub address: SocketAddr,
    sent_and_received: [Arc<AtomicUsize>; 2],
}

impl Meter {
    pub async fn in_front_of(site: SocketAddr) -> anyhow::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let meter = Self { address: listener.local_addr()?, sent_and_received: Default::default() };
        tokio::spawn(meter.clone().relay(listener, site));
        Ok(meter)
    }

    /// The bytes that the pupil has sent and received since the last reading.
    pub fn read(&self) -> [usize; 2] {
        self.sent_and_received.each_ref().map(|count| count.swap(0, Relaxed))
    }

    async fn relay(self, listener: TcpListener, site: SocketAddr) -> anyhow::Result<()> {
        loop {
            let (pupil, site) = (listener.accept().await?.0, TcpStream::connect(site).await?);
            pupil.set_nodelay(true)?;
            site.set_nodelay(true)?;
            let ((from_pupil, to_pupil), (from_site, to_site)) =
                (pupil.into_split(), site.into_split());
            let [sent, received] = self.sent_and_received.clone();
            tokio::spawn(pass_on(from_pupil, to_site, sent));
            tokio::spawn(pass_on(from_site, to_pupil, received));
        }
    }
}

async fn pass_on(
    mut from: OwnedReadHalf,
    mut to: OwnedWriteHalf,
    count: Arc<AtomicUsize>,
) -> anyhow::Result<()> {
    let mut bytes = Vec::with_capacity(16 * 1024);
    while from.read_buf(&mut bytes).await? > 0 {
        count.fetch_add(bytes.len(), Relaxed);
        to.write_all(&bytes).await?;
        bytes.clear();
    }
    Ok(())
}
