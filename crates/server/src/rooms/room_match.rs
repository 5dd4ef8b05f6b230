use std::sync::Arc;

use recess_protocol::{Offer, Standing};
use recess_rules::{AnyTable, Entry, Refusal, Replay, ReplayError, Setup, SetupError, catalog};

use crate::random;

/// A match in memory: a cache of its setup and log.
#[derive(Clone)]
pub struct Match {
    pub id: String,
    pub setup: Arc<Setup>,
    pub table: Box<dyn AnyTable>,
    pub log_length: u32,
    /// The end of the log, which the change in hand has added.
    pub new_entries: Vec<Entry>,
    pub started_at_ms: i64,
    /// When the round clock runs out, if there is one and no outage has renewed it.
    pub deadline_ms: Option<i64>,
    /// The store works this out as it commits the result.
    pub standing: Option<Standing>,
}

/// A log only grows, so its length says whether anything has happened.
impl PartialEq for Match {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.log_length == other.log_length
    }
}

impl Match {
    pub fn start(offer: &Offer, now_ms: i64, deadline_ms: Option<i64>) -> Result<Self, SetupError> {
        let setup = Setup {
            game: offer.game.clone(),
            rules_version: catalog::find(&offer.game)?.info.rules_version,
            options: offer.options.clone(),
            seed: random::seed(),
        };
        let table = setup.open_table()?;
        Ok(Self {
            id: random::id_at(now_ms),
            setup: Arc::new(setup),
            table,
            log_length: 0,
            new_entries: Vec::new(),
            started_at_ms: now_ms,
            deadline_ms,
            standing: None,
        })
    }

    pub fn resume(
        id: String,
        log: Replay,
        started_at_ms: i64,
        deadline_ms: Option<i64>,
    ) -> Result<Self, ReplayError> {
        let table = log.play()?;
        let log_length = log.inputs.len().try_into().unwrap_or(u32::MAX);
        Ok(Self {
            id,
            setup: Arc::new(log.setup),
            table,
            log_length,
            new_entries: Vec::new(),
            started_at_ms,
            deadline_ms,
            standing: None,
        })
    }

    pub fn is_live(&self) -> bool {
        self.table.outcome().is_none()
    }

    /// `next_deadline_ms` applies if the entry completes a round.
    pub fn append(&mut self, entry: &Entry, next_deadline_ms: Option<i64>) -> Result<(), Refusal> {
        let round = self.table.round();
        self.new_entries.push(self.table.apply(entry)?);
        self.log_length += 1;
        if !self.is_live() {
            self.deadline_ms = None;
        } else if self.table.round() != round {
            self.deadline_ms = next_deadline_ms;
        }
        Ok(())
    }
}
