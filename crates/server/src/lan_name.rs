//! Announcing a `.local` name by multicast DNS. It follows the computer from one address to the next.

use std::sync::Arc;

use mdns_sd::{DaemonEvent, IfKind, IfPredicate, ServiceDaemon, ServiceInfo};

use crate::http::{Addresses, is_virtual_interface};

/// Says goodbye to the network when it is dropped.
struct Responder(ServiceDaemon);

impl Drop for Responder {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

/// Runs until dropped. The site works without it, by its address.
pub async fn announce(name: String, addresses: Arc<Addresses>) {
    if let Err(error) = respond(&name, &addresses).await {
        tracing::warn!(%error, "cannot announce {name}.local");
    }
    *addresses.lan_name.lock() = None;
}

async fn respond(name: &str, addresses: &Addresses) -> anyhow::Result<()> {
    let (responder, wanted) = (Responder(ServiceDaemon::new()?), format!("{name}.local."));
    let unreachable = IfPredicate::new(|interface| {
        interface.is_loopback() || is_virtual_interface(&interface.name)
    });
    responder.0.disable_interface(IfKind::Predicate(unreachable))?;
    let (events, port) = (responder.0.monitor()?, addresses.listening.port());
    let service = ServiceInfo::new("_http._tcp.local.", name, &wanted, (), port, None)?;
    responder.0.register(service.enable_addr_auto())?;
    let mut held = wanted.clone();
    loop {
        match events.recv_async().await? {
            DaemonEvent::NameChange(change) if change.original == wanted => {
                held = change.new_name;
                tracing::warn!(
                    instead = held,
                    "another computer has that .local name. For cards that last, give each its own --lan-name"
                );
            }
            DaemonEvent::Announce(..) => {
                *addresses.lan_name.lock() = Some(held.trim_end_matches('.').into());
            }
            _ => {}
        }
    }
}
