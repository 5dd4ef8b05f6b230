use recess_domain::rooms::{Match, Room, SET_BREAK_MS, Seated, Terms};
use recess_domain::venue::Header;
use recess_protocol::{Offer, Opponent, RoomCode};
use recess_rules::MOST_SEATS;

use recess_protocol::PlayerLabel;

use crate::matches::{MatchRow, match_columns};
use crate::statement::Joined;
use crate::{Result, Store, StoreError, from_json, label, narrow, read_codes, to_json};

row! {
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
        max_seats: i64,
        first_to: i64,
        creator_id: Option<String>,
        next_at_ms: Option<i64>,
        is_paused: i64,
    }
}

row! {
    struct SeatRow {
        seat: i64,
        player: (String, String, i64),
        avatar: Option<String>,
        wins: i64,
        set_wins: i64,
        request_id: Option<String>,
        has_left: i64,
        rematch: Option<String>,
        party_id: Option<String>,
    }
}

impl SeatRow {
    fn read(self) -> Result<Seated> {
        Ok(Seated {
            player: PlayerLabel { avatar: self.avatar, ..label(self.player) },
            wins: narrow(self.wins)?,
            set_wins: narrow(self.set_wins)?,
            request_id: self.request_id,
            has_left: self.has_left != 0,
            rematch: self.rematch.as_deref().map(from_json).transpose()?,
        })
    }
}

/// Rooms where the player is playing, or waiting for an opponent or the next match, the most recently active first.
pub(crate) const OPEN_ROOMS: &str =
    "SELECT code FROM room_seats JOIN rooms ON rooms.id = room_seats.room_id
    LEFT JOIN matches ON matches.id = rooms.match_id
    WHERE player_id = $1 AND (rematch IS NOT NULL OR seat >= 8
        OR has_left = 0 AND (ended_at_ms IS NULL OR next_at_ms IS NOT NULL))
    ORDER BY active_at_ms DESC, code LIMIT 100";

/// Strangers are paired when they ask for the same game, options, clock and length of set.
pub(crate) fn queue_name(terms: &Terms) -> Result<String> {
    let set = if terms.first_to > 1 { format!(" {}", terms.first_to) } else { String::new() };
    Ok(format!("{} {}{set}", to_json(&*terms.offer)?, terms.clock_ms.unwrap_or(0)))
}

/// Takes a code without its hyphens.
pub(crate) const ALIKE_CODES: &str =
    "SELECT code FROM rooms WHERE replace(code, '-', '') = $1 ORDER BY code LIMIT 1";

impl Store {
    pub(crate) async fn load_room(&self, code: &RoomCode) -> Result<Option<Room>> {
        // One statement sees one moment, so no write can fall between the tables. It has a row for each seat.
        let text = concat!(
            "SELECT rooms.id, revision, rooms.game, rooms.options, opponent, clock_ms, draws, queue, match_id, deadline_ms,
                 active_at_ms, max_seats, first_to, creator_id, next_at_ms, is_paused,
                 seat, players.id, name, bot, avatar, wins, set_wins, request_id, has_left, rematch, party_id, ",
            match_columns!(),
            " FROM rooms JOIN room_seats ON room_seats.room_id = rooms.id JOIN players ON players.id = player_id
             LEFT JOIN party_members ON party_members.id = player_id
             LEFT JOIN matches ON matches.id = match_id WHERE code = $1 ORDER BY seat"
        );
        let rows: Vec<(RoomRow, SeatRow, Joined<MatchRow>)> =
            sql!(text, code.as_str()).fetch_all(&self.readers()).await?;
        let (mut seats, mut waiting, mut shared, mut party_id) =
            (Vec::new(), Vec::new(), None, None);
        for (room, mut seat, Joined(played)) in rows {
            party_id = party_id.or(seat.party_id.take());
            if seat.seat < MOST_SEATS as i64 { &mut seats } else { &mut waiting }
                .push(seat.read()?);
            shared = Some((room, played));
        }
        let Some((row, played)) = shared else { return Ok(None) };
        let resume = |id| {
            let stored = played.ok_or_else(|| StoreError::damaged("a match is missing"))?.read()?;
            let resumed = Match::from_log(id, stored.replay, stored.started_at_ms);
            Ok::<_, StoreError>(Match {
                standing: stored.standing,
                deadline_ms: row.deadline_ms,
                ..resumed.map_err(StoreError::damaged)?
            })
        };
        Ok(Some(Room {
            current_match: row.match_id.map(resume).transpose()?,
            seats,
            waiting,
            creator_id: row.creator_id,
            next_at_ms: row.next_at_ms,
            is_paused: row.is_paused != 0,
            party_id,
            header: Header {
                id: row.id,
                code: code.clone(),
                revision: narrow(row.revision)?,
                active_at_ms: row.active_at_ms,
            },
            terms: Terms {
                offer: Offer { game: row.game, options: from_json(&row.options)? }.into(),
                opponent: Opponent::from_id(&row.opponent)
                    .ok_or_else(|| StoreError::damaged("unknown opponent"))?,
                clock_ms: row.clock_ms,
                max_seats: narrow(row.max_seats)?,
                first_to: narrow(row.first_to)?,
            },
            is_searching: row.queue.is_some(),
            draws: narrow(row.draws)?,
            is_closed: false,
        }))
    }

