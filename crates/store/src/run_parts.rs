//! The inputs of a run that is still being played, which come about once a second.

use std::collections::HashMap;

use recess_domain::parties::run_mark;
use recess_domain::runs::{Advance, IssuedRun};
use recess_rules::RunResult;
use serde_json::Value;

use crate::{Lock, Result, Store, class_marks, from_json, narrow, party_inbox, runs, to_json};

impl Store {
    /// The inputs that the run had when it was loaded, from index `from` on. `None` if they have been
    /// deleted since, because the run has ended.
    pub async fn streamed_inputs(&self, run: &IssuedRun, from: u32) -> Result<Option<Vec<Value>>> {
        let wanted = run.progress.input_count.saturating_sub(from) as usize;
        if wanted == 0 {
            return Ok(Some(Vec::new()));
        }
        let text = "SELECT inputs FROM run_parts WHERE run_id = $1 AND input_count > $2 AND input_count <= $3 ORDER BY input_count";
        let parts: Vec<String> =
            sql!(text, &run.id, from, run.progress.input_count).fetch_all(&self.readers()).await?;
        let mut inputs: Vec<Value> = from_json(&format!("[{}]", parts.join(",")))?;
        Ok(inputs.len().checked_sub(wanted).map(|earlier| inputs.split_off(earlier)))
    }

    /// Returns false, and stores nothing, if the run has changed since it was loaded.
    pub async fn advance_run(&self, run: IssuedRun, advance: Advance) -> Result<bool> {
        let written = self.writer.write(&[runs::lock_of(&run)], (run, advance), |(run, advance), database| {
            Box::pin(async move {
                let (old, new) = (run.progress, advance.progress);
                let is_unchanged = run!(
                    database,
                    "UPDATE runs SET live_input_count = $2, live_tick = $3, live_score = $4
                     WHERE id = $1 AND live_input_count = $5 AND live_tick = $6 AND expires_at_ms = $7
                         AND COALESCE(inputs, '[]') = '[]' AND COALESCE(ended_at_ms, 0) = $8",
                    &run.id, new.input_count, new.tick, new.score, old.input_count, old.tick, run.expires_at_ms,
                    run.finish.as_ref().map_or(0, |finish| finish.ended_at_ms)
                ) == 1;
                if is_unchanged && !advance.inputs.is_empty() {
                    let list = to_json(&advance.inputs)?;
                    let text = "INSERT INTO run_parts (run_id, input_count, inputs) VALUES ($1, $2, $3)";
                    run!(database, text, &run.id, new.input_count, &list[1..list.len() - 1]);
                }
                Ok(is_unchanged)
            })
        });
        written.await
    }

    /// The score so far in each run of a party's round, by member id.
    pub async fn live_scores(&self, round_id: &str) -> Result<HashMap<String, u32>> {
        let text = "SELECT member_id, live_score FROM party_entrants JOIN runs ON id = replay_id WHERE round_id = $1";
        let rows: Vec<(String, i64)> = sql!(text, round_id).fetch_all(&self.readers()).await?;
        rows.into_iter().map(|(member_id, score)| Ok((member_id, narrow(score)?))).collect()
    }

    /// The ids of the runs of a party's round that have stored inputs, but were not finished with them.
    pub async fn unfinished_streams(&self, round_id: &str) -> Result<Vec<String>> {
        let text = "SELECT id FROM party_entrants JOIN runs ON id = replay_id
                    WHERE round_id = $1 AND live_input_count > 0 AND COALESCE(inputs, '[]') = '[]'";
        sql!(text, round_id).fetch_all(&self.readers()).await
    }

    /// The attempts at assignments that were played in part and can no longer be carried on with. Each is
    /// its party's id, its run's id, and when it was started.
    pub async fn lapsed_streams(&self, now_ms: i64) -> Result<Vec<(String, String, i64)>> {
        let text = "SELECT party_id, replay_id, attempts.started_at_ms
                    FROM runs JOIN attempts ON replay_id = runs.id JOIN assignments ON assignments.id = assignment_id
                    WHERE runs.ended_at_ms IS NULL AND expires_at_ms < $1 AND live_input_count > 0";
        sql!(text, now_ms).fetch_all(&self.readers()).await
    }

    /// Finishes a run of either kind for its player, once it is closed.
    pub async fn finish_stream(
        &self,
        party_id: &str,
        run_id: &str,
        (inputs, result): (Vec<Value>, RunResult),
        now_ms: i64,
    ) -> Result<()> {
        let data = (party_id.to_owned(), run_id.to_owned(), inputs, result, now_ms);
        let written = self.writer.write(&[Lock::party(party_id)], data, |data, database| {
            Box::pin(async move {
                let (party_id, run_id, inputs, result, now_ms) = data;
                let text = "UPDATE runs SET ended_at_ms = $2, score = $3, result = $4, inputs = $5
                            WHERE id = $1 AND COALESCE(inputs, '[]') = '[]'";
                if run!(
                    database,
                    text,
                    run_id,
                    now_ms,
                    result.score,
                    to_json(result)?,
                    to_json(inputs)?
                ) == 1
                    && !class_marks::end_attempt(database, run_id, Some(run_mark(result)), *now_ms)
                        .await?
                {
                    party_inbox::add(database, party_id, run_id, inputs.len() as i64).await?;
                }
                Ok(())
            })
        });
        written.await
    }
}
