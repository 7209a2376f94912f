CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    owner BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    version BIGINT NOT NULL, -- settles races between writers
    name TEXT NOT NULL,
    visibility TEXT NOT NULL,
    chapters BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    body TEXT NOT NULL -- the whole study; the columns above index it
);
CREATE INDEX studies_by_owner ON studies (owner);
CREATE INDEX public_studies ON studies (updated) WHERE visibility = 'public';

CREATE TABLE study_editors (
    study_id TEXT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (study_id, player_id)
) /* clustered */;
CREATE INDEX studies_by_editor ON study_editors (player_id);

-- Where the owner last was. It changes at every step, so it lies apart from the study.
CREATE TABLE study_places (
    study_id TEXT PRIMARY KEY REFERENCES studies (id) ON DELETE CASCADE,
    place TEXT NOT NULL,
    updated BIGINT NOT NULL
);