    pub async fn open_rooms_of(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        read_codes(sql!(OPEN_ROOMS, player_id).fetch_all(&self.readers()).await?)
    }

    /// The circles in which the player still has a seat, apart from a party's.
    pub async fn circles_of(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM room_seats JOIN rooms ON id = room_id
                    WHERE player_id = $1 AND has_left = 0 AND creator_id IS NOT NULL";
        read_codes(sql!(text, player_id).fetch_all(&self.readers()).await?)
    }

    pub async fn all_rooms_of(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM room_seats JOIN rooms ON id = room_id WHERE player_id = $1";
        read_codes(sql!(text, player_id).fetch_all(&self.readers()).await?)
    }

    /// The room where the player waits for a stranger to play this game.
    pub async fn waiting_room_of(&self, player_id: &str, game: &str) -> Result<Option<RoomCode>> {
        let text = "SELECT code FROM rooms WHERE waiter_id = $1 AND game = $2";
        Ok(read_codes(sql!(text, player_id, game).fetch_all(&self.readers()).await?)?.pop())
    }

    pub async fn room_searching_for(&self, terms: &Terms) -> Result<Option<RoomCode>> {
        let text = "SELECT code FROM rooms WHERE queue = $1";
        Ok(read_codes(sql!(text, queue_name(terms)?).fetch_all(&self.readers()).await?)?.pop())
    }

    pub async fn room_with_id(&self, id: &str) -> Result<Option<RoomCode>> {
        let text = "SELECT code FROM rooms WHERE id = $1";
        Ok(read_codes(sql!(text, id).fetch_all(&self.readers()).await?)?.pop())
    }

    /// The room whose code differs from this one in its hyphens at most.
    pub async fn room_with_code_like(&self, code: &RoomCode) -> Result<Option<RoomCode>> {
        Ok(read_codes(sql!(ALIKE_CODES, code.without_hyphens()).fetch_all(&self.readers()).await?)?
            .pop())
    }

    /// The room where the player has last been seated with a stranger at this game, if that was no
    /// earlier than `since_ms`.
    pub async fn room_paired_since(
        &self,
        player_id: &str,
        game: &str,
        since_ms: i64,
    ) -> Result<Option<RoomCode>> {
        let text = "SELECT code FROM room_seats JOIN rooms ON rooms.id = room_seats.room_id
                    JOIN matches ON matches.id = rooms.match_id
                    WHERE player_id = $1 AND opponent = 'anyone' AND rooms.game = $2 AND started_at_ms >= $3
                    ORDER BY started_at_ms DESC LIMIT 1";
        Ok(read_codes(sql!(text, player_id, game, since_ms).fetch_all(&self.readers()).await?)?
            .pop())
    }

    /// Rooms whose round clock or break has run out, having had its whole time since the last outage.
    pub(crate) async fn overdue_rooms(
        &self,
        now_ms: i64,
        awake_since_ms: i64,
    ) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM rooms WHERE deadline_ms <= $1 AND clock_ms <= $2 AND is_paused = 0
                    UNION ALL SELECT code FROM rooms WHERE next_at_ms <= $1 AND $3 <= $2 AND is_paused = 0";
        let awake_ms = now_ms - awake_since_ms;
        read_codes(sql!(text, now_ms, awake_ms, SET_BREAK_MS).fetch_all(&self.readers()).await?)
    }

    /// Every room that has not been used since then, even one that waits for its players.
    pub async fn all_rooms_idle_since(&self, time_ms: i64) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM rooms WHERE active_at_ms <= $1";
        read_codes(sql!(text, time_ms).fetch_all(&self.readers()).await?)
    }

    /// Scans the table: an index on the time of activity would cost every move more than it saves.
    /// It leaves out the rooms that wait for their players, because a person has moved in their match.
    pub(crate) async fn rooms_idle_since(&self, time_ms: i64) -> Result<Vec<RoomCode>> {
        let text = r#"SELECT code FROM rooms WHERE active_at_ms <= $1 AND (deadline_ms IS NOT NULL OR NOT EXISTS (
                        SELECT 1 FROM matches JOIN match_seats ON match_seats.match_id = matches.id
                        JOIN players ON players.id = player_id JOIN match_log ON match_log.match_id = matches.id
                        WHERE matches.id = rooms.match_id AND ended_at_ms IS NULL AND status <> 'built_in'
                            AND entry LIKE '{"move":[' || CAST(seat AS TEXT) || ',%'))"#;
        read_codes(sql!(text, time_ms).fetch_all(&self.readers()).await?)
    }
}
