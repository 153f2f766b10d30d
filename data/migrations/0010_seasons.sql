-- A server's day boards hold a member's results from `since` on, so that a newcomer changes no closed day.
ALTER TABLE members ADD COLUMN since INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN nickname TEXT;
-- Whether members may take the ping role themselves.
ALTER TABLE servers ADD COLUMN role_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN opened INTEGER NOT NULL DEFAULT 1;
ALTER TABLE challenges ADD COLUMN guild_id BIGINT;

-- What a server featured up to a day, since the row before. Later days follow `servers`. NULL is the rotation.
CREATE TABLE featured (
    guild_id BIGINT NOT NULL,
    last_day INTEGER NOT NULL,
    slug TEXT,
    PRIMARY KEY (guild_id, last_day)
) WITHOUT ROWID;

-- Each server's latest daily post, and the counts that it shows.
CREATE TABLE daily_posts (
    guild_id BIGINT PRIMARY KEY,
    day INTEGER NOT NULL,
    previous_day INTEGER NOT NULL, -- of the post before it
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    slug TEXT NOT NULL,
    winning_score BIGINT NOT NULL, -- a higher one is a win
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    edit_after DOUBLE PRECISION NOT NULL
) WITHOUT ROWID;

-- A season's totals are in `standings`, under the negative of its id as their scope.
CREATE TABLE seasons (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    best INTEGER NOT NULL,
    slug TEXT,
    role_id BIGINT,
    repeats INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    cut_short INTEGER NOT NULL,
    closed_days INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    counted_day INTEGER NOT NULL,
    counted_slug TEXT NOT NULL,
    counted_sum BIGINT NOT NULL,
    count_after DOUBLE PRECISION NOT NULL,
    role_due INTEGER NOT NULL,
    role_problem TEXT
);
CREATE INDEX seasons_by_guild ON seasons (guild_id, first_day);
CREATE INDEX seasons_open ON seasons (first_day) WHERE ended = 0;
CREATE INDEX seasons_to_crown ON seasons (role_due) WHERE role_due > 0;

-- `result` is the day's leaderboard score that earned `score`, which is NULL while an admin has struck it.
CREATE TABLE season_scores (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    season_id BIGINT NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    day INTEGER NOT NULL,
    result BIGINT NOT NULL,
    score BIGINT,
    PRIMARY KEY (player_id, season_id, day)
) WITHOUT ROWID;
CREATE INDEX season_scores_by_day ON season_scores (season_id, day);

-- Days that an admin's void or exclusion has touched. `marks` counts those, so that none is lost during a recount.
CREATE TABLE season_recounts (
    season_id BIGINT NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    day INTEGER NOT NULL,
    marks INTEGER NOT NULL,
    PRIMARY KEY (season_id, day)
) WITHOUT ROWID;

-- The hall of fame. A place stays as it is when somebody above deletes their data.
CREATE TABLE season_places (
    season_id BIGINT NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (season_id, player_id)
) WITHOUT ROWID;
CREATE INDEX season_places_by_player ON season_places (player_id);

-- Whom the bot has given a winner's role. It takes a role from nobody else.
CREATE TABLE crowns (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, guild_id, role_id)
) WITHOUT ROWID;
CREATE INDEX crowns_by_guild ON crowns (guild_id);

-- Messages that are owed, each written with the change that it tells of. One with no `send_after` waits for its player.
CREATE TABLE notices (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    player_id BIGINT,
    made_at DOUBLE PRECISION NOT NULL,
    send_after DOUBLE PRECISION,
    sending_since DOUBLE PRECISION
);
CREATE INDEX notices_by_player ON notices (player_id);
CREATE INDEX notices_due ON notices (send_after) WHERE send_after IS NOT NULL;

CREATE TABLE reminders (
    player_id BIGINT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    hour INTEGER NOT NULL,
    guild_id BIGINT,
    last_day INTEGER NOT NULL,
    unanswered INTEGER NOT NULL,
    stopped TEXT
) WITHOUT ROWID;
CREATE INDEX reminders_due ON reminders (hour, last_day) WHERE stopped IS NULL;

-- The badges that a player has been told of. Which they have is worked out from their results.
CREATE TABLE badges (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    badge TEXT NOT NULL,
    PRIMARY KEY (player_id, badge)
) WITHOUT ROWID;
