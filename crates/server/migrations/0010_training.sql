ALTER TABLE puzzle_ratings ADD COLUMN streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzle_ratings ADD COLUMN best_streak BIGINT NOT NULL DEFAULT 0;

-- Of the puzzles that have had a rated attempt.
CREATE TABLE puzzle_difficulties (
    puzzle TEXT PRIMARY KEY,
    difficulty DOUBLE PRECISION NOT NULL
) /* clustered */;

-- What the review of a game found in one player's moves.
CREATE TABLE reviews (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created BIGINT NOT NULL, -- the table's
    table_id TEXT NOT NULL,
    private BIGINT NOT NULL,
    review TEXT NOT NULL,
    PRIMARY KEY (player_id, created, table_id)
) /* clustered */;

ALTER TABLE tables ADD COLUMN counted BIGINT NOT NULL DEFAULT 0; -- by the explorer
CREATE INDEX tables_uncounted ON tables (ended) WHERE status = 'over' AND counted = 0;

-- How the games that reached a position went.
CREATE TABLE explored (
    position BIGINT PRIMARY KEY,
    games BIGINT NOT NULL,
    won_1 BIGINT NOT NULL, -- by the first seat
    won_2 BIGINT NOT NULL,
    won_3 BIGINT NOT NULL,
    latest TEXT NOT NULL -- tables, each with a comma after it, cut off at a fixed length
) /* clustered */;
