"""What each player has earned on each day of a season, and their totals."""

from collections.abc import Sequence
from typing import NamedTuple

from data import rows
from data._seasons import Season
from data.database import Reader, Transaction
from data.standings import _INSERT, _REPLACE, Board, Period

TOTALS = Board(Period.ALL_TIME)


class DayScore(NamedTuple):
    player_id: int
    result: int
    score: int | None


async def results(db: Reader, season: Season, slug: str, day: int) -> dict[int, int]:
    """The server's leaderboard of a day, by player."""
    sql = "SELECT player_id, score FROM standings WHERE scope = ? AND period = 'day' AND slug = ? AND slot = ?"
    return {row[0]: row[1] for row in await db.fetch(sql, season.guild_id, slug, day)}


async def of_day(db: Reader, season: Season, day: int) -> Sequence[Sequence[int]]:
    """Rows as `DayScore` has them. There can be too many to convert at once."""
    sql = f"SELECT {rows.columns(DayScore)} FROM season_scores WHERE season_id = ? AND day = ?"
    return await db.fetch(sql, season.id, day)


async def of_player(db: Reader, season: Season, player_id: int) -> dict[int, int]:
    """By day."""
    sql = "SELECT day, score FROM season_scores WHERE player_id = ? AND season_id = ? AND score IS NOT NULL"
    return {row[0]: row[1] for row in await db.fetch(sql, player_id, season.id)}


async def put(tx: Transaction, season: Season, day: int, scores: Sequence[DayScore]) -> None:
    """Store some players' scores of a day, and add up their best days again."""
    await tx.execute_many(
        "INSERT INTO season_scores (player_id, season_id, day, result, score) "
        "SELECT id, ?, ?, ?, ? FROM players WHERE id = ? AND erasing = 0 "
        "ON CONFLICT (player_id, season_id, day) DO UPDATE SET result = excluded.result, score = excluded.score",
        [(season.id, day, each.result, each.score, each.player_id) for each in scores],
    )
    await tx.execute_many(
        "DELETE FROM standings WHERE player_id = ? AND period = ? AND slug = ? AND slot = ? AND scope = ?",
        [(each.player_id, *TOTALS, season.scope) for each in scores if each.score is None],
    )
    await tx.execute(
        f"{_INSERT} SELECT player_id, 'all', '', 0, ?, SUM(score) FROM (SELECT player_id, score, "
        "ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY score DESC) AS nth FROM season_scores "
        f"WHERE player_id IN ({rows.marks(scores)}) AND season_id = ? AND score IS NOT NULL) AS days "
        f"WHERE nth <= ? GROUP BY player_id {_REPLACE}",
        *(season.scope, *(each.player_id for each in scores), season.id, season.best),
    )


async def seasons_of(db: Reader, player_id: int) -> list[int]:
    found = await db.fetch("SELECT DISTINCT season_id FROM season_scores WHERE player_id = ?", player_id)
    return [season_id for (season_id,) in found]


async def ask_for_recount(tx: Transaction, guild_id: int, days: Sequence[int]) -> None:
    await tx.execute_many(
        "INSERT INTO season_recounts (season_id, day, marks) "
        "SELECT id, ?, 1 FROM seasons WHERE guild_id = ? AND first_day <= ? AND last_day >= ? "
        "ON CONFLICT (season_id, day) DO UPDATE SET marks = season_recounts.marks + 1",
        [(day, guild_id, day, day) for day in days],
    )


async def recounts(db: Reader, season: Season) -> list[tuple[int, int]]:
    """Each day, with its marks."""
    found = await db.fetch("SELECT day, marks FROM season_recounts WHERE season_id = ? ORDER BY day", season.id)
    return [(day, marks) for day, marks in found]


async def recounted(tx: Transaction, season: Season, days: Sequence[tuple[int, int]]) -> None:
    sql = "DELETE FROM season_recounts WHERE season_id = ? AND day = ? AND marks = ?"
    await tx.execute_many(sql, [(season.id, *each) for each in days])
