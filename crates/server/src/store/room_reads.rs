use recess_protocol::{Offer, Opponent, RoomCode};
use sqlx::{FromRow, query_as, query_scalar};

use super::{Result, Store, StoreError, from_json, label, narrow, to_json};
use crate::limits;
use crate::rooms::{Match, Room, Seated};

#[derive(FromRow)]
struct RoomRow {
    id: String,
    revision: i64,
    game: String,
    options: String,
    opponent: String,
    clock_ms: Option<i64>,
    draws: i64,
    queue: Option<String>,
    match_id: Option<String>,
    deadline_ms: Option<i64>,
    active_at_ms: i64,
}

/// Rooms where the player is playing, or waiting for an opponent or a rematch, the most recently active first.
pub(super) const OPEN_ROOMS: &str =
    "SELECT code FROM room_seats JOIN rooms ON rooms.id = room_seats.room_id
    LEFT JOIN matches ON matches.id = rooms.match_id
    WHERE player_id = $1 AND (ended_at_ms IS NULL OR rematch IS NOT NULL)
    ORDER BY active_at_ms DESC, code LIMIT 100";

/// Strangers are paired when they ask for the same game with the same options.
pub(super) fn queue_name(offer: &Offer) -> Result<String> {
    to_json(offer)
}

impl Store {
    pub async fn load_room(&self, code: &RoomCode) -> Result<Option<Room>> {
        // A room spans several tables. If its revision held still, no write fell between the reads.
        for _ in 0..limits::RACE_RETRIES {
            let Some(row) = self.room_row(code).await? else { return Ok(None) };
            let read_at = (row.id.clone(), row.revision);
            let room = self.assemble(code, row).await?;
            if self.room_row(code).await?.map(|row| (row.id, row.revision)) == Some(read_at) {
                return Ok(Some(room));
            }
        }
        Err(StoreError::Overloaded)
    }

    async fn room_row(&self, code: &RoomCode) -> Result<Option<RoomRow>> {
        let row = query_as(
            "SELECT id, revision, game, options, opponent, clock_ms, draws, queue, match_id, deadline_ms, active_at_ms
             FROM rooms WHERE code = $1",
        );
        Ok(row.bind(code.as_str()).fetch_optional(&self.readers()).await?)
    }

    async fn assemble(&self, code: &RoomCode, row: RoomRow) -> Result<Room> {
        let current_match = match row.match_id {
            Some(id) => {
                let stored = self
                    .load_match(&id)
                    .await?
                    .ok_or_else(|| StoreError::damaged("a match is missing"))?;
                let resumed =
                    Match::resume(id, stored.replay, stored.started_at_ms, row.deadline_ms);
                Some(Match { standing: stored.standing, ..resumed.map_err(StoreError::damaged)? })
            }
            None => None,
        };
        Ok(Room {
            seats: self.seats(&row.id).await?,
            id: row.id,
            code: code.clone(),
            revision: narrow(row.revision)?,
            offer: Offer { game: row.game, options: from_json(&row.options)? },
            opponent: Opponent::from_id(&row.opponent)
                .ok_or_else(|| StoreError::damaged("unknown opponent"))?,
            searching: row.queue.is_some(),
            clock_ms: row.clock_ms,
            draws: narrow(row.draws)?,
            current_match,
            active_at_ms: row.active_at_ms,
            closed: false,
        })
    }

    async fn seats(&self, room_id: &str) -> Result<Vec<Seated>> {
        let rows: Vec<(String, String, i64, i64, i64, Option<String>)> = query_as(
            "SELECT id, name, bot, wins, has_left, rematch FROM room_seats JOIN players ON id = player_id
             WHERE room_id = $1 ORDER BY seat",
        )
        .bind(room_id)
        .fetch_all(&self.readers())
        .await?;
        let seated = |(id, name, bot, wins, has_left, rematch): (_, _, _, _, _, Option<String>)| {
            let rematch = rematch.as_deref().map(from_json).transpose()?;
            Ok(Seated {
                player: label((id, name, bot)),
                wins: narrow(wins)?,
                left: has_left != 0,
                rematch,
            })
        };
        rows.into_iter().map(seated).collect()
    }

    pub async fn open_rooms_of(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        codes(query_scalar(OPEN_ROOMS).bind(player_id).fetch_all(&self.readers()).await?)
    }

    pub async fn all_rooms_of(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        let rooms = query_scalar(
            "SELECT code FROM room_seats JOIN rooms ON id = room_id WHERE player_id = $1",
        );
        codes(rooms.bind(player_id).fetch_all(&self.readers()).await?)
    }

    /// The room where the player waits for a stranger to play this game.
    pub async fn waiting_room_of(&self, player_id: &str, game: &str) -> Result<Option<RoomCode>> {
        let rooms = query_scalar("SELECT code FROM rooms WHERE waiter_id = $1 AND game = $2");
        Ok(codes(rooms.bind(player_id).bind(game).fetch_all(&self.readers()).await?)?.pop())
    }

    pub async fn room_searching_for(&self, offer: &Offer) -> Result<Option<RoomCode>> {
        let rooms = query_scalar("SELECT code FROM rooms WHERE queue = $1");
        Ok(codes(rooms.bind(queue_name(offer)?).fetch_all(&self.readers()).await?)?.pop())
    }

    /// Rooms whose round clock has run out, having had a whole round's time since the last outage.
    pub async fn overdue_rooms(&self, now_ms: i64, awake_since_ms: i64) -> Result<Vec<RoomCode>> {
        let rooms =
            query_scalar("SELECT code FROM rooms WHERE deadline_ms <= $1 AND clock_ms <= $2");
        codes(rooms.bind(now_ms).bind(now_ms - awake_since_ms).fetch_all(&self.readers()).await?)
    }

    /// Scans the table: an index on the time of activity would cost every move more than it saves.
    pub async fn rooms_idle_since(&self, time_ms: i64) -> Result<Vec<RoomCode>> {
        let rooms = query_scalar("SELECT code FROM rooms WHERE active_at_ms <= $1");
        codes(rooms.bind(time_ms).fetch_all(&self.readers()).await?)
    }
}

fn codes(rows: Vec<String>) -> Result<Vec<RoomCode>> {
    rows.into_iter().map(|code| code.try_into().map_err(StoreError::damaged)).collect()
}
