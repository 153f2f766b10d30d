-- `erasing` is set while a player's data is being deleted, a batch at a time.
ALTER TABLE players ADD COLUMN erasing INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_erasing ON players (id) WHERE erasing = 1;
ALTER TABLE players ADD COLUMN challenge_dms INTEGER NOT NULL DEFAULT 0;

-- Servers in which the bot's own user has been seen. `leaving` is set while one's data is being deleted.
CREATE TABLE guilds (
    id BIGINT PRIMARY KEY,
    leaving INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX ratings_by_guild ON ratings (guild_id);
CREATE INDEX exclusions_by_guild ON exclusions (guild_id);
CREATE INDEX voids_by_guild ON voids (guild_id);

-- How many came first, which stays true if one of them deletes their data.
ALTER TABLE races ADD COLUMN winners INTEGER;
UPDATE races SET winners = (SELECT COUNT(*) FROM racers WHERE race_id = races.id AND place = 1) WHERE state = 'finished';
CREATE INDEX races_closed ON races (deadline) WHERE state = 'closed';

-- Shared results and daily posts, kept so that a name can be taken out of them. `controls` is JSON.
CREATE TABLE mentions (
    message_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    text TEXT NOT NULL,
    controls TEXT NOT NULL,
    stale INTEGER NOT NULL
);
CREATE INDEX mentions_to_redraw ON mentions (stale) WHERE stale > 0;

-- One line of such a message, and what takes its place when the player deletes their data.
CREATE TABLE mentioned (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    message_id BIGINT NOT NULL REFERENCES mentions (message_id) ON DELETE CASCADE,
    line TEXT NOT NULL,
    anonymous TEXT NOT NULL,
    PRIMARY KEY (player_id, message_id, line)
) WITHOUT ROWID;
CREATE INDEX mentioned_by_message ON mentioned (message_id);
