//! Storing the end of a match, and what that does to records, boards and ratings.

use recess_domain::parties::solo_mark;
use recess_domain::rating::Rating;
use recess_domain::results::{EndedMatch, Facts, PlayerFacts, SeriesMatch, Settlement, series_of};
use recess_domain::time::Calendar;
use recess_protocol::Standing;
use recess_rules::Seat;

use crate::scores::Occasion;
use crate::statement::Joined;
use crate::{
    Result, StoreError, WriteConnection, class_marks, party_inbox, progress, scores, to_json,
    to_word,
};

pub(crate) async fn record(
    database: &mut WriteConnection,
    ended: &EndedMatch,
    now_ms: i64,
    calendar: &Calendar,
) -> Result<Standing> {
    let facts = match &ended.party_id {
        Some(party_id) => {
            let mark = solo_mark(ended).filter(|_| !ended.was_never_played());
            if ended.solo.is_none()
                || !class_marks::end_attempt(database, &ended.id, mark, now_ms).await?
            {
                party_inbox::add(database, party_id, &ended.id, 0).await?;
            }
            Facts::default()
        }
        None => read_facts(database, ended, calendar.start_of(calendar.day_of(now_ms))).await?,
    };
    let settlement = ended.settle(&facts, now_ms, calendar).map_err(StoreError::damaged)?;
    write_settlement(database, ended, &settlement, now_ms).await?;
    let winner = ended.outcome.winner.map(|seat| seat.index() as i64);
    let text = "UPDATE matches SET ended_at_ms = $2, winner = $3, reason = $4, standing = $5 WHERE id = $1";
    run!(
        database,
        text,
        &ended.id,
        now_ms,
        winner,
        to_word(&ended.outcome.reason)?,
        to_json(&settlement.standing)?
    );
    for seat in Seat::all(ended.sides.len()) {
        let text = "UPDATE match_seats SET place = $3 WHERE match_id = $1 AND seat = $2";
        run!(
            database,
            text,
            &ended.id,
            seat.index() as i64,
            ended.outcome.place_of(seat).map(i64::from)
        );
    }
    Ok(settlement.standing)
}

async fn read_facts(
    database: &mut WriteConnection,
    ended: &EndedMatch,
    day_start_ms: i64,
) -> Result<Facts> {
    let mut facts = Facts::default();
    for side in &ended.sides {
        facts.players.push(read_player(database, &side.player_id, &ended.setup.game).await?);
    }
    let text = "SELECT 1 FROM matches WHERE id = $1 AND same_browser = 1";
    facts.shared_a_browser = sql!(text, &ended.id).finds_any(&mut *database).await?;
    if let Some((gainer, other)) = ended.limited_pair() {
        let text = "SELECT COUNT(*) FROM results
                    WHERE player_id = $1 AND ended_at_ms >= $2 AND opponent_id = $3 AND result = $4 AND counted = 1";
        let result = to_word(&gainer.result)?;
        facts.counted_today = sql!(text, &gainer.player_id, day_start_ms, &other.player_id, result)
            .fetch_one(&mut *database)
            .await?;
    }
    if let Some(winner) = ended.winner().filter(|_| ended.is_circle()) {
        let text = "SELECT COALESCE(MAX(wins), 0) FROM (
                        SELECT COUNT(*) AS wins FROM results JOIN match_seats AS beaten ON beaten.match_id = results.match_id
                        WHERE results.player_id = $1 AND ended_at_ms >= $2 AND circle_place = 1 AND result = 'win' AND counted = 1
                            AND beaten.player_id IN (SELECT player_id FROM match_seats WHERE match_id = $3 AND player_id <> $1)
                        GROUP BY beaten.player_id) AS over_each";
        facts.counted_today = sql!(text, &winner.player_id, day_start_ms, &ended.id)
            .fetch_one(&mut *database)
            .await?;
    }
    if ended.solo.is_some() {
        let (_, length) = series_of(&ended.setup).map_err(StoreError::damaged)?;
        let text = "SELECT other.sequence - own.sequence, other.score, other.ended_at_ms
                    FROM series AS own JOIN series AS other ON other.player_id = own.player_id AND other.board = own.board
                        AND other.sequence > own.sequence - $2 AND other.sequence < own.sequence + $2
                    WHERE own.match_id = $1 ORDER BY other.sequence";
        let rows = sql!(text, &ended.id, length).fetch_all(database).await?;
        let in_series = |(offset, score, ended_at_ms)| SeriesMatch { offset, score, ended_at_ms };
        facts.series = rows.into_iter().map(in_series).collect();
    }
    Ok(facts)
}

async fn read_player(database: &mut WriteConnection, id: &str, game: &str) -> Result<PlayerFacts> {
    let text = "SELECT status, admin, bot, game, rating, deviation, volatility, rated_at_ms FROM players
                LEFT JOIN accounts ON accounts.player_id = id LEFT JOIN ratings ON ratings.player_id = id AND game = $2 WHERE id = $1";
    type RatingRow = (String, f64, f64, f64, i64);
    let (status, account, bot, Joined(rating)): (String, Option<i64>, i64, Joined<RatingRow>) =
        sql!(text, id, game).fetch_one(database).await?;
    Ok(PlayerFacts {
        is_banned: status == "banned",
        has_record: matches!(&*status, "active" | "banned"),
        has_account: account.is_some(),
        is_bot: bot != 0,
        rating: rating.map(|(_, rating, deviation, volatility, at_ms)| {
            (Rating { rating, deviation, volatility }, at_ms)
        }),
    })
}

async fn write_settlement(
    database: &mut WriteConnection,
    ended: &EndedMatch,
    settlement: &Settlement,
    now_ms: i64,
) -> Result<()> {
    let (game, standing) = (&ended.setup.game, &settlement.standing);
    if let Some(score) = settlement.series_score {
        let text = "UPDATE series SET score = $2, ended_at_ms = $3 WHERE match_id = $1";
        run!(database, text, &ended.id, score, now_ms);
    } else if ended.was_never_played() {
        // Release 0.1.0 gave a match its place in a series as soon as it started.
        run!(database, "DELETE FROM series WHERE match_id = $1", &ended.id);
    }
    scores::update(database, &settlement.scores, Occasion { replay_id: &ended.id, now_ms }).await?;
    for (side, after) in ended.sides.iter().zip(&settlement.ratings) {
        run!(
            database,
            "INSERT INTO ratings (player_id, game, rating, deviation, volatility, rated_at_ms) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player_id, game) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, rated_at_ms = $6",
            &side.player_id, game, after.rating, after.deviation, after.volatility, now_ms
        );
    }
    for &seat in &settlement.recorded {
        let (side, change) = (&ended.sides[seat], standing.ratings.get(seat));
        if let Some(solo) = ended.solo {
            let (board, _) = series_of(&ended.setup).map_err(StoreError::damaged)?;
            progress::keep_best(database, &side.player_id, (board.game, board.preset), solo.score)
                .await?;
        }
        let opponent_id =
            (ended.sides.len() == 2).then(|| ended.sides[1 - seat].player_id.as_str());
        let circle_place = ended.outcome.places.as_slice().get(seat).filter(|_| ended.is_circle());
        run!(
            database,
            "INSERT INTO results (player_id, ended_at_ms, match_id, game, opponent_id, result, counted, rating_before, rating_after,
                 circle_place)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
            &side.player_id, now_ms, &ended.id, game, opponent_id, to_word(&side.result)?,
            standing.uncounted.is_none(), change.map(|change| change.before), change.map(|change| change.after),
            circle_place.map(|&place| i64::from(place))
        );
    }
    Ok(())
}
