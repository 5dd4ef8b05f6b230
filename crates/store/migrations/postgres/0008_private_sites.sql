-- The ways into a site that has no open sign-up.

-- Who an account is at an OpenID provider. No name or address from there is kept.
CREATE TABLE sign_ons (
    issuer    TEXT NOT NULL,
    subject   TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    PRIMARY KEY (issuer, subject),
    UNIQUE (player_id, issuer)
);

-- A used one stays until it expires, so that a repeat of the request that made it cannot bring it back.
CREATE TABLE invitations (
    token_hash    TEXT PRIMARY KEY,
    expires_at_ms BIGINT NOT NULL,
    is_used       BIGINT NOT NULL
);
