//! The processes that get killed.

use std::sync::Arc;

use futures_util::future::join_all;
use rand::RngExt;
use rand::rngs::StdRng;

use crate::services::{Nats, Postgres, spare_port};
use crate::support::process::{Process, recess, start};
use crate::support::{Client, Database};

pub struct Rig {
    pub database: Arc<Database>,
    /// Each with its flags.
    nodes: Vec<(Process, Vec<String>)>,
    services: Option<(Nats, Postgres)>,
    loses_last_moves: bool,
}

#[derive(Clone, Copy)]
pub enum Victim {
    OnlyNode,
    Node(usize),
    Nats,
    Postgres,
}

impl Victim {
    pub fn is_dispensable(self) -> bool {
        matches!(self, Self::Node(_) | Self::Nats)
    }
}

async fn serve(flags: &[String]) -> Process {
    start(recess().args(flags).stderr(std::process::Stdio::null())).await
}

impl Rig {
    pub async fn single() -> Self {
        Self::start(Database::sqlite(), 1, None).await
    }

    pub async fn cluster() -> Self {
        let (nats, postgres) = tokio::join!(Nats::new(None), Postgres::new(None));
        Self::start(postgres.database(), 3, Some((nats, postgres))).await
    }

    async fn start(database: Database, count: usize, services: Option<(Nats, Postgres)>) -> Self {
        let node = async |_| {
            let mut flags = database.flags();
            flags.extend([
                "--rate-limits=off".into(),
                format!("--listen=127.0.0.1:{}", spare_port()),
            ]);
            flags.extend(services.iter().map(|(nats, _)| nats.flag()));
            (serve(&flags).await, flags)
        };
        let nodes = join_all((0..count).map(node)).await;
        Self { database: database.into(), nodes, services, loses_last_moves: false }
    }

    /// Each kill then leaves the disk as a server would that answered before it committed.
    pub fn losing_last_moves(self) -> Self {
        Self { loses_last_moves: true, ..self }
    }

    pub fn addresses(&self) -> Vec<Client> {
        self.nodes.iter().map(|(node, _)| node.nobody.clone()).collect()
    }

    pub async fn kill(&mut self, turn: usize, dice: &mut StdRng) -> Victim {
        let node = dice.random_range(0..self.nodes.len());
        let victim = match (&mut self.services, turn % 3) {
            (Some((nats, _)), 1) => {
                nats.kill();
                return Victim::Nats;
            }
            (Some((_, postgres)), 2) => {
                postgres.kill();
                return Victim::Postgres;
            }
            (Some(_), _) => Victim::Node(node),
            (None, _) => Victim::OnlyNode,
        };
        self.nodes[node].0.child.kill().await.unwrap();
        if self.loses_last_moves {
            let last_moves = "SELECT match_id, MAX(sequence) FROM match_log JOIN matches ON id = match_id WHERE ended_at_ms IS NULL GROUP BY match_id";
            self.database
                .run(&format!("DELETE FROM match_log WHERE (match_id, sequence) IN ({last_moves})"))
                .await;
        }
        victim
    }

    pub async fn restart(&mut self, victim: Victim) {
        let node = match (victim, &mut self.services) {
            (Victim::Nats, Some((nats, _))) => return nats.start().await,
            (Victim::Postgres, Some((_, postgres))) => return postgres.start().await,
            (Victim::Node(node), _) => node,
            _ => 0,
        };
        self.nodes[node].0 = serve(&self.nodes[node].1).await;
    }
}
