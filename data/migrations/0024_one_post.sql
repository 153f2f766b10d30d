-- An hour is on the clock of its own row's zone, so those that were chosen in UTC stay as they are.
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE reminders ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
DROP INDEX reminders_due;
CREATE INDEX reminders_due ON reminders (hour, zone, last_day) WHERE stopped IS NULL;
ALTER TABLE players ADD COLUMN zone TEXT; -- without one, it is their server's

ALTER TABLE servers ADD COLUMN one_channel INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN share_thread INTEGER NOT NULL DEFAULT 0;

-- Every day's post is now kept, since a void or a deletion can correct any of them.
CREATE TABLE latest_posts AS SELECT guild_id, day, previous_day, channel_id, message_id, slug, edit_after FROM daily_posts;
DROP TABLE daily_posts;
CREATE TABLE daily_posts (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    previous_day INTEGER NOT NULL, -- of the post before it
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    slug TEXT NOT NULL,
    edit_after DOUBLE PRECISION NOT NULL,
    activity BIGINT NOT NULL, -- a checksum of the results behind it, as they last were
    shown TEXT NOT NULL, -- a digest of what it says
    stale INTEGER NOT NULL, -- counts the other changes that it has yet to follow
    settled INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO daily_posts
SELECT guild_id, day, previous_day, channel_id, message_id, slug, edit_after, 0, '', 1, 0 FROM latest_posts;
DROP TABLE latest_posts;
CREATE INDEX daily_posts_open ON daily_posts (day) WHERE settled = 0 OR stale > 0;
CREATE INDEX daily_posts_by_message ON daily_posts (message_id);
