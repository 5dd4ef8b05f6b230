//! Storing a room's events. A move that does not end its match is stored by `room_moves` instead.
//!
//! Each change first moves the room's revision on by one, and whoever does that wins any race.

use recess_domain::rooms::{self, Room, RoomEvent, Seated, Terms};
use recess_domain::storage::Appended;
use recess_domain::time::Calendar;
use recess_domain::venue::Change;
use recess_protocol::Opponent;
use recess_rules::{MOST_SEATS, Seat};

use crate::room_reads::{ALIKE_CODES, OPEN_ROOMS, queue_name};
use crate::{Lock, Result, WriteConnection, matches, results, to_json};

pub(crate) fn locks(change: &Change<Room>) -> Vec<Lock> {
    let (mut locks, mut player_ids) = (vec![Lock::room(&change.base.id)], Vec::new());
    for event in &change.events {
        match event {
            RoomEvent::Opened { code, .. } | RoomEvent::CodeChanged(code) => {
                locks.push(Lock::code(&code.without_hyphens()))
            }
            RoomEvent::SearchBegan { terms, .. } => locks.push(Lock::queue(&terms.offer.game)),
            RoomEvent::Seated(_, seated) => player_ids.push(&seated.player.id),
            RoomEvent::Regrouped { waiting, .. } => {
                player_ids.extend(waiting.iter().map(|waiter| &waiter.player.id))
            }
            RoomEvent::SeriesJoined { player_id, .. } => player_ids.push(player_id),
            RoomEvent::MatchStarted(new) => player_ids.extend(&new.player_ids),
            RoomEvent::MatchEnded(ended) => match &ended.party_id {
                Some(party_id) => locks.push(Lock::party(party_id)),
                None => player_ids.extend(ended.sides.iter().map(|side| &side.player_id)),
            },
            _ => {}
        }
    }
    // Nothing is kept of the site's bots, who play in many rooms at once.
    player_ids.retain(|id| Opponent::playing_as(id).is_none());
    locks.extend(player_ids.into_iter().map(|id| Lock::player(id)));
    locks
}

pub(crate) async fn append(
    database: &mut WriteConnection,
    change: &Change<Room>,
    calendar: &Calendar,
) -> Result<Appended<RoomEvent>> {
    let id = &change.base.id;
    // Other writes share this transaction, so every refusal has to come before the first write.
    for event in &change.events {
        if let Some(refusal) = refusal(database, id, event).await? {
            return Ok(refusal);
        }
    }
    let revised = match change.events.first() {
        Some(RoomEvent::Opened { code, terms, creator_id, .. }) => run!(
            database,
            "INSERT INTO rooms (id, code, revision, outline_revision, game, options, opponent, clock_ms, draws, active_at_ms,
                 max_seats, first_to, creator_id)
             VALUES ($1, $2, 1, 1, $3, $4, $5, $6, 0, $7, $8, $9, $10) ON CONFLICT DO NOTHING",
            id, code.as_str(), &terms.offer.game, to_json(&terms.offer.options)?, terms.opponent.id(),
            terms.clock_ms, change.at_ms, i64::from(terms.max_seats), i64::from(terms.first_to), creator_id
        ),
        _ => {
            let text = "UPDATE rooms SET revision = revision + 1, outline_revision = revision + 1, active_at_ms = $3
                        WHERE id = $1 AND revision = $2";
            run!(database, text, id, change.base.revision, change.at_ms)
        }
    };
    if revised == 0 {
        return Ok(Appended::LostRace);
    }
    let mut consequences = Vec::new();
    for event in &change.events {
        consequences.extend(write(database, id, event, change.at_ms, calendar).await?);
    }
    Ok(Appended::Yes(consequences))
}

async fn refusal(
    database: &mut WriteConnection,
    room_id: &str,
    event: &RoomEvent,
) -> Result<Option<Appended<RoomEvent>>> {
    if let RoomEvent::Opened { limited_player_id: Some(player_id), .. } = event {
        let text = "SELECT COUNT(*) FROM room_seats WHERE player_id = $1";
        let all: i64 = sql!(text, player_id).fetch_one(&mut *database).await?;
        let open: Vec<String> = sql!(OPEN_ROOMS, player_id).fetch_all(&mut *database).await?;
        if rooms::is_over_limit(open.len(), all) {
            return Ok(Some(Appended::OverLimit));
        }
    }
    let is_taken = match event {
        RoomEvent::Opened { code, .. } | RoomEvent::CodeChanged(code) => {
            sql!(ALIKE_CODES, code.without_hyphens()).finds_any(database).await?
        }
        // One room searches for each offer and clock, and a player waits in one room for each game. So
        // nobody can be paired with themselves, or wait beside someone who would suit them.
        RoomEvent::SearchBegan { waiter_id, terms } => {
            let text = "SELECT 1 FROM rooms WHERE queue = $2 AND id <> $1
                        UNION ALL SELECT 1 FROM rooms WHERE waiter_id = $3 AND game = $4 AND id <> $1";
            sql!(text, room_id, queue_name(terms)?, waiter_id, &terms.offer.game)
                .finds_any(database)
                .await?
        }
        _ => false,
    };
    Ok(is_taken.then_some(Appended::Taken))
}

