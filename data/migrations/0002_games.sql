-- Times are Unix seconds. Flags are 0 or 1. Ids of our own come from bot.services.clock.new_id.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    autoplay INTEGER NOT NULL,
    four_colour INTEGER NOT NULL,
    text_board INTEGER NOT NULL,
    public_board INTEGER NOT NULL,
    global_name INTEGER NOT NULL,
    last_slug TEXT,
    last_level TEXT,
    current_game_id BIGINT
) WITHOUT ROWID;

-- Who has played in which server.
CREATE TABLE members (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX members_by_guild ON members (guild_id);

-- The deal and the actions are the game. The columns from `version` on are a summary, for lists and statistics.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    mode TEXT NOT NULL,
    event_id BIGINT,
    slug TEXT NOT NULL,
    level TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    deal TEXT NOT NULL,
    deal_key BIGINT NOT NULL,
    number BIGINT,
    par INTEGER,
    started_at DOUBLE PRECISION NOT NULL,
    listed_until DOUBLE PRECISION,
    version INTEGER NOT NULL,
    status TEXT NOT NULL,
    home INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    repeated INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    updated_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX games_by_owner ON games (owner_id, deal_key);
CREATE INDEX games_by_event ON games (event_id, mode, owner_id) WHERE event_id IS NOT NULL;

CREATE TABLE actions (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    kind TEXT NOT NULL,
    moves TEXT NOT NULL,
    automatic INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    home INTEGER NOT NULL,
    played_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;

-- Numbered deals that the worker added to the shipped bank.
CREATE TABLE graded_deals (
    slug TEXT NOT NULL,
    level TEXT NOT NULL,
    number BIGINT NOT NULL,
    par INTEGER NOT NULL,
    PRIMARY KEY (slug, level, number)
) WITHOUT ROWID;

-- Public messages that the bot keeps up to date: boards, scoreboards and challenges.
CREATE TABLE posts (
    topic TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    editable INTEGER NOT NULL,
    stale INTEGER NOT NULL,
    PRIMARY KEY (topic, subject_id)
) WITHOUT ROWID;
CREATE INDEX posts_to_redraw ON posts (stale) WHERE stale > 0;
