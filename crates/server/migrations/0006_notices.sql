-- Signs the site's pushes: PKCS #8, in base64url.
ALTER TABLE site ADD COLUMN push_key TEXT;

-- A browser that takes pushes. It ends with the session that made it.
CREATE TABLE subscriptions (
    id BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL,
    token_hash TEXT NOT NULL REFERENCES sessions (token_hash) ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    keys TEXT NOT NULL,
    origin TEXT, -- the site's HTTPS address, as that browser knows it
    kinds TEXT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX subscriptions_by_player ON subscriptions (player_id, id);
CREATE INDEX subscriptions_by_session ON subscriptions (token_hash);

-- Confirmed addresses.
CREATE TABLE mailboxes (
    player_id BIGINT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    address TEXT NOT NULL,
    address_key TEXT NOT NULL, -- the address without letter case
    kinds TEXT NOT NULL,
    secret TEXT NOT NULL UNIQUE, -- in the link that unsubscribes
    due BIGINT NOT NULL DEFAULT 0, -- the earliest that the next message may go
    tries BIGINT NOT NULL DEFAULT 0
) /* clustered */;
CREATE INDEX mailboxes_by_address ON mailboxes (address_key);

-- Messages with a link that confirms an address or resets a password.
CREATE TABLE letters (
    id BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    purpose TEXT NOT NULL, -- confirm or reset
    address TEXT NOT NULL,
    address_key TEXT NOT NULL,
    token_hash TEXT UNIQUE, -- made when the letter is sent
    created BIGINT NOT NULL,
    expires BIGINT NOT NULL, -- Unix milliseconds; 0 once it is void
    due BIGINT, -- null once it is sent
    tries BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX letters_by_player ON letters (player_id);
CREATE INDEX letters_by_address ON letters (address_key);
CREATE INDEX letters_by_due ON letters (due) WHERE due IS NOT NULL;

-- The outbox. Moves only add to it, and it refers to nothing, so it can neither block nor fail one.
CREATE TABLE notices (
    id BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL,
    subscription BIGINT, -- null for mail
    table_id TEXT NOT NULL,
    occasion TEXT NOT NULL,
    due BIGINT NOT NULL,
    tries BIGINT NOT NULL DEFAULT 0
) /* clustered */;
CREATE INDEX notices_by_player ON notices (player_id);
CREATE INDEX pushes_by_due ON notices (due) WHERE subscription IS NOT NULL;
CREATE INDEX mail_by_due ON notices (due, player_id) WHERE subscription IS NULL;
