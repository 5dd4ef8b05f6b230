//! The runs that this browser remembers: for personal bests, its own scoreboard, and progress.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::browser::storage::Stored;

/// For each game. The oldest that is not on a scoreboard makes way.
const MOST_RECORDS: usize = 500;
pub const SCOREBOARD_LENGTH: usize = 20;

/// The name last put on a run, for the next one if the browser still has no player.
pub(super) const LAST_LABEL: Stored = Stored::for_browser("last-label");

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub level: String,
    /// `None` if it was played before the browser had a player.
    pub player_id: Option<String>,
    /// Only a label.
    pub name: String,
    pub score: u32,
    pub at_ms: i64,
    pub figures: Value,
}

fn stored(game_id: &str) -> Stored {
    Stored::for_game(game_id, "records")
}

/// A player's runs, the oldest first.
pub fn of_player(game_id: &str, player_id: Option<&str>) -> Vec<Record> {
    let mut records: Vec<Record> = stored(game_id).list();
    records.retain(|record| record.player_id.is_none() || record.player_id.as_deref() == player_id);
    records
}

pub fn best(game_id: &str, level: &str, player_id: Option<&str>) -> Option<u32> {
    let records = of_player(game_id, player_id);
    records.iter().filter(|record| record.level == level).map(|record| record.score).max()
}

/// Everyone's best runs, the highest and then the earliest first.
pub fn scoreboard(game_id: &str, level: &str) -> Vec<Record> {
    top(&stored(game_id).list(), level).into_iter().cloned().collect()
}

fn top<'a>(records: &'a [Record], level: &str) -> Vec<&'a Record> {
    let mut top: Vec<&Record> = Vec::new();
    for record in records.iter().filter(|record| record.level == level) {
        top.insert(top.partition_point(|above| above.score >= record.score), record);
        top.truncate(SCOREBOARD_LENGTH);
    }
    top
}

pub(super) fn add(game_id: &str, record: Record) {
    stored(game_id).edit_list(|records: &mut Vec<Record>| {
        if records.len() >= MOST_RECORDS {
            let is_spare = |old: &Record| !top(records, &old.level).contains(&old);
            let oldest = records.iter().position(is_spare).unwrap_or(0);
            records.remove(oldest);
        }
        records.push(record);
    });
}

pub(super) fn label(game_id: &str, at_ms: i64, name: &str) {
    LAST_LABEL.set(name);
    stored(game_id).edit_list(|records: &mut Vec<Record>| {
        if let Some(record) = records.iter_mut().rfind(|record| record.at_ms == at_ms) {
            record.name = name.into();
        }
    });
}

pub(super) fn name_on(game_id: &str, at_ms: i64) -> Option<String> {
    let records: Vec<Record> = stored(game_id).list();
    Some(records.into_iter().rfind(|record| record.at_ms == at_ms)?.name)
}
