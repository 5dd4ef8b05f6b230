//! A match is a setup row and an append-only log.

use recess_protocol::{PlayerLabel, Standing};
use recess_rules::Replay;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Result, Store, from_json, label, read_setup, results, series, to_json, to_word};
use crate::random;
use crate::rooms::{Match, Room};

pub struct StoredMatch {
    pub room_id: String,
    pub started_at_ms: i64,
    pub standing: Option<Standing>,
    /// Holds sealed moves: see [`Replay::published`].
    pub replay: Replay,
}

impl Store {
    pub async fn load_match(&self, id: &str) -> Result<Option<StoredMatch>> {
        if !random::is_id(id) {
            return Ok(None);
        }
        type Row = (String, String, i64, String, String, i64, Option<String>);
        let row: Option<Row> =
            query_as("SELECT room_id, game, rules_version, options, seed, started_at_ms, standing FROM matches WHERE id = $1")
                .bind(id)
                .fetch_optional(&self.readers())
                .await?;
        let Some((room_id, game, rules_version, options, seed, started_at_ms, standing)) = row
        else {
            return Ok(None);
        };
        let setup = read_setup(game, rules_version, &options, &seed)?;
        let log: Vec<String> =
            query_scalar("SELECT entry FROM match_log WHERE match_id = $1 ORDER BY sequence")
                .bind(id)
                .fetch_all(&self.readers())
                .await?;
        let inputs = log.iter().map(|entry| from_json(entry)).collect::<Result<_>>()?;
        let standing = standing.as_deref().map(from_json).transpose()?;
        Ok(Some(StoredMatch {
            standing,
            room_id,
            started_at_ms,
            replay: Replay { format: Replay::FORMAT, setup, inputs },
        }))
    }

    /// In seat order.
    pub async fn match_players(&self, id: &str) -> Result<Vec<PlayerLabel>> {
        let players = query_as(
            "SELECT id, name, bot FROM match_seats JOIN players ON id = player_id WHERE match_id = $1 ORDER BY seat",
        );
        Ok(players.bind(id).fetch_all(&self.readers()).await?.into_iter().map(label).collect())
    }

    pub async fn run_players(&self, id: &str) -> Result<Vec<PlayerLabel>> {
        let players = query_as(
            "SELECT players.id, name, bot FROM runs JOIN players ON players.id = player_id WHERE runs.id = $1",
        );
        Ok(players.bind(id).fetch_all(&self.readers()).await?.into_iter().map(label).collect())
    }
}

pub(super) async fn insert(
    database: &mut AnyConnection,
    room: &Room,
    started: &Match,
) -> Result<()> {
    // Judged now, since logging out before the end must not make a match count.
    let same_browser = match &room.seats[..] {
        [first, second] if !room.is_party() => sql!(
            query,
            "SELECT 1 FROM logins AS one JOIN logins AS other ON other.browser = one.browser
             WHERE one.player_id = $1 AND other.player_id = $2 LIMIT 1",
            &first.player.id,
            &second.player.id
        )
        .fetch_optional(&mut *database)
        .await?
        .is_some(),
        _ => false,
    };
    query(
        "INSERT INTO matches (id, room_id, game, rules_version, options, seed, started_at_ms, same_browser)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(&started.id)
    .bind(&room.id)
    .bind(&started.setup.game)
    .bind(i64::from(started.setup.rules_version))
    .bind(to_json(&started.setup.options)?)
    .bind(hex::encode(started.setup.seed.0))
    .bind(started.started_at_ms).bind(i64::from(same_browser))
    .execute(&mut *database)
    .await?;
    for (seat, seated) in (0_i64..).zip(&room.seats) {
        query("INSERT INTO match_seats (match_id, seat, player_id) VALUES ($1, $2, $3)")
            .bind(&started.id)
            .bind(seat)
            .bind(&seated.player.id)
            .execute(&mut *database)
            .await?;
        if let Some(rules) = started
            .setup
            .game()
            .ok()
            .and_then(|game| game.solo.as_ref())
            .filter(|_| !room.is_party())
        {
            series::extend(database, &seated.player.id, started, rules).await?;
        }
    }
    // A bot may have made the first move.
    append(database, room, started).await.map(drop)
}

/// Appends the new entries, together with the result if they ended the match.
pub(super) async fn append(
    database: &mut AnyConnection,
    room: &Room,
    played: &Match,
) -> Result<Option<Standing>> {
    for (sequence, entry) in
        (1..=i64::from(played.log_length)).rev().zip(played.new_entries.iter().rev())
    {
        let text = "INSERT INTO match_log (match_id, sequence, entry) VALUES ($1, $2, $3)";
        run!(database, text, &played.id, sequence, to_json(entry)?);
    }
    let Some(outcome) = played.table.outcome() else { return Ok(None) };
    let standing = results::record(database, room, played, outcome).await?;
    run!(
        database,
        "UPDATE matches SET ended_at_ms = $2, winner = $3, reason = $4, standing = $5 WHERE id = $1",
        &played.id,
        room.active_at_ms,
        outcome.winner.map(|seat| i64::from(u8::from(seat))),
        to_word(&outcome.reason)?,
        to_json(&standing)?
    );
    Ok(Some(standing))
}

/// What it did to players' records lives on in `old_results`.
pub(super) async fn delete(database: &mut AnyConnection, id: &str) -> Result<()> {
    for statement in [
        "INSERT INTO old_results (player_id, game, result, matches)
         SELECT player_id, game, result, 1 FROM results LEFT JOIN players ON id = opponent_id
         WHERE match_id = $1 AND COALESCE(status, '') <> 'built_in'
         ON CONFLICT (player_id, game, result) DO UPDATE SET matches = old_results.matches + 1",
        "DELETE FROM results WHERE match_id = $1",
        "DELETE FROM series WHERE match_id = $1",
        "DELETE FROM match_log WHERE match_id = $1",
        "DELETE FROM match_seats WHERE match_id = $1",
        "DELETE FROM matches WHERE id = $1",
    ] {
        run!(database, statement, id);
    }
    Ok(())
}
