//! Every leaderboard, whatever its scores mean. `score_counts` changes only here, with `scores`.

use std::collections::BTreeMap;

use recess_domain::boards::{Board, Period};
use recess_domain::results::{ScoreChange, ScoreStep};
use recess_protocol::{Best, BoardEntry, CIRCLE, Leaderboard, PlayerLabel, RATING, WINS};

use crate::columns::in_order;
use crate::{Result, Source, Store, WriteConnection, json_rows};

type EntryRow = (String, (String, Option<String>), i64, i64, Option<String>);

/// The run or match that has just ended, and when.
#[derive(Clone, Copy)]
pub(crate) struct Occasion<'a> {
    pub replay_id: &'a str,
    pub now_ms: i64,
}

fn entry((id, (name, avatar), score, provisional, replay): EntryRow, rank: i64) -> BoardEntry {
    BoardEntry {
        rank,
        player: PlayerLabel { avatar, ..PlayerLabel::person(id, name) },
        score,
        provisional: provisional != 0,
        replay,
    }
}

impl Store {
    pub async fn leaderboard(
        &self,
        board: &str,
        offset: i64,
        limit: i64,
        viewer_id: Option<&str>,
    ) -> Result<Leaderboard> {
        let page: Vec<EntryRow> = sql!("SELECT id, name, avatar, score, provisional, replay_id FROM
                 (SELECT player_id, score, provisional, replay_id, reached_at_ms FROM scores WHERE board = $1 AND hidden = 0
                  ORDER BY score DESC, reached_at_ms, player_id LIMIT $2 OFFSET $3) AS page
             JOIN players ON id = player_id ORDER BY score DESC, reached_at_ms, player_id",
            board, limit, offset
        )
        .fetch_all(&self.readers())
        .await?;
        let mut entries: Vec<BoardEntry> = Vec::new();
        for (place, row) in (offset + 1..).zip(page) {
            let rank = match entries.last() {
                Some(above) if above.score == row.2 => above.rank,
                // A tie may have begun on the page before.
                None if offset > 0 => players_above(&self.readers(), board, row.2).await? + 1,
                _ => place,
            };
            entries.push(entry(row, rank));
        }

        let mut me =
            entries.iter().find(|entry| Some(entry.player.id.as_str()) == viewer_id).cloned();
        if let (None, Some(id)) = (&me, viewer_id) {
            let text =
                "SELECT id, name, avatar, score, provisional, replay_id FROM scores JOIN players ON id = player_id
                        WHERE player_id = $1 AND board = $2 AND hidden = 0";
            if let Some(row) = sql!(text, id, board).fetch_optional(&self.readers()).await? {
                let row: EntryRow = row;
                let rank = players_above(&self.readers(), board, row.2).await? + 1;
                me = Some(entry(row, rank));
            }
        }
        Ok(Leaderboard {
            entries,
            me,
            total: players_above(&self.readers(), board, i64::MIN).await?,
        })
    }

    /// The player's place on each of these all-time boards that they are on.
    pub async fn bests(&self, player_id: &str, boards: Vec<Board>) -> Result<Vec<Best>> {
        let scores = all_of(&self.readers(), player_id).await?;
        let mut bests = Vec::new();
        for board in boards {
            let name = board.all_time();
            if let Some(&(_, score, _)) = scores.iter().find(|(other, ..)| *other == name) {
                let rank = players_above(&self.readers(), &name, score).await? + 1;
                bests.push(Best {
                    game: board.game.into(),
                    preset: board.preset.into(),
                    score,
                    rank,
                });
            }
        }
        Ok(bests)
    }
}

pub(crate) async fn players_above(
    database: impl Into<Source<'_>>,
    board: &str,
    score: i64,
) -> Result<i64> {
    let text = "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM score_counts WHERE board = $1 AND score > $2";
    sql!(text, board, score).fetch_one(database).await
}

/// Enters a score in each period where it is the player's best, and returns their all-time rank.
pub(crate) async fn keep_best(
    database: &mut WriteConnection,
    player_id: &str,
    board: Board,
    score: i64,
    occasion: Occasion<'_>,
    day: i64,
) -> Result<i64> {
    let step = ScoreStep::KeepBest(score);
    let changes = Period::ALL.map(|period| ScoreChange {
        player_id: player_id.into(),
        board: board.name(period, day),
        step,
    });
    update(database, &changes, occasion).await?;
    let best = step
        .applied_to(current(database, player_id, &board.all_time()).await?.map(|(best, _)| best));
    Ok(players_above(database, &board.all_time(), best).await? + 1)
}

/// The player's score and whether it is hidden.
async fn current(
    database: &mut WriteConnection,
    player_id: &str,
    board: &str,
) -> Result<Option<(i64, i64)>> {
    let text = "SELECT score, hidden FROM scores WHERE player_id = $1 AND board = $2";
    sql!(text, player_id, board).fetch_optional(database).await
}

