//! What the end of a run or a match adds to a class's records.

use recess_domain::classes::misses;
use recess_protocol::{Mark, Miss};
use recess_rules::RunResult;

use crate::{Result, WriteConnection, from_json, to_json};

/// Records the result of a run or match that has just ended. False if it was no attempt at an assignment.
pub(crate) async fn end_attempt(
    database: &mut WriteConnection,
    replay_id: &str,
    mark: Option<Mark>,
    now_ms: i64,
) -> Result<bool> {
    let text = "UPDATE attempts SET ended_at_ms = $2, mark = $3 WHERE replay_id = $1";
    let is_attempt =
        run!(database, text, replay_id, now_ms, mark.as_ref().map(to_json).transpose()?) > 0;
    if let Some(mark) = mark.filter(|_| is_attempt) {
        run!(database, "DELETE FROM run_parts WHERE run_id = $1", replay_id);
        count_misses(database, replay_id, mark, now_ms).await?;
    }
    Ok(is_attempt)
}

/// Adds a finished run's questions and keys to its player's counts.
pub(crate) async fn count_misses(
    database: &mut WriteConnection,
    run_id: &str,
    mark: Mark,
    now_ms: i64,
) -> Result<()> {
    if mark.answers.is_none() && mark.accuracy_per_mille.is_none() {
        return Ok(());
    }
    let text = "SELECT player_id, options, result FROM runs WHERE id = $1 AND result IS NOT NULL";
    let row: Option<(String, String, String)> =
        sql!(text, run_id).fetch_optional(&mut *database).await?;
    let Some((member_id, options, result)) = row else { return Ok(()) };
    let RunResult { figures, .. } = from_json(&result)?;
    for Miss { subject, answer, asked, missed } in misses::of_run(&from_json(&options)?, &figures) {
        run!(
            database,
            "INSERT INTO misses (member_id, subject, answer, asked, missed, last_at_ms) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (member_id, subject, answer) DO UPDATE SET asked = misses.asked + $4, missed = misses.missed + $5, last_at_ms = $6",
            &member_id, subject, answer, asked, missed, now_ms
        );
    }
    Ok(())
}
