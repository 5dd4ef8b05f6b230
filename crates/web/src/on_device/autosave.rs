//! Keeps a match in the browser's storage, and in step with every other tab that shows it.

use leptos::prelude::*;
use recess_words::t;

use super::SavedMatch;
use crate::api;
use crate::browser::storage::Stored;
use crate::components::Toast;
use crate::reactive::effect;
use crate::route::LocalOpponent;
use crate::turn_ui::AnyTurnScreen;

/// Kept beside the match for the lobby, which does not have the rules to work it out.
pub const IS_OVER: &str = "is_over";

pub fn stored_match(game_id: &str, opponent_kind: LocalOpponent) -> Stored {
    Stored::for_game(game_id, opponent_kind.id())
}

/// `None` unless the rules can play it.
pub fn kept(screen: &AnyTurnScreen, opponent_kind: LocalOpponent) -> Option<SavedMatch> {
    let kept: SavedMatch = stored_match(screen.info.id, opponent_kind).read()?;
    kept.transcript(screen).map(|_| kept)
}

/// Saves each change until the calling screen goes. `replaced` is told when another tab's match has
/// taken the place of this one's.
pub fn keep(
    screen: &'static AnyTurnScreen,
    opponent_kind: LocalOpponent,
    saved: RwSignal<SavedMatch>,
    replaced: Trigger,
) {
    let (stored, toast) = (move || stored_match(screen.info.id, opponent_kind), Toast::get());
    let last_seen = StoredValue::new(stored().get());
    let catch_up = move || {
        let text = stored().get();
        let is_news = *last_seen.read_value() != text;
        last_seen.set_value(text);
        saved.set(is_news.then(|| kept(screen, opponent_kind))??);
        replaced.notify();
        Some(())
    };
    stored().on_change_elsewhere(move || catch_up().unwrap_or_default());
    effect(move || {
        saved.track();
        // A tab that was asleep has heard nothing, so it looks before it writes.
        if catch_up().is_some() {
            toast.show(t!(device_moved_on).into());
            return;
        }
        let saved = saved.read_untracked();
        let mut json = api::body(&*saved);
        json[IS_OVER] = saved.outcome(screen).is_some().into();
        stored().write(&json);
        last_seen.set_value(stored().get());
    });
}
