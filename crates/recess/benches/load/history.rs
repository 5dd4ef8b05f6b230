//! Gives a site a long past, by copying the matches that it has just played to many more players.

use std::path::Path;

const MATCHES_PER_PLAYER: u32 = 20;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The server must be stopped. The copies are spread over a year, and end a day ago.
pub fn lengthen(folder: &Path, matches: u32) -> anyhow::Result<()> {
    let database = rusqlite::Connection::open(folder.join("recess.sqlite"))?;
    let players = 2 * matches / MATCHES_PER_PLAYER;
    let now_ms = u64::try_from(std::time::UNIX_EPOCH.elapsed()?.as_millis())?;
    let (first_ms, gap_ms) = (now_ms - 366 * DAY_MS, 365 * DAY_MS / u64::from(matches));
    database.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -1000000;
         BEGIN;
         CREATE TEMP TABLE samples AS SELECT id FROM matches WHERE winner IS NOT NULL;
         CREATE TEMP TABLE people (n INTEGER PRIMARY KEY, id TEXT);
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {matches})
             SELECT n, {first_ms} + n * {gap_ms} AS at_ms, samples.id AS sample,
                 printf('%08x', ({first_ms} + n * {gap_ms}) / 1000) || lower(hex(randomblob(8))) AS id
             FROM numbers JOIN samples ON samples.rowid = 1 + n % (SELECT COUNT(*) FROM samples);
         INSERT INTO people SELECT n, lower(hex(randomblob(12))) FROM copies WHERE n < {players};

         INSERT INTO players (id, name, status, created_at_ms, seen_at_ms) SELECT id, 'Player ' || n, 'active', 0, {now_ms} FROM people;
         INSERT INTO logins SELECT lower(hex(randomblob(32))), id, id, NULL, 0, {now_ms} FROM people;
         INSERT INTO matches SELECT copies.id, copies.id, game, rules_version, options, seed, at_ms, 0, at_ms, winner, reason, standing
             FROM copies CROSS JOIN matches ON matches.id = sample;
         INSERT INTO match_log SELECT id, sequence, entry FROM copies CROSS JOIN match_log ON match_id = sample;
         INSERT INTO match_seats (match_id, seat, player_id) SELECT copies.id, seat, people.id
             FROM copies CROSS JOIN (SELECT 0 AS seat UNION SELECT 1) CROSS JOIN people ON people.n = (2 * copies.n + seat) % {players};
         INSERT INTO results (player_id, ended_at_ms, match_id, game, opponent_id, result, counted)
             SELECT own.player_id, at_ms, copies.id, game, other.player_id, iif(winner = own.seat, 'win', 'loss'), 1
             FROM copies CROSS JOIN matches USING (id) CROSS JOIN match_seats AS own ON own.match_id = copies.id
             CROSS JOIN match_seats AS other ON other.match_id = copies.id AND other.seat <> own.seat;
         INSERT OR IGNORE INTO scores SELECT player_id, board, wins, at_ms, 0, NULL, 0
             FROM (SELECT player_id, COUNT(*) AS wins, MAX(ended_at_ms) AS at_ms FROM results WHERE result = 'win' GROUP BY player_id),
                 (SELECT DISTINCT board FROM score_counts WHERE board LIKE '%/all');
         DELETE FROM score_counts;
         INSERT INTO score_counts SELECT board, score, COUNT(*), 0 FROM scores GROUP BY board, score;
         COMMIT"
    ))?;
    let stored: u32 = database.query_row("SELECT COUNT(*) FROM matches", [], |row| row.get(0))?;
    anyhow::ensure!(stored >= matches, "only {stored} matches were stored");
    // Or the system would still be writing all this out during the measurement.
    Ok(std::fs::File::open(folder.join("recess.sqlite"))?.sync_all()?)
}
