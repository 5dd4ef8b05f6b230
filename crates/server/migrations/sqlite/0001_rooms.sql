-- Times are milliseconds since 1970. Flags are 0 or 1, and JSON is text.

CREATE TABLE players (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_chosen   INTEGER NOT NULL,
    guest         INTEGER NOT NULL,
    created_at_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE logins (
    token_hash    TEXT PRIMARY KEY,
    player_id     TEXT NOT NULL REFERENCES players (id),
    created_at_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE rooms (
    id           TEXT PRIMARY KEY,
    code         TEXT NOT NULL UNIQUE,
    revision     INTEGER NOT NULL,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL,
    opponent     TEXT NOT NULL,
    clock_ms     INTEGER,
    draws        INTEGER NOT NULL,
    -- Set while one player waits here for a stranger.
    waiter_id    TEXT REFERENCES players (id),
    -- Set while the next stranger who asks for this game and options is to be seated here.
    queue        TEXT,
    match_id     TEXT,
    -- Set while a round clock runs.
    deadline_ms  INTEGER,
    active_at_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX rooms_by_waiter ON rooms (waiter_id, game) WHERE waiter_id IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_queue ON rooms (queue) WHERE queue IS NOT NULL;
CREATE INDEX rooms_by_deadline ON rooms (deadline_ms) WHERE deadline_ms IS NOT NULL;

CREATE TABLE room_seats (
    room_id   TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    wins      INTEGER NOT NULL,
    has_left  INTEGER NOT NULL,
    rematch   TEXT,
    PRIMARY KEY (room_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX room_seats_by_player ON room_seats (player_id);

-- A match outlives its room, so room_id is no foreign key.
CREATE TABLE matches (
    id            TEXT PRIMARY KEY,
    room_id       TEXT NOT NULL,
    game          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    options       TEXT NOT NULL,
    seed          TEXT NOT NULL,
    started_at_ms INTEGER NOT NULL,
    ended_at_ms   INTEGER,
    winner        INTEGER,
    reason        TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE match_seats (
    match_id  TEXT NOT NULL REFERENCES matches (id),
    seat      INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE match_log (
    match_id TEXT NOT NULL REFERENCES matches (id),
    sequence INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (match_id, sequence)
) STRICT, WITHOUT ROWID;
