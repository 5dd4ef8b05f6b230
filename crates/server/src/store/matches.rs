//! A match is a setup row and an append-only log.

use recess_rules::{Replay, Seed, Setup};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Result, Store, StoreError, from_json, narrow, to_json};
use crate::random;
use crate::rooms::{Match, Room};

pub struct StoredMatch {
    pub room_id: String,
    pub started_at_ms: i64,
    /// Holds sealed moves: see [`Replay::published`].
    pub replay: Replay,
}

impl Store {
    pub async fn load_match(&self, id: &str) -> Result<Option<StoredMatch>> {
        if !random::is_id(id) {
            return Ok(None);
        }
        let row: Option<(String, String, i64, String, String, i64)> =
            query_as("SELECT room_id, game, rules_version, options, seed, started_at_ms FROM matches WHERE id = $1")
                .bind(id)
                .fetch_optional(&self.readers)
                .await?;
        let Some((room_id, game, rules_version, options, seed, started_at_ms)) = row else {
            return Ok(None);
        };
        let seed = Seed(hex::FromHex::from_hex(seed).map_err(StoreError::damaged)?);
        let setup = Setup {
            game,
            rules_version: narrow(rules_version)?,
            options: from_json(&options)?,
            seed,
        };
        let log: Vec<String> =
            query_scalar("SELECT entry FROM match_log WHERE match_id = $1 ORDER BY sequence")
                .bind(id)
                .fetch_all(&self.readers)
                .await?;
        let inputs = log.iter().map(|entry| from_json(entry)).collect::<Result<_>>()?;
        Ok(Some(StoredMatch {
            room_id,
            started_at_ms,
            replay: Replay { format: Replay::FORMAT, setup, inputs },
        }))
    }

    /// The ids of a match's players, in seat order.
    pub async fn match_players(&self, id: &str) -> Result<Vec<String>> {
        let players =
            query_scalar("SELECT player_id FROM match_seats WHERE match_id = $1 ORDER BY seat");
        Ok(players.bind(id).fetch_all(&self.readers).await?)
    }
}

pub(super) async fn insert(
    database: &mut AnyConnection,
    room: &Room,
    started: &Match,
) -> Result<()> {
    query(
        "INSERT INTO matches (id, room_id, game, rules_version, options, seed, started_at_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
    )
    .bind(&started.id)
    .bind(&room.id)
    .bind(&started.setup.game)
    .bind(i64::from(started.setup.rules_version))
    .bind(to_json(&started.setup.options)?)
    .bind(hex::encode(started.setup.seed.0))
    .bind(started.started_at_ms)
    .execute(&mut *database)
    .await?;
    for (seat, seated) in (0_i64..).zip(&room.seats) {
        query("INSERT INTO match_seats (match_id, seat, player_id) VALUES ($1, $2, $3)")
            .bind(&started.id)
            .bind(seat)
            .bind(&seated.player.id)
            .execute(&mut *database)
            .await?;
    }
    Ok(())
}

/// Appends the newest entry, together with the result if it ended the match.
pub(super) async fn append(
    database: &mut AnyConnection,
    played: &Match,
    now_ms: i64,
) -> Result<()> {
    query("INSERT INTO match_log (match_id, sequence, entry) VALUES ($1, $2, $3)")
        .bind(&played.id)
        .bind(i64::from(played.log_length))
        .bind(to_json(&played.newest_entry)?)
        .execute(&mut *database)
        .await?;
    if let Some(outcome) = played.table.outcome() {
        query("UPDATE matches SET ended_at_ms = $2, winner = $3, reason = $4 WHERE id = $1")
            .bind(&played.id)
            .bind(now_ms)
            .bind(outcome.winner.map(|seat| i64::from(u8::from(seat))))
            .bind(to_json(&outcome.reason)?.trim_matches('"'))
            .execute(database)
            .await?;
    }
    Ok(())
}
