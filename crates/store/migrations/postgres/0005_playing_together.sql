-- Circles and sets. A row of `room_seats` with a seat of 8 or more is a place on the room's waiting list.

ALTER TABLE rooms ADD COLUMN max_seats BIGINT NOT NULL DEFAULT 2;
UPDATE rooms SET max_seats = 1 WHERE game = 'snark';
ALTER TABLE rooms ADD COLUMN first_to BIGINT NOT NULL DEFAULT 1;
-- Who opened it, if it is a circle's.
ALTER TABLE rooms ADD COLUMN creator_id TEXT;
-- Set while the next match of a set is about to start by itself.
ALTER TABLE rooms ADD COLUMN next_at_ms BIGINT;
CREATE INDEX rooms_about_to_go_on ON rooms (next_at_ms) WHERE next_at_ms IS NOT NULL;
ALTER TABLE rooms ADD COLUMN is_paused BIGINT NOT NULL DEFAULT 0;

ALTER TABLE room_seats ADD COLUMN set_wins BIGINT NOT NULL DEFAULT 0;
-- For a bot, the request that seated it.
ALTER TABLE room_seats ADD COLUMN request_id TEXT;

INSERT INTO players (id, name, status, bot, created_at_ms, seen_at_ms) VALUES
    ('bot-easy-2', 'Easy Bot 2', 'built_in', 1, 0, 0),
    ('bot-easy-3', 'Easy Bot 3', 'built_in', 1, 0, 0),
    ('bot-easy-4', 'Easy Bot 4', 'built_in', 1, 0, 0),
    ('bot-easy-5', 'Easy Bot 5', 'built_in', 1, 0, 0),
    ('bot-easy-6', 'Easy Bot 6', 'built_in', 1, 0, 0),
    ('bot-easy-7', 'Easy Bot 7', 'built_in', 1, 0, 0),
    ('bot-medium-2', 'Medium Bot 2', 'built_in', 1, 0, 0),
    ('bot-medium-3', 'Medium Bot 3', 'built_in', 1, 0, 0),
    ('bot-medium-4', 'Medium Bot 4', 'built_in', 1, 0, 0),
    ('bot-medium-5', 'Medium Bot 5', 'built_in', 1, 0, 0),
    ('bot-medium-6', 'Medium Bot 6', 'built_in', 1, 0, 0),
    ('bot-medium-7', 'Medium Bot 7', 'built_in', 1, 0, 0);

-- Set if the match was a circle's. Those have a board of their own, and are no part of a player's record.
ALTER TABLE results ADD COLUMN circle_place BIGINT;

-- How far a run had got when its player last said.
ALTER TABLE runs ADD COLUMN live_input_count BIGINT NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN live_tick BIGINT NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN live_score BIGINT NOT NULL DEFAULT 0;

-- The inputs of a run that is being played, in the parts in which they came.
CREATE TABLE run_parts (
    run_id      TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    -- The run's inputs up to the end of this part.
    input_count BIGINT NOT NULL,
    -- JSON, without the brackets of the list.
    inputs      TEXT NOT NULL,
    PRIMARY KEY (run_id, input_count)
);

ALTER TABLE parties ADD COLUMN team_count BIGINT NOT NULL DEFAULT 0;
ALTER TABLE party_members ADD COLUMN team BIGINT;

-- Set while the round is paused.
ALTER TABLE party_rounds ADD COLUMN paused_at_ms BIGINT;
-- The length of the pauses that have ended.
ALTER TABLE party_rounds ADD COLUMN paused_ms BIGINT NOT NULL DEFAULT 0;
-- When an outage last renewed the time limit, moved on by the pauses since.
ALTER TABLE party_rounds ADD COLUMN renewed_at_ms BIGINT NOT NULL DEFAULT 0;
-- The bracket, if the round is a knockout.
ALTER TABLE party_rounds ADD COLUMN knockout TEXT;
