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
pub use saved_match::Company;
use saved_match::SavedMatch;
pub use unfinished::unfinished_matches;

use crate::components::{Button, count, notice};
use crate::reactive::afresh;
use crate::route::LocalOpponent;
use crate::turn_ui::{AnyTurnScreen, house_rules_in_brief};
use crate::{layout, tutorial};

const WINS_GO: &str = "Starting afresh drops the match and the wins.";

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
    let [first, second] = [0, 1].map(|number| count(wins.get(number).copied().unwrap_or(0), "win"));
    let at_stake = match kept.company().level.bot_player() {
        _ if wins.iter().all(|&wins| wins == 0) => "Starting afresh drops it.".into(),
        _ if wins.len() > 2 => WINS_GO.into(),
        Some(bot) => format!("You have {first}, and {} has {second}. {WINS_GO}", bot.name),
        None => format!("Player 1 has {first}, and Player 2 has {second}. {WINS_GO}"),
    };
    let title =
        if is_in_play { "Your last match is not finished" } else { "Keep counting your wins?" };
    let detail = match house_rules_in_brief(screen, &kept.options) {
        rules if rules.is_empty() => at_stake,
        rules => format!("{at_stake} You were playing on house rules.{rules}"),
    };
    let answers = vec![
        Button::primary("Carry on").on_press(move || starts_afresh.set(Some(false))),
        Button::new("Start afresh").on_press(move || starts_afresh.set(Some(true))),
    ];
    let question = notice("paused", title, detail, answers);
    layout::page(screen.info.name, Some(screen.info.id), question)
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
