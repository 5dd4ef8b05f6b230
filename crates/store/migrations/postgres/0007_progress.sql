-- What a player has achieved alone: their bests, the runs that their devices dealt, and their certificates.

ALTER TABLE players ADD COLUMN avatar TEXT;

-- Stars are worked out from these. They outlast the runs that earned them.
CREATE TABLE bests (
    player_id TEXT NOT NULL REFERENCES players (id),
    game      TEXT NOT NULL,
    preset    TEXT NOT NULL,
    score     BIGINT NOT NULL,
    PRIMARY KEY (player_id, game, preset)
);
INSERT INTO bests (player_id, game, preset, score)
SELECT player_id, game, preset, MAX(score) FROM runs
WHERE ended_at_ms IS NOT NULL AND day IS NULL AND player_id NOT IN (SELECT id FROM party_members)
GROUP BY player_id, game, preset;

-- The server did not deal these, so they count for no board and have no replay.
CREATE TABLE device_runs (
    id          TEXT PRIMARY KEY,
    player_id   TEXT NOT NULL REFERENCES players (id),
    game        TEXT NOT NULL,
    preset      TEXT NOT NULL,
    score       BIGINT NOT NULL,
    figures     TEXT NOT NULL,
    ended_at_ms BIGINT NOT NULL
);
CREATE INDEX device_runs_by_player ON device_runs (player_id, ended_at_ms);

CREATE TABLE certificates (
    id         TEXT PRIMARY KEY,
    run_id     TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    made_at_ms BIGINT NOT NULL,
    UNIQUE (run_id, name)
);
