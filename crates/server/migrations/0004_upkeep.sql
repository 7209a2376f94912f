-- Names the site's cookie, since browsers do not keep cookies apart by port.
ALTER TABLE site ADD COLUMN tag TEXT;
-- Heartbeats for which site time stands, because some server cannot take moves.
ALTER TABLE site ADD COLUMN held BIGINT NOT NULL DEFAULT 0;
-- Counts the host's commands, which cannot signal a server on SQLite.
ALTER TABLE site ADD COLUMN commands BIGINT NOT NULL DEFAULT 0;

-- Finds a player's chat, also at tables that they have left.
CREATE INDEX chat_by_player ON log (substr(events, 1, 29)) WHERE substr(events, 1, 9) = '[{"said":';
