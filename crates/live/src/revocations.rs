use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::bus::{Listening, Notice};
use crate::cluster::Cluster;

/// Tells a player's open sockets, on every node, to check that their login still holds.
pub struct Revocations {
    cluster: Arc<Cluster>,
    sockets: Mutex<HashMap<String, Arc<Notify>>>,
}

fn subject(player_id: &str) -> String {
    format!("recess.player.{player_id}")
}

impl Revocations {
    pub fn new(cluster: Arc<Cluster>) -> Self {
        Self { cluster, sockets: Mutex::default() }
    }

    /// A socket hears only while it holds a `Notified`, so it takes one before each check. One with no
    /// login never hears anything.
    pub fn subscribe(&self, player_id: Option<&str>) -> (Arc<Notify>, Listening) {
        let mut all = self.sockets.lock();
        let sockets = all.entry(player_id.unwrap_or_default().into()).or_default().clone();
        let receiver = sockets.clone();
        let wake = move |_| {
            sockets.notify_waiters();
            std::future::ready(())
        };
        (receiver, player_id.and_then(|id| self.cluster.bus.listen(|| subject(id), wake)))
    }

    pub fn announce(&self, player_id: &str) {
        if let Some(sockets) = self.sockets.lock().get(player_id) {
            sockets.notify_waiters();
        }
        self.cluster.bus.tell(|| subject(player_id), Notice::Changed);
    }

    pub fn forget_unheard(&self) {
        self.sockets.lock().retain(|_, sockets| Arc::strong_count(sockets) > 1);
    }
}
