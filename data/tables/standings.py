"""Leaderboards: one score a player on each board, in each scope."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from data.database import Reader, Transaction
from data.tables.games import UNAIDED_WIN

GLOBAL = 0
ALL_GAMES = ""
EARLIER_MONTHS = -1  # the slot of what a member earned before they came, which counts for all time alone


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL_TIME = "all"
    STREAK = "streak"
    UNAIDED = "unaided"
    RATING = "rating"


class LeaderboardKey(NamedTuple):
    period: Period
    slug: str = ALL_GAMES
    slot: int = 0  # the first day of the period, where it has one


class Entry(NamedTuple):
    player_id: int
    name: str
    global_name: int
    score: int
    unfinished: int  # on a day's board: the ranked attempt has not ended


_ON_BOARD = "scope = ? AND period = ? AND slug = ? AND slot = ?"
INSERT_SCORES = "INSERT INTO standings (player_id, period, slug, slot, scope, score)"
OR_REPLACE = (
    "ON CONFLICT (player_id, period, slug, slot, scope) DO UPDATE SET score = excluded.score "
    "WHERE standings.score <> excluded.score"
)


async def put(tx: Transaction, player_id: int, scores: Iterable[tuple[int, LeaderboardKey, int]]) -> None:
    """Set scores, each given as (scope, board, score)."""
    values = [(player_id, *board, scope, score) for scope, board, score in scores]
    await tx.execute_many(f"{INSERT_SCORES} VALUES (?, ?, ?, ?, ?, ?) {OR_REPLACE}", values)


async def total_months(tx: Transaction, player_id: int) -> None:
    """Set the all-time scores, which are the sums of the monthly ones."""
    await tx.execute(
        f"{INSERT_SCORES} SELECT player_id, 'all', slug, 0, scope, SUM(score) FROM standings "
        f"WHERE player_id = ? AND period = 'month' GROUP BY player_id, slug, scope {OR_REPLACE}",
        player_id,
    )


async def replace(tx: Transaction, player_id: int, scope: int, scores: Mapping[LeaderboardKey, int]) -> None:
    """Set all of a player's scores in a scope. Only what differs is written, which after a void is little."""
    # `+ 0` keeps SQLite on the primary key; the other index would walk the whole scope.
    sql = "SELECT period, slug, slot, score FROM standings WHERE player_id = ? AND scope + 0 = ?"
    stored = {LeaderboardKey(*row[:3]): row[3] for row in await tx.fetch(sql, player_id, scope)}
    await remove(tx, player_id, [(scope, board) for board in stored.keys() - scores.keys()])
    await put(tx, player_id, [(scope, board, score) for board, score in scores.items() if stored.get(board) != score])


async def clear_period(tx: Transaction, player_id: int, period: Period) -> None:
    """In every scope but the seasons'."""
    await tx.execute("DELETE FROM standings WHERE player_id = ? AND period = ? AND scope + 0 >= 0", player_id, period)


async def remove(tx: Transaction, player_id: int, boards: Iterable[tuple[int, LeaderboardKey]]) -> None:
    sql = f"DELETE FROM standings WHERE player_id = ? AND {_ON_BOARD}"
    await tx.execute_many(sql, [(player_id, scope, *board) for scope, board in boards])


async def scopes(db: Reader, player_id: int) -> list[int]:
    """Where a player is ranked: globally, and in each server of theirs that has not excluded them."""
    rows = await db.fetch(
        "SELECT guild_id FROM members WHERE player_id = ? EXCEPT SELECT guild_id FROM exclusions WHERE player_id = ?",
        player_id,
        player_id,
    )
    return [GLOBAL, *(guild_id for (guild_id,) in rows)]


async def unaided_wins(db: Reader, player_id: int, scopes: Iterable[int]) -> dict[int, Counter[str]]:
    """In each scope, by game. They are counted once, and each scope's voided ones are taken off."""
    sql = f"SELECT slug, COUNT(*) FROM games WHERE owner_id = ? AND {UNAIDED_WIN} GROUP BY slug"
    wins = Counter({row[0]: row[1] for row in await db.fetch(sql, player_id)})
    voided = await db.fetch(
        "SELECT guild_id, slug FROM voids JOIN daily_results USING (player_id, day, slug) WHERE player_id = ? "
        f"AND EXISTS (SELECT 1 FROM games WHERE id = game_id AND {UNAIDED_WIN})",
        player_id,
    )
    return {scope: wins - Counter(slug for guild_id, slug in voided if guild_id == scope) for scope in scopes}


async def count_above(db: Reader, scope: int, board: LeaderboardKey, score: int) -> int:
    rows = await db.fetch(f"SELECT COUNT(*) FROM standings WHERE {_ON_BOARD} AND score > ?", scope, *board, score)
    return int(rows[0][0])


async def count_up_to(db: Reader, scope: int, board: LeaderboardKey, score: int) -> int:
    rows = await db.fetch(f"SELECT COUNT(*) FROM standings WHERE {_ON_BOARD} AND score <= ?", scope, *board, score)
    return int(rows[0][0])


async def page(
    db: Reader, scope: int, board: LeaderboardKey, offset: int, limit: int, *, from_end: bool = False
) -> list[Entry]:
    """Best first. With `from_end`, the offset counts from the bottom, which is nearer for a late page."""
    order = "score, player_id DESC" if from_end else "score DESC, player_id"
    return await _entries(db, f"WHERE {_ON_BOARD} ORDER BY {order} LIMIT ? OFFSET ?", scope, *board, limit, offset)


async def entry_of(db: Reader, scope: int, board: LeaderboardKey, player_id: int) -> Entry | None:
    return next(iter(await _entries(db, f"WHERE {_ON_BOARD} AND player_id = ?", scope, *board, player_id)), None)


async def _entries(db: Reader, chosen: str, *values: int | str) -> list[Entry]:
    # The rows are chosen first, so that skipped ones are never joined.
    rows = await db.fetch(
        "SELECT s.player_id, COALESCE(m.nickname, p.name), p.global_name, s.score, 1 - COALESCE(r.final, 1) "
        f"FROM (SELECT player_id, period, slug, slot, scope, score FROM standings {chosen}) AS s "
        "JOIN players AS p ON p.id = s.player_id LEFT JOIN members AS m ON m.player_id = p.id "
        "AND m.guild_id = COALESCE((SELECT guild_id FROM seasons WHERE id = -s.scope), s.scope) "
        "LEFT JOIN daily_results AS r "
        "ON s.period = 'day' AND r.player_id = s.player_id AND r.day = s.slot AND r.slug = s.slug "
        "ORDER BY s.score DESC, s.player_id",
        *values,
    )
    return [Entry(*row) for row in rows]
