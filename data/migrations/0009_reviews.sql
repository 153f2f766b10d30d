-- From 0 to 1, once its owner has had the finished game reviewed.
ALTER TABLE games ADD COLUMN accuracy DOUBLE PRECISION;

-- A casual game that starts at a mistake of the game that its `event_id` names.
CREATE TABLE retries (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    move INTEGER NOT NULL, -- how many moves came before the mistake
    played TEXT NOT NULL,
    better TEXT NOT NULL -- each move that starts the coach's plan
) WITHOUT ROWID;
