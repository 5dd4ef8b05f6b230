//! A match is a setup row and an append-only log.

use recess_domain::ids;
use recess_domain::names::tell_apart;
use recess_domain::rooms::NewMatch;
use recess_protocol::{PlayerLabel, Standing};
use recess_rules::{Replay, Setup};

use crate::{Result, Store, WriteConnection, from_json, label, narrow, read_setup, to_json};

pub struct StoredMatch {
    pub room_id: String,
    pub started_at_ms: i64,
    pub standing: Option<Standing>,
    /// Holds sealed moves: see [`Replay::published`].
    pub replay: Replay,
}

/// The columns of a [`MatchRow`], for a query of `matches`.
macro_rules! match_columns {
    () => {
        "matches.room_id, matches.game, rules_version, matches.options, seed, started_at_ms, standing,
         (SELECT COUNT(*) FROM match_seats WHERE match_seats.match_id = matches.id),
         (SELECT string_agg(entry, ',' ORDER BY sequence) FROM match_log WHERE match_log.match_id = matches.id)"
    };
}

pub(crate) use match_columns;

row! {
    pub(crate) struct MatchRow {
        room_id: String,
        game: String,
        rules_version: i64,
        options: String,
        seed: String,
        started_at_ms: i64,
        standing: Option<String>,
        seats: i64,
        log: Option<String>,
    }
}

impl MatchRow {
    pub fn read(self) -> Result<StoredMatch> {
        let setup = read_setup(self.game, self.rules_version, &self.options, &self.seed)?;
        let setup = setup.for_seats(narrow(self.seats)?);
        let inputs = from_json(&format!("[{}]", self.log.unwrap_or_default()))?;
        Ok(StoredMatch {
            standing: self.standing.as_deref().map(from_json).transpose()?,
            room_id: self.room_id,
            started_at_ms: self.started_at_ms,
            replay: Replay { format: Replay::FORMAT, setup, inputs },
        })
    }
}

impl Store {
    pub async fn load_match(&self, id: &str) -> Result<Option<StoredMatch>> {
        if !ids::is_id(id) {
            return Ok(None);
        }
        let text = concat!("SELECT ", match_columns!(), " FROM matches WHERE id = $1");
        sql!(text, id).fetch_optional(&self.readers()).await?.map(MatchRow::read).transpose()
    }

    /// In seat order.
    pub async fn match_players(&self, id: &str) -> Result<Vec<PlayerLabel>> {
        let text = "SELECT id, name, bot FROM match_seats JOIN players ON id = player_id WHERE match_id = $1 ORDER BY seat";
        let rows = sql!(text, id).fetch_all(&self.readers()).await?;
        Ok(tell_apart(rows.into_iter().map(label).collect()))
    }

    pub async fn run_players(&self, id: &str) -> Result<Vec<PlayerLabel>> {
        let text = "SELECT players.id, name, bot FROM runs JOIN players ON players.id = player_id WHERE runs.id = $1";
        Ok(sql!(text, id).fetch_all(&self.readers()).await?.into_iter().map(label).collect())
    }
}

pub(crate) async fn insert(
    database: &mut WriteConnection,
    room_id: &str,
    new: &NewMatch,
) -> Result<()> {
    // This is looked up now, since logging out before the end must not make a match count.
    let mut shares_a_browser = false;
    for (seat, player_id) in new.player_ids.iter().enumerate() {
        for earlier_id in &new.player_ids[..seat] {
            let text =
                "SELECT 1 FROM logins AS one JOIN logins AS other ON other.browser = one.browser
                        WHERE one.player_id = $1 AND other.player_id = $2 LIMIT 1";
            shares_a_browser |= sql!(text, earlier_id, player_id).finds_any(&mut *database).await?;
        }
    }
    let Setup { game, rules_version, options, seed, .. } = &new.setup;
    run!(
        database,
        "INSERT INTO matches (id, room_id, game, rules_version, options, seed, started_at_ms, same_browser)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        &new.id, room_id, game, rules_version, to_json(options)?, hex::encode(seed.0), new.started_at_ms,
        shares_a_browser
    );
    for (seat, player_id) in (0_i64..).zip(&new.player_ids) {
        let text = "INSERT INTO match_seats (match_id, seat, player_id) VALUES ($1, $2, $3)";
        run!(database, text, &new.id, seat, player_id);
    }
    Ok(())
}

/// What it did to players' records lives on in `old_results`.
pub(crate) async fn delete(database: &mut WriteConnection, id: &str) -> Result<()> {
    for statement in [
        "INSERT INTO old_results (player_id, game, result, matches)
         SELECT player_id, game, result, 1 FROM results LEFT JOIN players ON id = opponent_id
         WHERE match_id = $1 AND counted = 1 AND circle_place IS NULL AND COALESCE(status, '') <> 'built_in'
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
