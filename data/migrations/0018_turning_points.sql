-- What decided a game, as its ending tells it.
CREATE TABLE turning_points (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    version INTEGER NOT NULL, -- of the game: a closed daily can still be played on
    turn TEXT NOT NULL,
    move INTEGER NOT NULL,
    chance DOUBLE PRECISION NOT NULL,
    chance_after DOUBLE PRECISION NOT NULL
) WITHOUT ROWID;

-- Closed dailies whose turning point has been offered on a later one.
CREATE TABLE offered_dailies (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE
) WITHOUT ROWID;

-- The coach's whole plan, against which a wrong try is explained. Empty for a retry that began before this.
ALTER TABLE retries ADD COLUMN plan TEXT NOT NULL DEFAULT '';
-- `better` now has every move that is about as good. These are the ones not proved worse, and those to take back.
ALTER TABLE retries ADD COLUMN undecided TEXT NOT NULL DEFAULT '';
ALTER TABLE retries ADD COLUMN idle TEXT NOT NULL DEFAULT '';
