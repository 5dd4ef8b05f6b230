//! A player's history, for their profile and their export.

use recess_domain::rating::Rating;
use recess_protocol::{GameRecord, HeadToHead, PastMatch, Record};
use serde_json::{Value, json};

use crate::{Result, Store, StoreError, label};

const CHARTED_RATINGS: i64 = 100;
const RIVALS: i64 = 10;

impl Store {
    /// Only the matches that count on the boards. Circles, and practice against the site's bots, make no
    /// row at all.
    pub async fn game_records(&self, player_id: &str) -> Result<Vec<GameRecord>> {
        let text = "SELECT game, CAST(COALESCE(SUM(matches) FILTER (WHERE result = 'win'), 0) AS BIGINT),
                        CAST(COALESCE(SUM(matches) FILTER (WHERE result = 'loss'), 0) AS BIGINT),
                        CAST(COALESCE(SUM(matches) FILTER (WHERE result = 'draw'), 0) AS BIGINT)
                    FROM (SELECT game, result, matches FROM old_results WHERE player_id = $1
                          UNION ALL SELECT game, result, counted FROM results LEFT JOIN players ON id = opponent_id
                          WHERE player_id = $1 AND circle_place IS NULL AND COALESCE(status, '') <> 'built_in') AS counted
                    GROUP BY game ORDER BY SUM(matches) DESC, game";
        let rows: Vec<(String, i64, i64, i64)> =
            sql!(text, player_id).fetch_all(&self.readers()).await?;
        let mut records = Vec::new();
        for (game, wins, losses, draws) in rows {
            let text = "SELECT deviation FROM ratings WHERE player_id = $1 AND game = $2";
            let deviation: Option<f64> =
                sql!(text, player_id, &game).fetch_optional(&self.readers()).await?;
            let provisional = deviation
                .is_some_and(|deviation| Rating { deviation, ..Rating::NEWCOMER }.is_provisional());
            let ratings = if deviation.is_some() {
                self.rating_history(player_id, &game).await?
            } else {
                Vec::new()
            };
            records.push(GameRecord {
                game,
                record: Record { wins, losses, draws },
                ratings,
                provisional,
            });
        }
        Ok(records)
    }

    async fn rating_history(&self, player_id: &str, game: &str) -> Result<Vec<i64>> {
        let text = "SELECT rating_before, rating_after FROM results WHERE player_id = $1 AND game = $2 AND rating_after IS NOT NULL
                    ORDER BY ended_at_ms DESC LIMIT $3";
        let changes: Vec<(i64, i64)> =
            sql!(text, player_id, game, CHARTED_RATINGS).fetch_all(&self.readers()).await?;
        let start = changes.last().map(|(before, _)| *before);
        Ok(start.into_iter().chain(changes.iter().rev().map(|(_, after)| *after)).collect())
    }

    /// The newest first.
    pub async fn past_matches(&self, player_id: &str, most: i64) -> Result<Vec<PastMatch>> {
        type Opponent = (Option<String>, Option<String>, Option<i64>);
        type Row = (String, String, Opponent, (String, Option<i64>), i64, Option<i64>, i64);
        let text = "SELECT match_id, game, opponent_id, name, bot, result, circle_place, ended_at_ms, rating_after - rating_before, counted
                    FROM results LEFT JOIN players ON id = opponent_id WHERE player_id = $1 ORDER BY ended_at_ms DESC LIMIT $2";
        let past = |row: Row| {
            let (
                id,
                game,
                (opponent_id, name, bot),
                (result, circle_place),
                ended_at_ms,
                rating_change,
                counted,
            ) = row;
            let opponent =
                opponent_id.zip(name).zip(bot).map(|((id, name), bot)| label((id, name, bot)));
            let result = serde_json::from_value(result.into()).map_err(StoreError::damaged)?;
            let counted = counted != 0;
            Ok(PastMatch {
                id,
                game,
                opponent,
                circle_place,
                result,
                ended_at_ms,
                rating_change,
                counted,
            })
        };
        sql!(text, player_id, most)
            .fetch_all(&self.readers())
            .await?
            .into_iter()
            .map(past)
            .collect()
    }

    /// The ids of the player's latest matches for two of one game, each with their seat in it.
    pub async fn recent_seats(
        &self,
        player_id: &str,
        game: &str,
        most: i64,
    ) -> Result<Vec<(String, i64)>> {
        let text = "SELECT match_id, seat FROM results JOIN match_seats USING (match_id, player_id)
                    WHERE player_id = $1 AND game = $2 AND circle_place IS NULL ORDER BY ended_at_ms DESC LIMIT $3";
        sql!(text, player_id, game, most).fetch_all(&self.readers()).await
    }

    /// The most frequent opponents, with the viewer first if they are one at all. Against people, only
    /// the matches that count on the boards are added up.
    pub async fn head_to_head(&self, player_id: &str, viewer_id: &str) -> Result<Vec<HeadToHead>> {
        let text = "SELECT id, name, bot, COUNT(*) FILTER (WHERE shown = 'win'), COUNT(*) FILTER (WHERE shown = 'loss'),
                        COUNT(*) FILTER (WHERE shown = 'draw')
                    FROM (SELECT id, name, bot, CASE WHEN counted = 1 OR bot = 1 THEN result END AS shown
                          FROM results JOIN players ON id = opponent_id WHERE player_id = $1) AS met
                    GROUP BY id, name, bot ORDER BY id = $2 DESC, COUNT(*) DESC, id LIMIT $3";
        let rows = sql!(text, player_id, viewer_id, RIVALS).fetch_all(&self.readers()).await?;
        let rival = |(id, name, bot, wins, losses, draws)| HeadToHead {
            opponent: label((id, name, bot)),
            record: Record { wins, losses, draws },
        };
        Ok(rows.into_iter().map(rival).collect())
    }

    /// The player's past opponents who are banned or deleted.
    pub async fn removed_opponents(&self, player_id: &str) -> Result<Vec<String>> {
        let text = "SELECT DISTINCT id FROM results JOIN players ON id = opponent_id
                    WHERE player_id = $1 AND status IN ('banned', 'deleted') ORDER BY id";
        sql!(text, player_id).fetch_all(&self.readers()).await
    }

    /// What is kept of a player that their profile does not show, secrets aside.
    pub async fn private_details(&self, player_id: &str) -> Result<Value> {
        let text = "SELECT created_at_ms, seen_at_ms FROM players WHERE id = $1";
        let (created_at_ms, seen_at_ms): (i64, i64) =
            sql!(text, player_id).fetch_one(&self.readers()).await?;
        let text = "SELECT created_at_ms FROM logins WHERE player_id = $1 ORDER BY created_at_ms";
        let logins: Vec<i64> = sql!(text, player_id).fetch_all(&self.readers()).await?;
        let text = "SELECT board, score FROM scores WHERE player_id = $1";
        let scores: Vec<(String, i64)> = sql!(text, player_id).fetch_all(&self.readers()).await?;
        let (email, unconfirmed_email) = self
            .account(player_id)
            .await?
            .map(|account| (account.email, account.unconfirmed_email))
            .unwrap_or_default();
        Ok(json!({
            "created_at_ms": created_at_ms, "seen_at_ms": seen_at_ms, "logins_started_at_ms": logins,
            "email": email, "unconfirmed_email": unconfirmed_email, "scores": Value::from_iter(scores),
            "sign_ons": Value::from_iter(self.sign_ons_of(player_id).await?),
            "api_tokens": self.api_tokens(player_id).await?,
        }))
    }
}
