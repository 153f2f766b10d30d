-- Proved deals with no number, each used for one race.
CREATE TABLE secret_deals (
    id BIGINT PRIMARY KEY,
    slug TEXT NOT NULL,
    level TEXT NOT NULL,
    deal TEXT NOT NULL,
    par INTEGER NOT NULL
);
CREATE INDEX secret_deals_by_game ON secret_deals (slug, level);

-- `deadline` is when a lobby expires or a running race ends.
CREATE TABLE races (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    slug TEXT NOT NULL,
    level TEXT NOT NULL,
    minutes INTEGER NOT NULL,
    state TEXT NOT NULL,
    deadline DOUBLE PRECISION NOT NULL,
    started_at DOUBLE PRECISION,
    rematch_id BIGINT
);
CREATE INDEX races_under_way ON races (deadline) WHERE state IN ('lobby', 'running');

-- The racer with the lowest seat is the host.
CREATE TABLE racers (
    race_id BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    game_id BIGINT,
    home INTEGER NOT NULL,
    done INTEGER NOT NULL,
    place INTEGER,
    rating_change INTEGER,
    PRIMARY KEY (race_id, player_id)
) WITHOUT ROWID;
CREATE INDEX racers_by_player ON racers (player_id);

CREATE TABLE ratings (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    races INTEGER NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;

-- A co-op game's host is its owner. `mover_id` is whose turn it is, or NULL when anyone may move.
CREATE TABLE coops (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    in_turns INTEGER NOT NULL,
    expires_at DOUBLE PRECISION,
    mover_id BIGINT,
    turn_until DOUBLE PRECISION,
    idle_turns INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX coops_expiring ON coops (expires_at) WHERE expires_at IS NOT NULL;

-- A seat outlives its player's leaving, for the credits. A vote holds for one version of the game.
CREATE TABLE seats (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    present INTEGER NOT NULL,
    vote TEXT,
    vote_version INTEGER,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id);

CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    invited_id BIGINT
);
CREATE INDEX challenges_by_game ON challenges (game_id);
CREATE INDEX challenges_by_invited ON challenges (invited_id) WHERE invited_id IS NOT NULL;
