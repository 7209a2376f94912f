ALTER TABLE players ADD COLUMN moderator BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN muted BIGINT NOT NULL DEFAULT 0; -- until then, in Unix milliseconds
CREATE INDEX guests_by_name ON players (name) WHERE kind = 'guest';

-- What a name can be mistaken for. Older accounts may share one.
CREATE TABLE likenesses (
    likeness TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (likeness, player_id)
) /* clustered */;
CREATE INDEX likenesses_by_player ON likenesses (player_id);

CREATE TABLE invitations (
    token_hash TEXT PRIMARY KEY,
    places BIGINT NOT NULL, -- the accounts that it can still make
    expires BIGINT NOT NULL
) /* clustered */;

CREATE TABLE blocks (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    blocked_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
) /* clustered */;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    reporter BIGINT NOT NULL, -- outlives a deleted player
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    table_id TEXT,
    text TEXT NOT NULL,
    created BIGINT NOT NULL,
    settled BIGINT
);
CREATE INDEX reports_by_age ON reports (settled, created);
CREATE INDEX reports_by_reporter ON reports (reporter, created);
CREATE INDEX reports_by_player ON reports (player_id);

-- What moderators and the host have done. It keeps names as they were.
CREATE TABLE acts (
    id BIGINT PRIMARY KEY,
    moderator TEXT, -- null for the host's command line
    act TEXT NOT NULL,
    target TEXT NOT NULL,
    detail TEXT NOT NULL,
    reason TEXT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX acts_by_age ON acts (created);

-- Rated games whose loss was given back, so that none is given back twice.
CREATE TABLE refunds (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    cheat BIGINT NOT NULL,
    PRIMARY KEY (player_id, table_id, cheat)
) /* clustered */;

-- The site's certificates, its accounts with authorities, and its latest orders.
CREATE TABLE papers (
    name TEXT PRIMARY KEY,
    content TEXT NOT NULL
);
