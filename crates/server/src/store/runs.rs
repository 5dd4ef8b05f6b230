//! A run is one row, which gains its inputs and result when it is finished.

use recess_protocol::PastRun;
use recess_rules::{RunResult, Setup};
use sqlx::{AnyConnection, AnyExecutor};

use super::scores::Occasion;
use super::{Result, Store, StoreError, from_json, read_setup, scores, to_json};
use crate::boards::Board;
use crate::{limits, random};

pub struct StoredRun {
    pub id: String,
    pub player_id: String,
    pub setup: Setup,
    pub preset: String,
    pub started_at_ms: i64,
    pub expires_at_ms: i64,
    pub finish: Option<Finish>,
}

pub struct Finish {
    /// As compact JSON, so that equal inputs are equal text.
    pub inputs: String,
    pub result: RunResult,
    pub rank: Option<i64>,
}

impl Store {
    pub async fn open_run(&self, run: StoredRun) -> Result<()> {
        self.writer.write(run, |run, database| Box::pin(insert(database, run))).await
    }

    pub async fn load_run(&self, id: &str) -> Result<Option<StoredRun>> {
        if random::is_id(id) { load(&self.readers, id).await } else { Ok(None) }
    }

    /// Returns the finish that stands, which is an earlier one if that won a race. `None` if the run
    /// or its player has gone.
    pub async fn finish_run(
        &self,
        run: StoredRun,
        inputs: String,
        result: RunResult,
        now_ms: i64,
    ) -> Result<Option<Finish>> {
        let data = (run, inputs, result, now_ms);
        self.writer
            .write(data, |(run, inputs, result, now_ms), database| {
                Box::pin(finish(database, run, inputs, result, *now_ms))
            })
            .await
    }

    /// The newest first.
    pub async fn past_runs(&self, player_id: &str, most: i64) -> Result<Vec<PastRun>> {
        let text = "SELECT id, game, preset, score, ended_at_ms FROM runs
                    WHERE player_id = $1 AND ended_at_ms IS NOT NULL ORDER BY ended_at_ms DESC LIMIT $2";
        let rows = sql!(query_as, text, player_id, most).fetch_all(&self.readers).await?;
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

async fn insert(database: &mut AnyConnection, run: &StoredRun) -> Result<()> {
    run!(
        database,
        "DELETE FROM runs WHERE ended_at_ms IS NULL AND expires_at_ms < $1",
        run.started_at_ms - limits::EXPIRED_RUN_MS
    );
    run!(
        database,
        "DELETE FROM runs WHERE player_id = $1 AND ended_at_ms IS NULL AND id NOT IN
             (SELECT id FROM runs WHERE player_id = $1 AND ended_at_ms IS NULL ORDER BY started_at_ms DESC LIMIT $2)",
        &run.player_id, limits::OPEN_RUNS_PER_PLAYER - 1
    );
    let Setup { game, rules_version, options, seed } = &run.setup;
    run!(
        database,
        "INSERT INTO runs (id, player_id, game, rules_version, preset, options, seed, started_at_ms, expires_at_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        &run.id, &run.player_id, game, i64::from(*rules_version), &run.preset, to_json(options)?,
        hex::encode(seed.0), run.started_at_ms, run.expires_at_ms
    );
    Ok(())
}

async fn load(database: impl AnyExecutor<'_>, id: &str) -> Result<Option<StoredRun>> {
    type Row = (
        String,
        String,
        i64,
        String,
        String,
        String,
        i64,
        i64,
        Option<i64>,
        Option<String>,
        Option<String>,
    );
    let text = "SELECT player_id, game, rules_version, options, seed, preset, started_at_ms, expires_at_ms, rank, result, inputs
                FROM runs WHERE id = $1";
    let read = |(
        player_id,
        game,
        version,
        options,
        seed,
        preset,
        started_at_ms,
        expires_at_ms,
        rank,
        result,
        inputs,
    ): Row| {
        let finish = match (result, inputs) {
            (Some(result), Some(inputs)) => {
                Some(Finish { rank, result: from_json(&result)?, inputs })
            }
            _ => None,
        };
        let setup = read_setup(game, version, &options, &seed)?;
        Ok(StoredRun {
            id: id.into(),
            player_id,
            setup,
            preset,
            started_at_ms,
            expires_at_ms,
            finish,
        })
    };
    sql!(query_as, text, id).fetch_optional(database).await?.map(read).transpose()
}

async fn finish(
    database: &mut AnyConnection,
    run: &StoredRun,
    inputs: &str,
    result: &RunResult,
    now_ms: i64,
) -> Result<Option<Finish>> {
    // The row's lock keeps two of a player's finishes, or a finish and a ban, apart.
    let lock =
        "UPDATE players SET status = status WHERE id = $1 AND status = 'active' RETURNING bot";
    let bot = sql!(query_scalar, lock, &run.player_id).fetch_optional(&mut *database).await?;
    let Some(bot): Option<i64> = bot else { return Ok(None) };
    match load(&mut *database, &run.id).await? {
        Some(StoredRun { finish: None, .. }) => {}
        other => return Ok(other.and_then(|run| run.finish)),
    }
    let board = Board::of(&run.setup, &run.preset).map_err(StoreError::damaged)?;
    let (score, occasion) = (result.score.into(), Occasion { replay_id: &run.id, now_ms });
    let rank = match bot {
        0 => Some(scores::keep_best(database, &run.player_id, board, score, occasion).await?),
        _ => None,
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
    Ok(Some(Finish { inputs: inputs.into(), result: result.clone(), rank }))
}
