-- Time at the game: the pauses between its actions, without those of over five minutes.
ALTER TABLE games ADD COLUMN seconds DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE games SET seconds = (
    SELECT COALESCE(SUM(a.played_at - COALESCE(b.played_at, games.started_at)), 0)
    FROM actions AS a LEFT JOIN actions AS b ON b.game_id = a.game_id AND b.version = a.version - 1
    WHERE a.game_id = games.id AND a.played_at - COALESCE(b.played_at, games.started_at) BETWEEN 0 AND 300
) WHERE version > 0;

-- Whether other members are kept from the moves of their dailies, races and challenges.
ALTER TABLE players ADD COLUMN hide_lines INTEGER NOT NULL DEFAULT 0;

-- A new game is chosen among the latest of these.
ALTER TABLE graded_deals ADD COLUMN added_at DOUBLE PRECISION NOT NULL DEFAULT 0;
CREATE INDEX graded_deals_in_order ON graded_deals (slug, level, added_at);

-- Each of these holds all that its queries read, since a row of `games` is wide with its cards.
DROP INDEX games_in_order;
CREATE INDEX games_in_order ON games (owner_id, id, slug, mode, event_id, status, won_in);
DROP INDEX games_by_owner;
CREATE INDEX games_by_owner ON games (owner_id, deal_key, id);
CREATE INDEX games_by_deal ON games (deal_key, mode, event_id) WHERE mode <> 'casual';
CREATE INDEX games_by_number ON games (owner_id, slug, number) WHERE number IS NOT NULL;
CREATE INDEX games_open ON games (owner_id, updated_at, id, listed_until, mode, event_id, moves, won_in, status)
    WHERE status = 'open';
CREATE INDEX games_ended ON games (owner_id, updated_at, id, status, won_in, moves, practice, mode, event_id)
    WHERE status <> 'open' OR won_in IS NOT NULL;
CREATE INDEX games_tallied ON games (owner_id, slug, (CASE WHEN status = 'won' OR won_in IS NOT NULL THEN NULL ELSE home END),
    home, status, won_in, moves, practice, mode, event_id, level, par, helped, repeated, on_trust)
    WHERE status <> 'open' OR won_in IS NOT NULL;
CREATE INDEX games_won ON games (owner_id, slug, (COALESCE(won_in, moves)), id, status, won_in, moves, practice, mode,
    event_id, level, par, helped, repeated, on_trust) WHERE status = 'won' OR won_in IS NOT NULL;
CREATE INDEX games_unaided ON games (owner_id, helped, repeated, practice, on_trust, slug, status, won_in, mode)
    WHERE (status = 'won' OR won_in IS NOT NULL) AND helped = 0 AND repeated = 0 AND practice = 0 AND on_trust = 0
    AND mode <> 'coop';
CREATE INDEX games_reviewed ON games (owner_id, updated_at, id, accuracy) WHERE accuracy IS NOT NULL;
CREATE INDEX games_attempts ON games (owner_id, mode, event_id, id, status, slug, home, moves)
    WHERE mode = 'challenge';
DROP INDEX racers_by_player;
CREATE INDEX racers_by_player ON racers (player_id, race_id, moved, home, place, game_id);
DROP INDEX seats_by_player;
CREATE INDEX seats_by_player ON seats (player_id, game_id);
CREATE INDEX coops_under_way ON coops (game_id) WHERE expires_at IS NOT NULL;
