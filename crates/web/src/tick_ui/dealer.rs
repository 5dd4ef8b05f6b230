//! Getting a seed for each run. The next is asked for early, so that starting again never waits.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{NewRun, OpenRun};
use recess_words::t;
use serde::{Deserialize, Serialize};

use super::{Phase, TickController};
use crate::api;
use crate::browser::listen;
use crate::reactive::effect;

/// After this long the game starts without the server, unranked.
const PATIENCE: std::time::Duration = std::time::Duration::from_millis(1500);

const CHECK_EVERY_MS: u32 = 4000;

/// The right to play one ranked run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    pub run: OpenRun,
    pub player_id: String,
    /// This is the time of day, because the page's own clock stops while the device sleeps.
    dealt_at_ms: f64,
}

impl Ticket {
    /// A ticket is fresh for the first half of its life, which leaves time to play, pause and send
    /// the run.
    pub fn is_fresh(&self) -> bool {
        js_sys::Date::now() - self.dealt_at_ms < self.run.expires_in_ms as f64 / 2.0
    }
}

/// Whether a run counts for the leaderboard, or why it does not.
#[derive(Clone, Serialize, Deserialize)]
pub enum Ranking {
    Ranked(Ticket),
    Unranked(Reason),
}

/// Why a run is unranked. It outlasts a reload, which may change the language.
#[derive(Clone, Serialize, Deserialize)]
pub enum Reason {
    NoLeaderboard,
    SiteUpdated,
    NoServer,
    PausedTooLong,
    WentToLastPlayer,
    InLastPlayersHistory,
    /// In the server's own words.
    Refused(String),
}

impl Reason {
    pub fn text(&self) -> &str {
        match self {
            Self::NoLeaderboard => t!(run_no_leaderboard),
            Self::SiteUpdated => t!(run_site_updated),
            Self::NoServer => t!(run_no_server),
            Self::PausedTooLong => t!(run_was_paused),
            Self::WentToLastPlayer => t!(run_went_to_last_player),
            Self::InLastPlayersHistory => t!(run_in_last_history),
            Self::Refused(refusal) => refusal,
        }
    }
}

#[derive(Default)]
pub struct Dealer {
    spare: Option<Ticket>,
    is_asking: bool,
}

impl TickController {
    /// Lays out a new run, at once if it can.
    pub(super) fn deal(self) {
        self.phase.set(Phase::Dealing);
        if !self.is_preset {
            return self.lay_out(Ranking::Unranked(Reason::NoLeaderboard));
        }
        let spare = self.dealer.write_value().spare.take();
        match spare.filter(Ticket::is_fresh) {
            Some(ticket) => self.lay_out(Ranking::Ranked(ticket)),
            None => {
                self.ask_for_ticket();
                set_timeout(move || self.go_without(Reason::NoServer), PATIENCE);
            }
        }
    }

    /// While a run waits to start, replaces a ticket that has grown old or that never came.
    pub(super) fn keep_ticket_fresh(self) {
        let check = move || {
            if self.phase.get_untracked() == Phase::Ready
                && !self.ticket().is_some_and(|ticket| ticket.is_fresh())
            {
                self.ask_for_ticket();
            }
        };
        listen("focus", move |_| check());
        effect(move || Interval::new(CHECK_EVERY_MS, check));
    }

    pub(super) fn ask_for_ticket(self) {
        if !self.is_preset || std::mem::replace(&mut self.dealer.write_value().is_asking, true) {
            return;
        }
        let request = NewRun {
            game: self.screen.info.id.into(),
            preset: Some(self.level_id.get_value()),
            options: self.drive(|driver| driver.options()),
        };
        spawn_local(async move {
            let answer = self.session.post::<OpenRun>("runs", api::body(&request)).await;
            if self.phase.is_disposed() {
                return;
            }
            self.dealer.write_value().is_asking = false;
            match answer {
                Ok(run) if run.rules_version == self.screen.info.rules_version => self.receive(run),
                Ok(_) => self.go_without(Reason::SiteUpdated),
                Err(error) if api::is_transient(&error) => self.go_without(Reason::NoServer),
                Err(error) => self.go_without(Reason::Refused(error.message.into())),
            }
        });
    }

    fn receive(self, run: OpenRun) {
        let player_id = self.player.get_value().map(|player| player.id);
        let player_id = player_id.or(self.session.player_id()).unwrap_or_default();
        let ticket = Ticket { run, player_id, dealt_at_ms: js_sys::Date::now() };
        match self.phase.get_untracked() {
            Phase::Dealing => self.lay_out(Ranking::Ranked(ticket)),
            // A late ticket is still in time for a run that has not started.
            Phase::Ready if !self.ticket().is_some_and(|ticket| ticket.is_fresh()) => {
                self.lay_out(Ranking::Ranked(ticket))
            }
            _ => self.dealer.write_value().spare = Some(ticket),
        }
    }

    fn go_without(self, reason: Reason) {
        if self.phase.try_get_untracked() == Some(Phase::Dealing) {
            self.lay_out(Ranking::Unranked(reason));
        }
    }

    pub(super) fn ticket(self) -> Option<Ticket> {
        match self.ranking.get_untracked() {
            Some(Ranking::Ranked(ticket)) => Some(ticket),
            _ => None,
        }
    }
}
