//! What a finished match does to records, boards and ratings, in the transaction that ends it.

use recess_protocol::{MatchResult, RATING, RatingChange, Standing, Uncounted, WINS};
use recess_rules::{Outcome, Reason, Seat, catalog};
use serde_json::Value;

use super::scores::Occasion;
use super::{Result, StoreError, WriteConnection, scores, series, to_word};
use crate::boards::{Board, Period, Rating};
use crate::limits;
use crate::rooms::{Match, Room};

/// One player's side of the match.
struct Side<'a> {
    id: &'a str,
    result: MatchResult,
    status: String,
    has_account: bool,
    is_bot: bool,
}

pub(super) async fn record(
    database: &mut WriteConnection,
    room: &Room,
    ended: &Match,
    outcome: Outcome,
) -> Result<Standing> {
    if room.is_party() {
        return Ok(Standing {
            uncounted: Some(Uncounted::Party),
            ratings: Vec::new(),
            series: Vec::new(),
        });
    }
    let now_ms = room.active_at_ms;
    let occasion = Occasion { replay_id: &ended.id, now_ms };
    let game = catalog::find(&ended.setup.game).map_err(StoreError::damaged)?;
    let mut sides = Vec::new();
    for (seat, seated) in Seat::BOTH.into_iter().zip(&room.seats) {
        let id = seated.player.id.as_str();
        let text = "SELECT status, admin, bot FROM players LEFT JOIN accounts ON player_id = id WHERE id = $1";
        let (status, account, bot): (String, Option<i64>, i64) =
            sql!(text, id).fetch_one(&mut *database).await?;
        sides.push(Side {
            id,
            result: result_for(seat, outcome, room.seats.len()),
            status,
            has_account: account.is_some(),
            is_bot: bot != 0,
        });
    }

    let uncounted = why_uncounted(database, ended, &sides, now_ms).await?;
    let (mut ratings, mut series) = (Vec::new(), Vec::new());
    if let (Some(rules), [side], None) = (&game.solo, &sides[..], uncounted) {
        series = series::record(database, side.id, ended, rules, now_ms).await?;
    } else if uncounted.is_none() {
        let board = |preset| Board {
            game: game.info.id,
            rules_version: ended.setup.rules_version,
            preset,
            variant: None,
        };
        for winner in sides.iter().filter(|side| side.result == MatchResult::Win) {
            for board in [board(WINS), Board::overall()] {
                for period in Period::ALL {
                    let name = board.name(period, now_ms);
                    scores::update(
                        database,
                        winner.id,
                        &name,
                        |wins| wins.unwrap_or(0) + 1,
                        false,
                        occasion,
                    )
                    .await?;
                }
            }
        }
        let is_standard = game
            .complete_options(&Value::Null)
            .is_ok_and(|defaults| defaults == ended.setup.options);
        if is_standard && sides.iter().all(|side| side.has_account) {
            ratings = rate(database, board(RATING), &sides, occasion).await?;
        }
    }

    let has_record = |side: &Side| matches!(side.status.as_str(), "active" | "banned");
    for (index, side) in sides.iter().enumerate().filter(|(_, side)| has_record(side)) {
        let (opponent, change) = (sides.get(1 - index), ratings.get(index));
        run!(
            database,
            "INSERT INTO results (player_id, ended_at_ms, match_id, game, opponent_id, result, counted, rating_before, rating_after)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            side.id, now_ms, &ended.id, game.info.id, opponent.map(|opponent| opponent.id), to_word(&side.result)?,
            i64::from(uncounted.is_none()), change.map(|change| change.before), change.map(|change| change.after)
        );
    }
    Ok(Standing { uncounted, ratings, series })
}

fn result_for(seat: Seat, outcome: Outcome, seats: usize) -> MatchResult {
    match outcome.winner {
        Some(winner) if winner == seat => MatchResult::Win,
        Some(_) => MatchResult::Loss,
        None if outcome.reason == Reason::Abandoned => MatchResult::Abandoned,
        None if seats == 1 => MatchResult::Loss,
        None => MatchResult::Draw,
    }
}

async fn why_uncounted(
    database: &mut WriteConnection,
    ended: &Match,
    sides: &[Side<'_>],
    now_ms: i64,
) -> Result<Option<Uncounted>> {
    if sides.iter().any(|side| side.is_bot) {
        return Ok(Some(Uncounted::Bot));
    }
    let is_anyone_removed = sides.iter().any(|side| side.status != "active");
    let [first, second] = sides else {
        return Ok(is_anyone_removed.then_some(Uncounted::PlayerRemoved));
    };
    if first.result == MatchResult::Abandoned {
        return Ok(Some(Uncounted::Abandoned));
    }
    if !Seat::BOTH.into_iter().all(|seat| ended.table.has_moved(seat)) {
        return Ok(Some(Uncounted::NotBothMoved));
    }
    if is_anyone_removed {
        return Ok(Some(Uncounted::PlayerRemoved));
    }
    let same_browser: i64 = sql!("SELECT same_browser FROM matches WHERE id = $1", &ended.id)
        .fetch_one(&mut *database)
        .await?;
    if same_browser != 0 {
        return Ok(Some(Uncounted::SameBrowser));
    }
    // Draws move ratings too, so they have a limit of their own.
    let (gainer, other) =
        if second.result == MatchResult::Win { (second, first) } else { (first, second) };
    let today: i64 = sql!("SELECT COUNT(*) FROM results WHERE player_id = $1 AND ended_at_ms >= $2 AND opponent_id = $3 AND result = $4 AND counted = 1",
        gainer.id, Period::day_start_ms(now_ms), other.id, to_word(&gainer.result)?
    )
    .fetch_one(database)
    .await?;
    Ok((today >= limits::DAILY_WINS_OVER_ONE_OPPONENT).then_some(Uncounted::DailyLimit))
}

async fn rate(
    database: &mut WriteConnection,
    board: Board,
    sides: &[Side<'_>],
    occasion: Occasion<'_>,
) -> Result<Vec<RatingChange>> {
    let now_ms = occasion.now_ms;
    let mut before = Vec::new();
    for side in sides {
        let text = "SELECT rating, deviation, volatility, rated_at_ms FROM ratings WHERE player_id = $1 AND game = $2";
        let row: Option<(f64, f64, f64, i64)> =
            sql!(text, side.id, board.game).fetch_optional(&mut *database).await?;
        let stored = |(rating, deviation, volatility, rated_at_ms): (_, _, _, i64)| {
            Rating { rating, deviation, volatility }.after_idling(now_ms - rated_at_ms)
        };
        before.push(row.map_or(Rating::NEWCOMER, stored));
    }
    let mut changes = Vec::new();
    for ((side, own), opponent) in sides.iter().zip(&before).zip(before.iter().rev()) {
        let after = own.after(&[(*opponent, side.result)]);
        run!(
            database,
            "INSERT INTO ratings (player_id, game, rating, deviation, volatility, rated_at_ms) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player_id, game) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, rated_at_ms = $6",
            side.id, board.game, after.rating, after.deviation, after.volatility, now_ms
        );
        scores::update(
            database,
            side.id,
            &board.name(Period::All, now_ms),
            |_| after.shown(),
            after.is_provisional(),
            occasion,
        )
        .await?;
        changes.push(RatingChange {
            before: own.shown(),
            after: after.shown(),
            provisional: after.is_provisional(),
        });
    }
    Ok(changes)
}
