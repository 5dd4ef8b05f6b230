//! A player's past runs: those that the server has from any device, and those that only this one has.

use leptos::prelude::*;
use recess_page_logic::records::{self, Record};
use recess_protocol::{OwnRun, OwnRuns};
use recess_rules::TickGame;
use recess_rules::games::tenkey::{Figures, TenKey};

use crate::api;
use crate::browser::time::Backoff;
use crate::reactive::{effect, memo, task};
use crate::session::Session;
use crate::tick_ui::records::own;

/// The longest page that the server gives.
const PAGE_LENGTH: usize = 100;

#[derive(Clone, Copy)]
pub struct History {
    session: Session,
    /// The newest first. `None` until the server has answered.
    pub on_server: RwSignal<Option<Vec<OwnRun>>>,
    pub is_stale: Trigger,
}

impl History {
    /// It follows whoever is playing.
    pub fn fetch() -> Self {
        let history = Self {
            session: Session::get(),
            on_server: RwSignal::default(),
            is_stale: Trigger::new(),
        };
        let player_id = memo(move || history.session.me.get().map(|me| me.id));
        effect(move || {
            player_id.track();
            history.on_server.set(None);
        });
        effect(move || {
            history.is_stale.track();
            let player_id = player_id.get()?;
            task(async move { history.on_server.set(Some(all_pages(&player_id).await)) });
            Some(())
        });
        history
    }

    /// The oldest first. Reactive.
    pub fn runs(self) -> Vec<(Figures, Record)> {
        self.session.me.track();
        let as_record = |run: OwnRun| Record {
            level: run.preset,
            name: String::new(),
            score: run.score,
            at_ms: run.finished_at_ms,
            figures: run.figures,
            sent_for: None,
        };
        let mut all =
            Vec::from_iter(self.on_server.get().into_iter().flatten().rev().map(as_record));
        // The server dates a checked run by its own clock, but the timing of every key tells runs apart.
        let mut only_here = own(TenKey::INFO.id);
        for there in &all {
            let is_copy =
                |here: &Record| here.score == there.score && here.figures == there.figures;
            only_here.iter().position(is_copy).map(|place| only_here.remove(place));
        }
        all.extend(only_here);
        let with_figures = |record: Record| Some((api::read(&record.figures).ok()?, record));
        records::oldest_first(all).into_iter().filter_map(with_figures).collect()
    }
}

/// It keeps trying while the server is away.
async fn all_pages(player_id: &str) -> Vec<OwnRun> {
    let (mut all, mut backoff) = (Vec::new(), Backoff::default());
    loop {
        let path =
            format!("me/runs?game={}&limit={PAGE_LENGTH}&offset={}", TenKey::INFO.id, all.len());
        match api::get(&path, Some(player_id)).await {
            Ok(OwnRuns { runs, .. }) if runs.len() < PAGE_LENGTH => return [all, runs].concat(),
            Ok(OwnRuns { runs, .. }) => all.extend(runs),
            Err(error) if api::is_transient(&error) => backoff.wait().await,
            Err(_) => return all,
        }
    }
}
