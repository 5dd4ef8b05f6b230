//! Games for two with no server: pass and play, and a bot when the server is out of reach. A reload
//! loses nothing.

mod bot;
mod saved_match;
mod table;

use std::cell::RefCell;

use leptos::prelude::*;
use recess_protocol::Opponent;
use serde_json::Value;

use saved_match::SavedMatch;
use table::Table;

use crate::browser::storage::Stored;
use crate::reactive::{afresh, effect};
use crate::turn_host::Screen;
use crate::tutorial;

thread_local! {
    /// For a browser that refuses storage.
    static PREPARED: RefCell<Option<SavedMatch>> = const { RefCell::new(None) };
}

/// Who has the other seat. Each kind has its own address, and its own match in the browser's storage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Friend,
    Bot,
}

impl Company {
    fn id(self) -> &'static str {
        match self {
            Self::Friend => "together",
            Self::Bot => "bot",
        }
    }

    fn stored(self, screen: &Screen) -> Stored {
        Stored::for_game(screen.info.id, self.id())
    }
}

/// An unfinished match on the same terms carries on. Returns the page's address.
pub fn prepare(screen: &Screen, options: Value, opponent: Opponent) -> String {
    let company = if opponent.is_bot() { Company::Bot } else { Company::Friend };
    let carries_on = |kept: SavedMatch| {
        (&kept.options, kept.opponent()) == (&options, opponent)
            && kept.transcript(screen).is_some_and(|so_far| so_far.table.outcome().is_none())
    };
    if !company.stored(screen).read().is_some_and(carries_on) {
        PREPARED.set(Some(SavedMatch::new(screen, options, opponent)));
    }
    format!("play/{}/{}", screen.info.id, company.id())
}

pub fn page(screen: &'static Screen, company: Company) -> AnyView {
    let stored = company.stored(screen);
    let kept = PREPARED
        .take()
        .or_else(|| stored.read())
        .filter(|kept: &SavedMatch| kept.transcript(screen).is_some());
    let opponent = if company == Company::Bot { Opponent::Easy } else { Opponent::Friend };
    let saved = RwSignal::new(
        kept.unwrap_or_else(|| SavedMatch::new(screen, screen.default_options(), opponent)),
    );
    effect(move || stored.write(&*saved.read()));
    tutorial::mark_as_known(screen.info.id);
    let next_match = Trigger::new();
    afresh(move || {
        next_match.track();
        untrack(|| Table::new(screen, saved, next_match).map(Table::view).into_any())
    })
}
