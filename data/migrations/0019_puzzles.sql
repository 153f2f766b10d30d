-- Puzzles that this installation made. One with a day is among that day's three, and secret until it closes.
CREATE TABLE made_puzzles (
    id TEXT PRIMARY KEY,
    slug TEXT NOT NULL,
    rating INTEGER NOT NULL,
    themes TEXT NOT NULL,
    length INTEGER NOT NULL,
    record TEXT NOT NULL,
    day INTEGER,
    slot INTEGER
);
CREATE UNIQUE INDEX made_puzzles_of_days ON made_puzzles (day, slot) WHERE day IS NOT NULL;

-- A puzzle's rating, once first tries have moved it from where it started.
CREATE TABLE puzzle_ratings (
    puzzle_id TEXT PRIMARY KEY,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL
) WITHOUT ROWID;

-- A player's rating, and the game and theme of their run.
CREATE TABLE solvers (
    player_id BIGINT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    slug TEXT,
    theme TEXT
) WITHOUT ROWID;

-- The first game that a player had of a puzzle. Its log holds all their tries.
CREATE TABLE puzzle_attempts (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    puzzle_id TEXT NOT NULL,
    game_id BIGINT NOT NULL,
    themes TEXT NOT NULL,
    day INTEGER,
    slot INTEGER,
    tries INTEGER NOT NULL,
    solved INTEGER,
    rating INTEGER,
    rating_change INTEGER,
    rated_at DOUBLE PRECISION,
    PRIMARY KEY (player_id, puzzle_id)
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_of_days ON puzzle_attempts (player_id, day) WHERE day IS NOT NULL;
CREATE INDEX puzzle_attempts_rated ON puzzle_attempts (player_id, rated_at) WHERE rated_at IS NOT NULL;
