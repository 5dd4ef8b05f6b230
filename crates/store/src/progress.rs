//! A player's bests, their history of runs, and their avatar.

use recess_domain::limits;
use recess_domain::progress::KeptRun;
use recess_protocol::{OwnBest, OwnBests, OwnRun, OwnRuns};
use recess_rules::RunResult;

use crate::{Lock, Result, Store, WriteConnection, from_json, narrow, players, to_json};

impl Store {
    pub async fn own_bests(&self, player_id: &str) -> Result<OwnBests> {
        let text =
            "SELECT game, preset, score FROM bests WHERE player_id = $1 ORDER BY game, preset";
        let rows: Vec<(String, String, i64)> =
            sql!(text, player_id).fetch_all(&self.readers()).await?;
        let best = |(game, preset, score)| Ok(OwnBest { game, preset, score: narrow(score)? });
        Ok(OwnBests { bests: rows.into_iter().map(best).collect::<Result<_>>()? })
    }

    /// Both the checked runs and those that devices dealt. An empty `game` stands for every game.
    pub async fn own_runs(
        &self,
        player_id: &str,
        game: &str,
        offset: i64,
        limit: i64,
    ) -> Result<OwnRuns> {
        macro_rules! both {
            () => {
                "(SELECT id, game, preset, score, result AS details, ended_at_ms, CAST(1 AS BIGINT) AS is_checked FROM runs
                  WHERE player_id = $1 AND ended_at_ms IS NOT NULL
                  UNION ALL SELECT id, game, preset, score, figures, ended_at_ms, CAST(0 AS BIGINT) FROM device_runs
                  WHERE player_id = $1) AS both_kinds WHERE $2 = '' OR game = $2"
            };
        }
        let text = concat!(
            "SELECT * FROM ",
            both!(),
            " ORDER BY ended_at_ms DESC, id DESC LIMIT $3 OFFSET $4"
        );
        let rows: Vec<(String, String, String, i64, String, i64, i64)> =
            sql!(text, player_id, game, limit, offset).fetch_all(&self.readers()).await?;
        let (mut runs, mut certificates) = (Vec::new(), self.certificates_of(player_id).await?);
        for (id, game, preset, score, details, finished_at_ms, is_checked) in rows {
            let checked = is_checked != 0;
            let figures = if checked {
                from_json::<RunResult>(&details)?.figures
            } else {
                from_json(&details)?
            };
            let (score, certificates) =
                (narrow(score)?, certificates.remove(&id).unwrap_or_default());
            runs.push(OwnRun {
                id,
                game,
                preset,
                score,
                figures,
                finished_at_ms,
                checked,
                certificates,
            });
        }
        let total = sql!(concat!("SELECT COUNT(*) FROM ", both!()), player_id, game)
            .fetch_one(&self.readers())
            .await?;
        Ok(OwnRuns { runs, total })
    }

    /// Whether it is a browser's copy of a run that the server dealt and checked.
    pub async fn is_checked_already(&self, player_id: &str, run: &KeptRun) -> Result<bool> {
        let text = "SELECT result FROM runs
                    WHERE player_id = $1 AND ended_at_ms BETWEEN $2 AND $3 AND game = $4 AND preset = $5 AND score = $6";
        let [from_ms, to_ms] =
            [-1, 1].map(|way| run.ended_at_ms + way * limits::DEVICE_CLOCK_SLACK_MS);
        let results: Vec<String> =
            sql!(text, player_id, from_ms, to_ms, run.game, &run.preset, run.score)
                .fetch_all(&self.readers())
                .await?;
        Ok(results.iter().any(|result| {
            from_json(result).is_ok_and(|result: RunResult| result.figures == run.figures)
        }))
    }

    pub async fn keep_device_runs(&self, player_id: &str, runs: Vec<KeptRun>) -> Result<()> {
        let written = self.writer.write(
            &[Lock::player(player_id)],
            (player_id.to_owned(), runs),
            |(player_id, runs), database| Box::pin(keep_device_runs(database, player_id, runs)),
        );
        written.await
    }

    pub async fn set_avatar(&self, player_id: &str, avatar: Option<String>) -> Result<()> {
        let written = self.writer.write(
            &[Lock::player(player_id)],
            (player_id.to_owned(), avatar),
            |(id, avatar), database| {
                Box::pin(async move {
                    run!(
                        database,
                        "UPDATE players SET avatar = $2 WHERE id = $1 AND status = 'active'",
                        id,
                        avatar
                    );
                    players::renew_rooms_of(database, id).await
                })
            },
        );
        written.await
    }
}

async fn keep_device_runs(
    database: &mut WriteConnection,
    player_id: &str,
    runs: &[KeptRun],
) -> Result<()> {
    // The player may have been deleted while their runs were being replayed.
    let text = "SELECT 1 FROM players WHERE id = $1 AND status = 'active'";
    if !sql!(text, player_id).finds_any(&mut *database).await? {
        return Ok(());
    }
    for run in runs {
        run!(
            database,
            "INSERT INTO device_runs (id, player_id, game, preset, score, figures, ended_at_ms)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
            &run.id,
            player_id,
            run.game,
            &run.preset,
            run.score,
            to_json(&run.figures)?,
            run.ended_at_ms
        );
        let text = "SELECT 1 FROM bests WHERE player_id = $1 AND (game <> $2 OR preset <> $3) LIMIT 1 OFFSET $4";
        let last = limits::BESTS_PER_PLAYER - 1;
        if run.is_preset
            || !sql!(text, player_id, run.game, &run.preset, last).finds_any(&mut *database).await?
        {
            keep_best(database, player_id, (run.game, &run.preset), run.score).await?;
        }
    }
    run!(
        database,
        "DELETE FROM device_runs WHERE id IN
             (SELECT id FROM device_runs WHERE player_id = $1 ORDER BY ended_at_ms DESC LIMIT $2 OFFSET $2)",
        player_id, limits::DEVICE_RUNS_PER_PLAYER
    );
    Ok(())
}

pub(crate) async fn keep_best(
    database: &mut WriteConnection,
    player_id: &str,
    (game, preset): (&str, &str),
    score: u32,
) -> Result<()> {
    run!(
        database,
        "INSERT INTO bests (player_id, game, preset, score) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, game, preset) DO UPDATE SET score = $4 WHERE bests.score < $4",
        player_id,
        game,
        preset,
        score
    );
    Ok(())
}
