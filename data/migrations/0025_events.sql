-- A race is on one deal, or is an arena of puzzles: a short one that its host starts, or a scheduled event.
-- An event's `started_at` is set from the first, and is its `deadline` until it starts.
ALTER TABLE races ADD COLUMN kind TEXT NOT NULL DEFAULT 'deal';
ALTER TABLE races ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE races ADD COLUMN team_list TEXT NOT NULL DEFAULT '[]';
ALTER TABLE races ADD COLUMN best INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN weekly INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN points_told BIGINT NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN slipped INTEGER NOT NULL DEFAULT 0;
CREATE INDEX events_of_servers ON races (guild_id, started_at) WHERE kind = 'event';

-- In an arena, `game_id` is the racer's latest puzzle. `ping_id` is the notice that tells them of the start.
ALTER TABLE racers ADD COLUMN team INTEGER;
ALTER TABLE racers ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN ping_id BIGINT;
ALTER TABLE racers ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN solved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN run INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN rung INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN passes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN gained INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN earned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN seconds DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN allowance DOUBLE PRECISION NOT NULL DEFAULT 0;

-- The scores that deleted players had in arenas that were over. They name nobody.
CREATE TABLE race_vacancies (
    id BIGINT PRIMARY KEY,
    race_id BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    points INTEGER NOT NULL,
    team INTEGER
);
CREATE INDEX race_vacancies_by_race ON race_vacancies (race_id);

CREATE INDEX mentions_by_channel ON mentions (channel_id);