/// Returns the event that follows from this one, if there is one.
async fn write(
    database: &mut WriteConnection,
    id: &str,
    event: &RoomEvent,
    at_ms: i64,
    calendar: &Calendar,
) -> Result<Option<RoomEvent>> {
    let number = |seat: &Seat| seat.index() as i64;
    match event {
        RoomEvent::Opened { .. } => 0,
        RoomEvent::CodeChanged(code) => run!(database, "UPDATE rooms SET code = $2 WHERE id = $1", id, code.as_str()),
        RoomEvent::TermsChanged(Terms { offer, opponent, clock_ms, max_seats, first_to }) => run!(
            database,
            "UPDATE rooms SET game = $2, options = $3, opponent = $4, clock_ms = $5, max_seats = $6, first_to = $7 WHERE id = $1",
            id, &offer.game, to_json(&offer.options)?, opponent.id(), clock_ms, i64::from(*max_seats), i64::from(*first_to)
        ),
        RoomEvent::SearchBegan { waiter_id, terms } => {
            let text = "UPDATE rooms SET waiter_id = $2, queue = $3 WHERE id = $1";
            run!(database, text, id, waiter_id, queue_name(terms)?)
        }
        RoomEvent::SearchStopped => run!(database, "UPDATE rooms SET queue = NULL WHERE id = $1", id),
        RoomEvent::Seated(seat, seated) => insert_seat(database, id, seat.index(), seated).await?,
        RoomEvent::Regrouped { seats, waiting } => {
            run!(database, "DELETE FROM room_seats WHERE room_id = $1", id);
            for (number, seated) in (0..).zip(seats).chain((MOST_SEATS..).zip(waiting)) {
                insert_seat(database, id, number, seated).await?;
            }
            0
        }
        RoomEvent::Left(seat) => {
            let text = "UPDATE room_seats SET has_left = 1, rematch = NULL WHERE room_id = $1 AND seat = $2";
            run!(database, text, id, number(seat))
        }
        RoomEvent::RematchAsked(seat, offer) => {
            let text = "UPDATE room_seats SET has_left = 0, rematch = $3 WHERE room_id = $1 AND seat = $2";
            run!(database, text, id, number(seat), to_json(offer)?)
        }
        RoomEvent::RematchLapsed(seat) => {
            let text = "UPDATE room_seats SET rematch = NULL WHERE room_id = $1 AND seat = $2";
            run!(database, text, id, number(seat))
        }
        RoomEvent::MatchStarted(new) => {
            Box::pin(matches::insert(database, id, new)).await?;
            let text = "UPDATE rooms SET match_id = $2, waiter_id = NULL WHERE id = $1";
            run!(database, text, id, &new.id)
        }
        RoomEvent::Logged { match_id, sequence, entry } => {
            let text = "INSERT INTO match_log (match_id, sequence, entry) VALUES ($1, $2, $3)";
            run!(database, text, match_id, sequence, to_json(entry)?)
        }
        // A match that release 0.1.0 started has its place already.
        RoomEvent::SeriesJoined { match_id, player_id, board } => run!(
            database,
            "INSERT INTO series (player_id, board, sequence, match_id, score, ended_at_ms)
             SELECT $1, $2, COALESCE(MAX(sequence), 0) + 1, $3, 0, 0 FROM series WHERE player_id = $1 AND board = $2
             ON CONFLICT DO NOTHING",
            player_id, board, match_id
        ),
        RoomEvent::DeadlineSet(deadline_ms) => {
            run!(database, "UPDATE rooms SET deadline_ms = $2 WHERE id = $1", id, deadline_ms)
        }
        RoomEvent::MatchEnded(ended) => {
            let standing = Box::pin(results::record(database, ended, at_ms, calendar)).await?;
            return Ok(Some(RoomEvent::MatchSettled(standing)));
        }
        RoomEvent::MatchSettled(_) => 0,
        RoomEvent::WinTallied(seat) => {
            let text = "UPDATE room_seats SET wins = wins + 1, set_wins = set_wins + 1 WHERE room_id = $1 AND seat = $2";
            run!(database, text, id, number(seat))
        }
        RoomEvent::DrawTallied => run!(database, "UPDATE rooms SET draws = draws + 1 WHERE id = $1", id),
        RoomEvent::NextMatchScheduled(at_ms) => {
            run!(database, "UPDATE rooms SET next_at_ms = $2 WHERE id = $1", id, at_ms)
        }
        RoomEvent::Closed => run!(database, "DELETE FROM rooms WHERE id = $1", id),
    };
    Ok(None)
}

async fn insert_seat(
    database: &mut WriteConnection,
    room_id: &str,
    number: usize,
    seated: &Seated,
) -> Result<u64> {
    let rematch = seated.rematch.as_ref().map(to_json).transpose()?;
    Ok(run!(
        database,
        "INSERT INTO room_seats (room_id, seat, player_id, wins, set_wins, has_left, rematch, request_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        room_id, number as i64, &seated.player.id, seated.wins, seated.set_wins, seated.has_left, rematch,
        &seated.request_id
    ))
}

/// Opens a room as a part of a party's own write.
pub(crate) async fn open_for_party(
    database: &mut WriteConnection,
    opening: &Change<Room>,
) -> Result<()> {
    // A party's matches go on no board, so any calendar will do.
    match Box::pin(append(database, opening, &Calendar::default())).await? {
        Appended::Yes(_) => Ok(()),
        // Its code is long and random, so this is not expected. Failing rolls the party's write back.
        _ => Err(crate::StoreError::Overloaded),
    }
}
