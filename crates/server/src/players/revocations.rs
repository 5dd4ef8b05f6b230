use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::watch;

/// Tells a player's open sockets to check that their login still holds.
#[derive(Default)]
pub struct Revocations(Mutex<HashMap<String, watch::Sender<()>>>);

impl Revocations {
    pub fn subscribe(&self, player_id: &str) -> watch::Receiver<()> {
        self.0.lock().entry(player_id.into()).or_default().subscribe()
    }

    pub fn announce(&self, player_id: &str) {
        if let Some(sockets) = self.0.lock().get(player_id) {
            sockets.send_replace(());
        }
    }

    pub fn forget_unheard(&self) {
        self.0.lock().retain(|_, sockets| !sockets.is_closed());
    }
}
