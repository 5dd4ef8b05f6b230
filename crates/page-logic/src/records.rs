//! The finished runs that a browser remembers, and the bests and scoreboards that come from them.
//!
//! The lists are sorted by insertion, because the library's sort would add to the download.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::Value;

const SCOREBOARD_LENGTH: usize = 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub level: String,
    /// The name to show beside the score. It does not say who owns the record.
    pub name: String,
    pub score: u32,
    /// When the run ended, which also identifies it.
    pub at_ms: i64,
    pub figures: Value,
    /// The player whose history on the server has this run, or is being sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sent_for: Option<String>,
}

/// Runs that were claimed from an earlier release are stored after newer ones, so they need
/// sorting.
pub fn oldest_first(stored: Vec<Record>) -> Vec<Record> {
    let mut sorted = Vec::new();
    for record in stored {
        let place = sorted.partition_point(|older: &Record| older.at_ms <= record.at_ms);
        sorted.insert(place, record);
    }
    sorted
}

pub fn best_score(records: &[Record], level: &str) -> Option<u32> {
    records.iter().filter(|record| record.level == level).map(|record| record.score).max()
}

/// The best runs at one level, the highest first. Of two equal scores, the earlier goes first.
pub fn scoreboard(records: Vec<Record>, level: &str) -> Vec<Record> {
    let (mut top, merit) = (Vec::new(), |record: &Record| (record.score, Reverse(record.at_ms)));
    for record in records.into_iter().filter(|record| record.level == level) {
        let place = top.partition_point(|above| merit(above) >= merit(&record));
        top.insert(place, record);
        top.truncate(SCOREBOARD_LENGTH);
    }
    top
}

/// The rank of a score on a [`scoreboard`], from 1. Equal scores share a rank.
pub fn rank_on(scoreboard: &[Record], score: u32) -> usize {
    scoreboard.partition_point(|above| above.score > score) + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(level: &str, score: u32, at_ms: i64) -> Record {
        Record {
            level: level.into(),
            name: "Ada".into(),
            score,
            at_ms,
            figures: Value::Null,
            sent_for: None,
        }
    }

    fn times(records: &[Record]) -> Vec<i64> {
        records.iter().map(|record| record.at_ms).collect()
    }

    #[test]
    fn runs_that_were_claimed_late_take_their_place_in_time() {
        let stored = vec![run("easy", 1, 30), run("hard", 2, 10), run("easy", 3, 20)];
        assert_eq!(times(&oldest_first(stored)), [10, 20, 30]);
    }

    #[test]
    fn each_level_has_its_own_best() {
        let records = [run("easy", 7, 1), run("hard", 9, 2), run("easy", 0, 3)];
        assert_eq!(best_score(&records, "easy"), Some(7));
        assert_eq!(best_score(&records, "medium"), None);
    }

    #[test]
    fn equal_scores_share_a_rank_and_the_earlier_is_listed_first() {
        let records = vec![
            run("easy", 5, 4),
            run("hard", 99, 5),
            run("easy", 2, 1),
            run("easy", 8, 3),
            run("easy", 5, 2),
        ];
        let top = scoreboard(records, "easy");
        assert_eq!(times(&top), [3, 2, 4, 1]);
        assert_eq!([8, 5, 2].map(|score| rank_on(&top, score)), [1, 2, 4]);
    }

    #[test]
    fn a_full_scoreboard_drops_its_lowest_score() {
        let top = scoreboard((1..=30).map(|score| run("easy", score, 0)).collect(), "easy");
        let scores: Vec<_> = top.iter().map(|record| record.score).collect();
        assert_eq!(scores, Vec::from_iter((11..=30).rev()));
    }
}
