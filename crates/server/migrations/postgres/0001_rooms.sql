-- Times are milliseconds since 1970. Flags are 0 or 1, and JSON is text, as on SQLite.

CREATE TABLE players (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_chosen   BIGINT NOT NULL,
    guest         BIGINT NOT NULL,
    created_at_ms BIGINT NOT NULL
);

CREATE TABLE logins (
    token_hash    TEXT PRIMARY KEY,
    player_id     TEXT NOT NULL REFERENCES players (id),
    created_at_ms BIGINT NOT NULL
);

CREATE TABLE rooms (
    id           TEXT PRIMARY KEY,
    code         TEXT NOT NULL UNIQUE,
    revision     BIGINT NOT NULL,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL,
    opponent     TEXT NOT NULL,
    clock_ms     BIGINT,
    draws        BIGINT NOT NULL,
    -- Set while one player waits here for a stranger.
    waiter_id    TEXT REFERENCES players (id),
    -- Set while the next stranger who asks for this game and options is to be seated here.
    queue        TEXT,
    match_id     TEXT,
    -- Set while a round clock runs.
    deadline_ms  BIGINT,
    active_at_ms BIGINT NOT NULL
);
CREATE UNIQUE INDEX rooms_by_waiter ON rooms (waiter_id, game) WHERE waiter_id IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_queue ON rooms (queue) WHERE queue IS NOT NULL;
CREATE INDEX rooms_by_deadline ON rooms (deadline_ms) WHERE deadline_ms IS NOT NULL;

CREATE TABLE room_seats (
    room_id   TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seat      BIGINT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    wins      BIGINT NOT NULL,
    has_left  BIGINT NOT NULL,
    rematch   TEXT,
    PRIMARY KEY (room_id, seat)
);
CREATE INDEX room_seats_by_player ON room_seats (player_id);

-- A match outlives its room, so room_id is no foreign key.
CREATE TABLE matches (
    id            TEXT PRIMARY KEY,
    room_id       TEXT NOT NULL,
    game          TEXT NOT NULL,
    rules_version BIGINT NOT NULL,
    options       TEXT NOT NULL,
    seed          TEXT NOT NULL,
    started_at_ms BIGINT NOT NULL,
    ended_at_ms   BIGINT,
    winner        BIGINT,
    reason        TEXT
);

CREATE TABLE match_seats (
    match_id  TEXT NOT NULL REFERENCES matches (id),
    seat      BIGINT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    PRIMARY KEY (match_id, seat)
);

CREATE TABLE match_log (
    match_id TEXT NOT NULL REFERENCES matches (id),
    sequence BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (match_id, sequence)
);
