//! Hand games with no server: pass and play, and a bot when the server is out of reach. A reload
//! loses nothing.

mod autosave;
mod bot;
mod local_match;
mod saved_match;
mod unfinished;

use std::cell::RefCell;

use leptos::prelude::*;
use recess_protocol::Opponent;
use serde_json::Value;

use local_match::LocalMatch;
use recess_words::t;
pub use saved_match::Company;
use saved_match::SavedMatch;
pub use unfinished::unfinished_matches;

use crate::components::{Button, notice, shown_name};
use crate::reactive::afresh;
use crate::route::LocalOpponent;
use crate::turn_ui::{AnyTurnScreen, house_rules_in_brief};
use crate::{layout, tutorial};

thread_local! {
    /// The match that the menu has just asked for.
    static PREPARED: RefCell<Option<SavedMatch>> = const { RefCell::new(None) };
}

/// Returns the address of the page that starts it.
pub fn prepare(screen: &AnyTurnScreen, options: Value, company: Company) -> String {
    PREPARED.set(Some(SavedMatch::new(screen, options, company)));
    let opponent_kind = match company.bots {
        _ if company.seats() > 2 => LocalOpponent::Circle,
        0 => LocalOpponent::Friend,
        _ => LocalOpponent::Bot,
    };
    opponent_kind.address(screen.info.id)
}

/// A match in play on the terms asked for carries on. Before anything else is lost, the page asks.
pub fn page(screen: &'static AnyTurnScreen, opponent_kind: LocalOpponent) -> AnyView {
    tutorial::mark_as_known(screen.info.id);
    let kept = autosave::kept(screen, opponent_kind);
    let Some(wanted) = PREPARED.take() else {
        let company = match opponent_kind {
            LocalOpponent::Friend => Company::PAIR,
            LocalOpponent::Bot => Company { people: 1, bots: 1, level: Opponent::Easy },
            LocalOpponent::Circle => Company { people: 3, ..Company::PAIR },
        };
        let usual = || SavedMatch::new(screen, screen.default_options(), company);
        return play(screen, opponent_kind, kept.unwrap_or_else(usual));
    };
    let is_in_play = move |kept: &SavedMatch| kept.has_moves() && kept.outcome(screen).is_none();
    let Some(kept) =
        kept.filter(|kept| is_in_play(kept) || kept.tally(screen).iter().any(|&wins| wins > 0))
    else {
        return play(screen, opponent_kind, wanted);
    };
    if is_in_play(&kept) && (&kept.options, kept.company()) == (&wanted.options, wanted.company()) {
        return play(screen, opponent_kind, kept);
    }
    let starts_afresh = RwSignal::new(None);
    afresh(move || {
        let answer = starts_afresh.get();
        untrack(|| match answer {
            None => ask(screen, &kept, is_in_play(&kept), starts_afresh),
            Some(true) => play(screen, opponent_kind, wanted.clone()),
            // Another tab may have played on while the question was up.
            Some(false) => play(
                screen,
                opponent_kind,
                autosave::kept(screen, opponent_kind).unwrap_or_else(|| kept.clone()),
            ),
        })
    })
}

fn ask(
    screen: &AnyTurnScreen,
    kept: &SavedMatch,
    is_in_play: bool,
    starts_afresh: RwSignal<Option<bool>>,
) -> AnyView {
    let wins = kept.tally(screen);
    let [first, second] = [0, 1].map(|number| wins.get(number).copied().unwrap_or(0));
    let wins_go = t!(device_afresh_drops_wins);
    let at_stake = match kept.company().level.bot_player() {
        _ if wins.iter().all(|&wins| wins == 0) => t!(device_afresh_drops_match).into(),
        _ if wins.len() > 2 => wins_go.into(),
        Some(bot) => {
            t!(device_wins_with_bot, first, second, bot = shown_name(&bot)) + " " + wins_go
        }
        None => t!(device_wins_of_pair, first, second) + " " + wins_go,
    };
    let title = if is_in_play { t!(device_unfinished) } else { t!(device_keep_wins) };
    let detail = match house_rules_in_brief(screen, &kept.options) {
        rules if rules.is_empty() => at_stake,
        rules => format!("{at_stake} {} {rules}", t!(device_house_rules)),
    };
    let answers = vec![
        Button::primary(t!(device_carry_on)).on_press(move || starts_afresh.set(Some(false))),
        Button::new(t!(device_start_afresh)).on_press(move || starts_afresh.set(Some(true))),
    ];
    let question = notice("paused", title, detail, answers);
    layout::page(screen.info.name.text(), Some(screen.info.id), question)
}

fn play(
    screen: &'static AnyTurnScreen,
    opponent_kind: LocalOpponent,
    first: SavedMatch,
) -> AnyView {
    let (saved, next_match) = (RwSignal::new(first), Trigger::new());
    autosave::keep(screen, opponent_kind, saved, next_match);
    afresh(move || {
        next_match.track();
        untrack(|| LocalMatch::new(screen, saved, next_match).map(LocalMatch::view).into_any())
    })
}
