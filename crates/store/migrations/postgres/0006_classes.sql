-- Classes: a party with a name, a roster, cards, further teachers, questions and assignments.

ALTER TABLE parties ADD COLUMN title TEXT;
-- Set for good once any member has had a card.
ALTER TABLE parties ADD COLUMN is_class BIGINT NOT NULL DEFAULT 0;
ALTER TABLE parties ADD COLUMN invitation_hash TEXT;
ALTER TABLE parties ADD COLUMN invitation_until_ms BIGINT;
-- Those who have asked to join.
ALTER TABLE parties ADD COLUMN applications TEXT NOT NULL DEFAULT '[]';

-- The name in `players` is this one, with a number after it if a classmate has the same.
ALTER TABLE party_members ADD COLUMN pupil_name TEXT;
ALTER TABLE party_members ADD COLUMN register_number TEXT;
-- The hash of the name that a list gave them.
ALTER TABLE party_members ADD COLUMN listed_as TEXT;
ALTER TABLE party_members ADD COLUMN card_hash TEXT;
CREATE UNIQUE INDEX party_members_by_card ON party_members (card_hash) WHERE card_hash IS NOT NULL;
ALTER TABLE party_members ADD COLUMN is_easier BIGINT NOT NULL DEFAULT 0;

ALTER TABLE party_rounds ADD COLUMN options TEXT NOT NULL DEFAULT 'null';
ALTER TABLE party_entrants ADD COLUMN is_easier BIGINT NOT NULL DEFAULT 0;
ALTER TABLE party_results ADD COLUMN question_set_id TEXT;

-- The hosts besides `parties.host_id`.
CREATE TABLE party_teachers (
    party_id    TEXT NOT NULL REFERENCES parties (id) ON DELETE CASCADE,
    player_id   TEXT NOT NULL REFERENCES players (id),
    added_at_ms BIGINT NOT NULL,
    PRIMARY KEY (party_id, player_id)
);
CREATE INDEX party_teachers_by_player ON party_teachers (player_id);

CREATE TABLE question_sets (
    party_id TEXT NOT NULL REFERENCES parties (id) ON DELETE CASCADE,
    id       TEXT NOT NULL,
    content  TEXT NOT NULL,
    PRIMARY KEY (party_id, id)
);

CREATE TABLE assignments (
    id                TEXT PRIMARY KEY,
    party_id          TEXT NOT NULL REFERENCES parties (id) ON DELETE CASCADE,
    game              TEXT NOT NULL,
    preset            TEXT NOT NULL,
    due_at_ms         BIGINT NOT NULL,
    most_attempts     BIGINT,
    goal              BIGINT,
    set_at_ms         BIGINT NOT NULL,
    question_set_id   TEXT,
    question_set_name TEXT,
    -- Set once the class has deleted that set: the set as it last was.
    deleted_set       TEXT
);
CREATE INDEX assignments_by_party ON assignments (party_id);

-- A row outlives its run or match, so that an attempt stays spent and its result is kept.
CREATE TABLE attempts (
    member_id     TEXT NOT NULL REFERENCES party_members (id) ON DELETE CASCADE,
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    replay_id     TEXT NOT NULL UNIQUE,
    -- The id that the request which started it was given.
    request_id    TEXT NOT NULL,
    preset        TEXT NOT NULL,
    room_code     TEXT,
    started_at_ms BIGINT NOT NULL,
    ended_at_ms   BIGINT,
    mark          TEXT,
    PRIMARY KEY (member_id, assignment_id, request_id)
);
CREATE INDEX attempts_by_assignment ON attempts (assignment_id);

-- How often a member has met and missed a question, or a key, which has an empty answer.
CREATE TABLE misses (
    member_id  TEXT NOT NULL REFERENCES party_members (id) ON DELETE CASCADE,
    subject    TEXT NOT NULL,
    answer     TEXT NOT NULL,
    asked      BIGINT NOT NULL,
    missed     BIGINT NOT NULL,
    last_at_ms BIGINT NOT NULL,
    PRIMARY KEY (member_id, subject, answer)
);
