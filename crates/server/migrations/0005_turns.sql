-- A player's conditional moves, which no log may hold, since they are a secret.
CREATE TABLE plans (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    plan TEXT NOT NULL,
    PRIMARY KEY (table_id, seat)
) /* clustered */;
CREATE INDEX plans_by_player ON plans (player_id);

-- In site time.
CREATE TABLE holidays (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    begins BIGINT NOT NULL,
    ends BIGINT NOT NULL,
    PRIMARY KEY (player_id, begins)
) /* clustered */;

-- Chat that a player has yet to see. It is written with the log, so it refers to no player: one
-- who leaves at that moment must not fail a batch of moves.
CREATE TABLE unread (
    player_id BIGINT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    messages BIGINT NOT NULL,
    seq BIGINT NOT NULL, -- of the latest
    PRIMARY KEY (player_id, table_id)
) /* clustered */;
CREATE INDEX unread_by_table ON unread (table_id);

CREATE TABLE preferences (
    player_id BIGINT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    chosen TEXT NOT NULL
) /* clustered */;

-- A server renews this for everyone who has a page open on it.
CREATE TABLE online (
    player_id BIGINT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    lapses BIGINT NOT NULL -- Unix milliseconds
) /* clustered */;
