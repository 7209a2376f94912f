-- The language of a player's notices. It follows their browser until they choose one in the menu.
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE players ADD COLUMN language_chosen BIGINT NOT NULL DEFAULT 0;
