//! The runs that this browser remembers for each player: for personal bests, its own scoreboard,
//! and progress. None is ever dropped to make room.

use recess_page_logic::records::{self, Record};
use recess_protocol::OwnBest;
use recess_words::t;

use super::AnyTickScreen;
use crate::browser::storage::{Owner, Stored};
use crate::progress;

/// The name that a visitor last put on a run, for their next one.
pub(super) const LAST_LABEL: Stored = Stored::for_browser("last-label");

/// The runs of whoever is playing, the oldest first.
pub fn own(game_id: &str) -> Vec<Record> {
    records::oldest_first(Stored::records_of(game_id).list())
}

pub fn best(game_id: &str, level: &str) -> Option<u32> {
    records::best_score(&Stored::records_of(game_id).list(), level)
}

/// The best runs of all these owners together.
pub fn scoreboard(game_id: &str, level: &str, owners: Vec<Owner>) -> Vec<Record> {
    let all = owners.into_iter().flat_map(|owner| Stored::records_of(game_id).of(owner).list());
    records::scoreboard(all.collect(), level)
}

pub(super) fn add(game_id: &str, owner: Owner, record: Record) {
    Stored::records_of(game_id).of(owner).edit_list(|records| records.push(record));
}

pub(super) fn label(game_id: &str, at_ms: i64, name: &str) {
    LAST_LABEL.set(name);
    Stored::records_of(game_id).edit_list(|records: &mut Vec<Record>| {
        if let Some(record) = records.iter_mut().rfind(|record| record.at_ms == at_ms) {
            record.name = name.into();
        }
    });
}

/// Moves a run to whoever is playing now, from the player that it was first kept for.
pub(super) fn take_from(owner: Owner, game_id: &str, at_ms: i64) {
    let mut taken = None;
    Stored::records_of(game_id).of(owner).edit_list(|records: &mut Vec<Record>| {
        let place = records.iter().rposition(|record| record.at_ms == at_ms);
        taken = place.map(|place| records.remove(place));
    });
    if let Some(record) = taken {
        add(game_id, Owner::current(), record);
    }
}

/// A run that nobody has signed is kept with no name.
pub(super) fn shown_name(name: &str) -> &str {
    if name.is_empty() { t!(run_me) } else { name }
}

/// `None` if the run could not be kept.
pub(super) fn name_on(game_id: &str, at_ms: i64) -> Option<String> {
    Some(shown_name(&own(game_id).into_iter().rfind(|record| record.at_ms == at_ms)?.name).into())
}

/// Notes the results of levels that have since become stages, so that their stars show with no server.
pub fn note_former_levels(screen: &AnyTickScreen) {
    let (game_id, Ok(rules)) = (screen.info.id, screen.game.tick_rules()) else { return };
    let as_best = |record: Record| {
        let preset = Some(rules.current_id(&record.level)).filter(|id| *id != record.level)?;
        Some(OwnBest { game: game_id.into(), preset: preset.into(), score: record.score })
    };
    progress::add(
        game_id,
        Owner::current(),
        Stored::records_of(game_id).list().into_iter().filter_map(as_best),
    );
}
