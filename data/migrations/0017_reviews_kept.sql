-- What the review of a finished game found, as JSON.
CREATE TABLE reviews (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    findings TEXT NOT NULL
);

-- From when the game may be reviewed in the background, once it has ended. NULL when that is done, or was given up.
ALTER TABLE games ADD COLUMN review_at DOUBLE PRECISION DEFAULT 0;
-- It names no column that changes with each move, so a turn costs no more.
CREATE INDEX games_to_review ON games (owner_id, id, review_at) WHERE status <> 'open' AND review_at IS NOT NULL;

-- Every finished game is now reviewed, these among them.
DROP TABLE stale_accuracies;