/// Moves players who are not banned to the scores that the steps make of their old ones. No two of the
/// changes may be for the same player and board.
pub(crate) async fn update(
    database: &mut WriteConnection,
    changes: &[ScoreChange],
    Occasion { replay_id, now_ms }: Occasion<'_>,
) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let text = "SELECT CAST(key AS BIGINT), (SELECT score FROM scores WHERE player_id = value ->> 0 AND board = value ->> 1)
                FROM json_each(json($1))";
    let keys = json_rows(changes.iter().map(|change| (&change.player_id, &change.board)))?;
    let old_scores = in_order(changes.len(), sql!(text, keys).fetch_all(&mut *database).await?);
    let (mut rows, mut counts) = (Vec::new(), Vec::new());
    for (ScoreChange { player_id, board, step }, old) in changes.iter().zip(old_scores) {
        let old: Option<i64> = old.flatten();
        let new = step.applied_to(old);
        rows.push((player_id, board, new, i64::from(step.is_provisional())));
        counts.extend(old.map(|old| (board.as_str(), old, -1)));
        counts.push((board.as_str(), new, 1));
    }
    run!(
        database,
        "INSERT INTO scores (player_id, board, score, reached_at_ms, provisional, replay_id, hidden)
         SELECT value ->> 0, value ->> 1, CAST(value ->> 2 AS BIGINT), $2, CAST(value ->> 3 AS BIGINT), $3, 0
         FROM json_each(json($1)) WHERE true
         ON CONFLICT (player_id, board) DO UPDATE SET score = excluded.score, provisional = excluded.provisional,
             reached_at_ms = CASE WHEN scores.score = excluded.score THEN scores.reached_at_ms ELSE $2 END,
             replay_id = CASE WHEN scores.score = excluded.score THEN scores.replay_id ELSE $3 END",
        json_rows(rows)?, now_ms, replay_id
    );
    count(database, &counts).await
}

/// Each change is a board, a score on it, and how many more players now have that score.
async fn count(database: &mut WriteConnection, changes: &[(&str, i64, i64)]) -> Result<()> {
    // One statement cannot change a row twice.
    let mut sums = BTreeMap::new();
    for &(board, score, change) in changes {
        *sums.entry((board, score)).or_insert(0) += change;
    }
    let sums = sums.into_iter().filter(|&(_, sum)| sum != 0);
    let rows = json_rows(sums.map(|((board, score), sum)| (board, score, sum)))?;
    let text = "INSERT INTO score_counts (board, score, players, lane)
                SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT), $2 FROM json_each(json($1)) WHERE true
                ON CONFLICT (board, score, lane) DO UPDATE SET players = score_counts.players + excluded.players";
    let lane = database.lane().await?;
    run!(database, text, rows, lane);
    Ok(())
}

async fn all_of(
    database: impl Into<Source<'_>>,
    player_id: &str,
) -> Result<Vec<(String, i64, i64)>> {
    sql!("SELECT board, score, hidden FROM scores WHERE player_id = $1", player_id)
        .fetch_all(database)
        .await
}

pub(crate) async fn set_hidden(
    database: &mut WriteConnection,
    player_id: &str,
    is_hidden: bool,
) -> Result<()> {
    let scores = all_of(&mut *database, player_id).await?;
    let changes = scores
        .iter()
        .map(|(board, score, hidden)| (board.as_str(), *score, hidden - i64::from(is_hidden)));
    count(database, &Vec::from_iter(changes)).await?;
    run!(
        database,
        "UPDATE scores SET hidden = $2 WHERE player_id = $1",
        player_id,
        i64::from(is_hidden)
    );
    Ok(())
}

/// Takes the player off the board in every period, with all that follows from those scores.
pub(crate) async fn remove(
    database: &mut WriteConnection,
    player_id: &str,
    board: &Board,
) -> Result<bool> {
    let mut had_any = false;
    for (name, score, _) in all_of(&mut *database, player_id).await? {
        let Some(period) = name.strip_prefix(&board.prefix()) else { continue };
        had_any = true;
        subtract(database, player_id, &name, score).await?;
        if board.preset == WINS {
            subtract(database, player_id, &(Board::overall().prefix() + period), score).await?;
        }
    }
    run!(
        database,
        "DELETE FROM runs WHERE player_id = $1 AND game = $2 AND rules_version = $3 AND preset = $4 AND ended_at_ms IS NOT NULL",
        player_id,
        board.game,
        i64::from(board.rules_version),
        board.preset
    );
    let text = "DELETE FROM bests WHERE player_id = $1 AND game = $2 AND preset = $3";
    run!(database, text, player_id, board.game, board.preset);
    // The player's profile must agree with the boards.
    if board.preset == WINS {
        for statement in [
            "UPDATE results SET counted = 0 WHERE player_id = $1 AND game = $2 AND result = 'win' AND circle_place IS NULL",
            "DELETE FROM old_results WHERE player_id = $1 AND game = $2 AND result = 'win'",
        ] {
            run!(database, statement, player_id, board.game);
        }
    }
    if board.preset == CIRCLE {
        let text = "UPDATE results SET counted = 0 WHERE player_id = $1 AND game = $2 AND circle_place = 1";
        run!(database, text, player_id, board.game);
    }
    let text = "UPDATE results SET counted = 0 WHERE player_id = $1 AND result = 'win'
                AND match_id IN (SELECT match_id FROM series WHERE player_id = $1 AND board = $2)";
    run!(database, text, player_id, board.prefix());
    run!(
        database,
        "DELETE FROM series WHERE player_id = $1 AND board = $2",
        player_id,
        board.prefix()
    );
    if board.preset == RATING {
        run!(
            database,
            "DELETE FROM ratings WHERE player_id = $1 AND game = $2",
            player_id,
            board.game
        );
    }
    Ok(had_any)
}

/// A player who is left with nothing leaves the board.
async fn subtract(
    database: &mut WriteConnection,
    player_id: &str,
    board: &str,
    points: i64,
) -> Result<()> {
    let Some((score, hidden)) = current(database, player_id, board).await? else { return Ok(()) };
    let shown = 1 - hidden;
    count(database, &[(board, score, -shown)]).await?;
    if score == points {
        run!(database, "DELETE FROM scores WHERE player_id = $1 AND board = $2", player_id, board);
        return Ok(());
    }
    run!(
        database,
        "UPDATE scores SET score = $3 WHERE player_id = $1 AND board = $2",
        player_id,
        board,
        score - points
    );
    count(database, &[(board, score - points, shown)]).await
}
