-- A mistake that its player has been set as an exercise. Each try is a game whose `event_id` is `game_id`.
CREATE TABLE exercises (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    move INTEGER NOT NULL, -- how many moves came before the mistake
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    played TEXT NOT NULL,
    good TEXT NOT NULL, -- the moves that are about as good as the coach's
    undecided TEXT NOT NULL, -- those that are not proved worse
    idle TEXT NOT NULL, -- and those that would only be taken back
    set_at DOUBLE PRECISION NOT NULL,
    due_at DOUBLE PRECISION, -- NULL once it has been answered well
    failures INTEGER NOT NULL,
    PRIMARY KEY (game_id, move)
) WITHOUT ROWID;
CREATE INDEX exercises_set ON exercises (player_id, set_at);
CREATE INDEX exercises_due ON exercises (player_id, due_at) WHERE due_at IS NOT NULL;
