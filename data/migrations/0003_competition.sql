-- A day is the number of UTC days since 1970-01-01.

CREATE TABLE daily_deals (
    day INTEGER NOT NULL,
    slug TEXT NOT NULL,
    level TEXT NOT NULL,
    deal TEXT NOT NULL,
    solution TEXT NOT NULL,
    PRIMARY KEY (day, slug)
);

-- The one ranked attempt. Its score stands as of `version` of the game, which may have gone on as practice.
CREATE TABLE daily_results (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER NOT NULL,
    slug TEXT NOT NULL,
    game_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    home INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    final INTEGER NOT NULL,
    PRIMARY KEY (player_id, day, slug)
) WITHOUT ROWID;

-- Keyed hashes that stop a deletion from buying a second ranked attempt. They go when the day closes.
CREATE TABLE spent_attempts (
    token TEXT PRIMARY KEY,
    day INTEGER NOT NULL
) WITHOUT ROWID;

-- Every leaderboard, kept ready so that a page is a walk along one index. Scope is a guild id, or 0 for global.
CREATE TABLE standings (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    period TEXT NOT NULL,
    slug TEXT NOT NULL,
    slot INTEGER NOT NULL,
    scope BIGINT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (player_id, period, slug, slot, scope)
) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (scope, period, slug, slot, score DESC, player_id);
CREATE INDEX standings_streaks ON standings (slot) WHERE period = 'streak';

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    slug TEXT,
    hour INTEGER NOT NULL,
    role_id BIGINT,
    enabled INTEGER NOT NULL,
    problem TEXT,
    posted_day INTEGER NOT NULL,
    sending_since DOUBLE PRECISION
) WITHOUT ROWID;

CREATE TABLE server_days (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

CREATE TABLE exclusions (
    player_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE voids (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    slug TEXT NOT NULL,
    PRIMARY KEY (player_id, guild_id, day, slug)
) WITHOUT ROWID;

CREATE TABLE moderation_log (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    admin_id BIGINT,
    player_id BIGINT,
    deed TEXT NOT NULL,
    reason TEXT NOT NULL,
    logged_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX moderation_log_by_guild ON moderation_log (guild_id, id);
