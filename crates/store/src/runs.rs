//! A run is one row, which gains its inputs and result when it is finished.

use recess_domain::boards::Board;
use recess_domain::parties::run_mark;
use recess_domain::runs::{Finish, IssuedRun, Progress, input_count};
use recess_domain::{ids, limits};
use recess_protocol::PastRun;
use recess_rules::{RunResult, Setup};

use crate::scores::Occasion;
use crate::{
    Lock, Result, Source, Store, StoreError, WriteConnection, class_marks, daily, from_json,
    narrow, party_inbox, party_reads, progress, read_setup, scores, to_json,
};

/// What came of sending a run's inputs.
pub enum Finished {
    /// This is the finish that stands. It is an earlier one if that won a race.
    As(Finish),
    /// The run or its player has gone, or its round has closed.
    TooLate,
    /// They do not begin with the inputs that the run has stored.
    Contradicted,
}

pub(crate) fn lock_of(run: &IssuedRun) -> Lock {
    run.party_id.as_deref().map_or_else(|| Lock::player(&run.player_id), Lock::party)
}

impl Store {
    pub async fn open_run(&self, run: IssuedRun) -> Result<()> {
        self.writer
            .write(&[Lock::player(&run.player_id)], run, |run, database| {
                Box::pin(open(database, run))
            })
            .await
    }

    /// False if the player has already spent that day's attempt on another run.
    pub async fn spend_daily_attempt(&self, run: IssuedRun) -> Result<bool> {
        self.writer
            .write(&[Lock::player(&run.player_id)], run, |run, database| {
                Box::pin(async move {
                    let text = "INSERT INTO daily_attempts (player_id, day, game, run_id) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
                    let is_first = run!(database, text, &run.player_id, run.day, &run.setup.game, &run.id) == 1;
                    if is_first {
                        insert(database, run).await?;
                    }
                    let text = "SELECT 1 FROM daily_attempts WHERE player_id = $1 AND day = $2 AND run_id = $3";
                    sql!(text, &run.player_id, run.day, &run.id).finds_any(database).await
                })
            })
            .await
    }

    pub async fn load_run(&self, id: &str) -> Result<Option<IssuedRun>> {
        if ids::is_id(id) { load(&self.readers(), id).await } else { Ok(None) }
    }

    pub async fn finish_run(
        &self,
        run: IssuedRun,
        inputs: String,
        result: RunResult,
        now_ms: i64,
    ) -> Result<Finished> {
        let is_for_a_party = run.party_id.is_some();
        let lock = lock_of(&run);
        let data = (run, inputs, result, now_ms, self.calendar.day_of(now_ms));
        let finish = self
            .writer
            .write(&[lock], data, |(run, inputs, result, now_ms, day), database| {
                Box::pin(finish(database, run, inputs, result, *now_ms, *day))
            })
            .await;
        if is_for_a_party {
            self.inbox_signal.notify_one();
        }
        finish
    }

    /// The newest first, leaving out those that are still secret at that time.
    pub async fn past_runs(
        &self,
        player_id: &str,
        most: i64,
        shown_at_ms: i64,
    ) -> Result<Vec<PastRun>> {
        let text = "SELECT id, game, preset, score, ended_at_ms FROM runs
                    WHERE player_id = $1 AND ended_at_ms IS NOT NULL AND secret_until_ms <= $3 ORDER BY ended_at_ms DESC LIMIT $2";
        let rows = sql!(text, player_id, most, shown_at_ms).fetch_all(&self.readers()).await?;
        let past = |(id, game, preset, score, ended_at_ms)| PastRun {
            id,
            game,
            preset,
            score,
            ended_at_ms,
        };
        Ok(rows.into_iter().map(past).collect())
    }
}

async fn open(database: &mut WriteConnection, run: &IssuedRun) -> Result<()> {
    run!(
        database,
        "DELETE FROM runs WHERE player_id = $1 AND ended_at_ms IS NULL AND day IS NULL AND id NOT IN
             (SELECT id FROM runs WHERE player_id = $1 AND ended_at_ms IS NULL AND day IS NULL ORDER BY started_at_ms DESC LIMIT $2)",
        &run.player_id, limits::OPEN_RUNS_PER_PLAYER - 1
    );
    insert(database, run).await
}

pub(crate) async fn insert(database: &mut WriteConnection, run: &IssuedRun) -> Result<()> {
    let Setup { game, rules_version, options, seed, .. } = &run.setup;
    run!(
        database,
        "INSERT INTO runs (id, player_id, game, rules_version, preset, options, seed, started_at_ms, expires_at_ms, day, secret_until_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
        &run.id, &run.player_id, game, i64::from(*rules_version), &run.preset, to_json(options)?,
        hex::encode(seed.0), run.started_at_ms, run.expires_at_ms, run.day, run.secret_until_ms
    );
    Ok(())
}

row! {
    struct RunRow {
        player_id: String,
        party_id: Option<String>,
        game: String,
        rules_version: i64,
        options: String,
        seed: String,
        preset: String,
        started_at_ms: i64,
        expires_at_ms: i64,
        day: Option<i64>,
        secret_until_ms: i64,
        rank: Option<i64>,
        result: Option<String>,
        inputs: Option<String>,
        ended_at_ms: Option<i64>,
        live_input_count: i64,
        live_tick: i64,
        live_score: i64,
    }
}

