-- The rules that a player has won a lesson on, in whichever game.
CREATE TABLE lessons_learnt (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    step TEXT NOT NULL,
    PRIMARY KEY (player_id, step)
) WITHOUT ROWID;
