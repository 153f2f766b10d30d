"""What badges are earned by, and which a player has been told of."""

from typing import NamedTuple

from data.database import Reader, Transaction
from data.tables.games import DECIDED, UNAIDED_WIN, WON
from solitaire.games import GAMES


class Feats(NamedTuple):
    wins: int  # counted no further than was asked
    games_won: int  # different ones
    unaided: int
    under_par: int
    hard: int
    has_won_race: bool
    best_season_place: int | None


async def feats(db: Reader, player_id: int, most_wins: int, latest: int | None = None) -> Feats:
    """With `latest`, what a single game earns is looked for in only so many."""
    unaided = f"COUNT(CASE WHEN {UNAIDED_WIN} AND {{}} THEN 1 END)".format
    conditions = ("1 = 1", "COALESCE(won_in, moves) < par", "level = 'hard' AND par IS NOT NULL")
    own = f"FROM games WHERE owner_id = ? AND {DECIDED}"
    wins = f"{own} AND {WON}"
    among = f"{own} ORDER BY updated_at DESC LIMIT {latest}" if latest else wins
    slugs = ", ".join(f"('{slug}')" for slug in GAMES)
    (row,) = await db.fetch(
        f"WITH known (name) AS (VALUES {slugs}) SELECT (SELECT COUNT(*) FROM (SELECT 1 {wins} "
        "ORDER BY slug, COALESCE(won_in, moves) LIMIT ?) AS first_wins), "  # the order of the index that has no losses
        f"(SELECT COUNT(*) FROM known WHERE EXISTS (SELECT 1 {wins} AND slug = known.name)), "
        f"{', '.join(map(unaided, conditions))}, EXISTS (SELECT 1 FROM racers JOIN races ON races.id = race_id "
        "WHERE player_id = ? AND place = 1 AND racers.home > 0 AND moved = 1 AND contested = 1), "
        "(SELECT MIN(place) FROM season_places WHERE player_id = ?) FROM "
        f"(SELECT status, won_in, moves, mode, level, par, helped, repeated, practice, on_trust {among}) AS results",
        *(player_id, most_wins, player_id, player_id, player_id, player_id),
    )
    return Feats(*row)


async def days_played(db: Reader, player_id: int, latest: int | None = None) -> set[int]:
    """Those of so many ranked dailies."""
    sql = "SELECT day FROM daily_results WHERE player_id = ? AND moves > 0 ORDER BY day DESC LIMIT ?"
    return {day for (day,) in await db.fetch(sql, player_id, latest or 2**31)}


async def told(db: Reader, player_id: int) -> set[str]:
    return {badge for (badge,) in await db.fetch("SELECT badge FROM badges WHERE player_id = ?", player_id)}


async def tell(tx: Transaction, player_id: int, badge: str) -> bool:
    """Says whether it is news."""
    sql = "INSERT INTO badges (player_id, badge) SELECT id, ? FROM players WHERE id = ? ON CONFLICT DO NOTHING"
    return bool(await tx.execute(sql, badge, player_id))