async fn load(database: impl Into<Source<'_>>, id: &str) -> Result<Option<IssuedRun>> {
    let text = "SELECT player_id, party_id, game, rules_version, options, seed, preset, started_at_ms, expires_at_ms, day,
                    secret_until_ms, rank, result, inputs, ended_at_ms, live_input_count, live_tick, live_score
                FROM runs LEFT JOIN party_members ON party_members.id = player_id WHERE runs.id = $1";
    let Some(row): Option<RunRow> = sql!(text, id).fetch_optional(database).await? else {
        return Ok(None);
    };
    let finish = match (row.result, row.inputs, row.ended_at_ms) {
        (Some(result), Some(inputs), Some(ended_at_ms)) => {
            Some(Finish { rank: row.rank, result: from_json(&result)?, inputs, ended_at_ms })
        }
        _ => None,
    };
    Ok(Some(IssuedRun {
        id: id.into(),
        player_id: row.player_id,
        party_id: row.party_id,
        setup: read_setup(row.game, row.rules_version, &row.options, &row.seed)?,
        preset: row.preset,
        started_at_ms: row.started_at_ms,
        expires_at_ms: row.expires_at_ms,
        day: row.day,
        secret_until_ms: row.secret_until_ms,
        progress: Progress {
            input_count: narrow(row.live_input_count)?,
            tick: narrow(row.live_tick)?,
            score: narrow(row.live_score)?,
        },
        finish,
    }))
}

async fn finish(
    database: &mut WriteConnection,
    run: &IssuedRun,
    inputs: &str,
    result: &RunResult,
    now_ms: i64,
    today: i64,
) -> Result<Finished> {
    let text = "SELECT bot FROM players WHERE id = $1 AND status IN ('active', 'member')";
    let bot = sql!(text, &run.player_id).fetch_optional(&mut *database).await?;
    let Some(bot): Option<i64> = bot else { return Ok(Finished::TooLate) };
    let Some(stored) = load(&mut *database, &run.id).await? else { return Ok(Finished::TooLate) };
    let is_open = stored.expires_at_ms == run.expires_at_ms
        && match &stored.finish {
            None => true,
            Some(earlier) => gives_way(database, run, earlier, inputs).await?,
        };
    if !is_open {
        return Ok(stored.finish.map_or(Finished::TooLate, Finished::As));
    }
    if stored.progress.input_count > 0 {
        // Both are compact JSON, so equal inputs are equal text.
        let text =
            "SELECT string_agg(inputs, ',' ORDER BY input_count) FROM run_parts WHERE run_id = $1";
        let streamed: Option<String> = sql!(text, &run.id).fetch_one(&mut *database).await?;
        let streamed = streamed.unwrap_or_default();
        if !inputs.strip_prefix('[').is_some_and(|inputs| inputs.starts_with(&streamed)) {
            return Ok(Finished::Contradicted);
        }
        // A party's run may yet give way to a longer one, so its parts stay until the round ends.
        if run.party_id.is_none() {
            run!(database, "DELETE FROM run_parts WHERE run_id = $1", &run.id);
        }
    }
    let board = Board::of(&run.setup, &run.preset).map_err(StoreError::damaged)?;
    let (score, occasion) = (result.score.into(), Occasion { replay_id: &run.id, now_ms });
    if run.party_id.is_none() && run.day.is_none() {
        progress::keep_best(database, &run.player_id, (board.game, board.preset), result.score)
            .await?;
    }
    let rank = match run.day {
        _ if !run.is_ranked(bot != 0) => None,
        Some(day) => {
            Some(daily::record(database, &run.player_id, board, day, score, occasion).await?)
        }
        None => {
            Some(scores::keep_best(database, &run.player_id, board, score, occasion, today).await?)
        }
    };
    run!(
        database,
        "UPDATE runs SET ended_at_ms = $2, score = $3, rank = $4, result = $5, inputs = $6 WHERE id = $1",
        &run.id,
        now_ms,
        score,
        rank,
        to_json(result)?,
        inputs
    );
    let mark = (input_count(inputs) > 0).then(|| run_mark(result));
    if let Some(party_id) = &run.party_id
        && !class_marks::end_attempt(database, &run.id, mark, now_ms).await?
    {
        party_inbox::add(database, party_id, &run.id, input_count(inputs)).await?;
    }
    Ok(Finished::As(Finish {
        inputs: inputs.into(),
        result: result.clone(),
        rank,
        ended_at_ms: now_ms,
    }))
}

async fn gives_way(
    database: &mut WriteConnection,
    run: &IssuedRun,
    earlier: &Finish,
    inputs: &str,
) -> Result<bool> {
    let Some(party_id) = run.party_id.as_ref().filter(|_| run.could_replace(earlier, inputs))
    else {
        return Ok(false);
    };
    let round = party_reads::live_round_with(database, party_id, &run.id).await?;
    Ok(round.is_some_and(|round| {
        round.takes_longer_run(input_count(&earlier.inputs), earlier.ended_at_ms)
    }))
}
