-- Ways in to the table: a link, which is used once; the session that it becomes; or a session inside Discord.
-- Only a hash of the secret is kept.
CREATE TABLE sign_ins (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
) WITHOUT ROWID;
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);
CREATE INDEX sign_ins_by_guild ON sign_ins (guild_id);
CREATE INDEX sign_ins_expiring ON sign_ins (expires_at);

-- The number that a page gave to the request that last changed the game, so that it can ask again after a lost answer.
ALTER TABLE games ADD COLUMN receipt BIGINT;

ALTER TABLE players ADD COLUMN run_shortcut INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN chat_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN at_table INTEGER NOT NULL DEFAULT 0;
