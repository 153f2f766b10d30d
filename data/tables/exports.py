"""What the exports read, each query a short walk along an index."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

from data import rows
from data.database import Reader
from data.tables.games import GameRow

_MEMBERS_AT_ONCE = 25


class ExportedResult(NamedTuple):
    day: int
    slug: str
    player_id: int
    name: str
    home: int
    moves: int
    final: int
    counted: int
    event: str = ""  # its name. `home` then counts puzzles solved, and `moves` their tries
    points: int = 0
    won: int = 0


async def members_after(db: Reader, guild_id: int, player_id: int) -> list[int]:
    sql = "SELECT player_id FROM members WHERE guild_id = ? AND player_id > ? ORDER BY player_id LIMIT ?"
    return [member for (member,) in await db.fetch(sql, guild_id, player_id, _MEMBERS_AT_ONCE)]


async def results_of(
    db: Reader, guild_id: int, members: Sequence[int], since: int
) -> AsyncIterator[list[ExportedResult]]:
    """At least one batch, so that a reader who rests between them does so among idle members too."""
    named = await db.fetch(
        "SELECT id, COALESCE(nickname, name), "
        "EXISTS (SELECT 1 FROM exclusions AS e WHERE e.player_id = id AND e.guild_id = m.guild_id) "
        f"FROM members AS m JOIN players ON id = player_id WHERE guild_id = ? AND player_id IN ({rows.marks(members)})",
        *(guild_id, *members),
    )
    names, excluded = {row[0]: row[1] for row in named}, {row[0] for row in named if row[2]}
    last_id, last_day, last_slug = 0, 0, ""
    while left := [member for member in names if member >= last_id]:
        found = await db.fetch(
            "SELECT player_id, day, slug, home, moves, final, EXISTS (SELECT 1 FROM voids AS v "
            "WHERE v.player_id = r.player_id AND v.guild_id = ? AND v.day = r.day AND v.slug = r.slug) "
            f"FROM daily_results AS r WHERE player_id IN ({rows.marks(left)}) AND day >= ? AND moves > 0 "
            "AND (player_id <> ? OR (day, slug) > (?, ?)) ORDER BY player_id, day, slug LIMIT ?",
            *(guild_id, *left, since, last_id, last_day, last_slug, rows.BATCH),
        )
        yield [
            ExportedResult(day, slug, who, names[who], home, moves, final, not (void or who in excluded))
            for who, day, slug, home, moves, final, void in found
        ]
        if len(found) < rows.BATCH:
            return
        last_id, last_day, last_slug = found[-1][:3]


async def timed_log(db: Reader, game: GameRow, player_id: int | None = None) -> AsyncIterator[list[tuple[Any, ...]]]:
    """A game's actions, or one player's among them: the kind, the moves, how many were automatic, and the time."""
    whose, values = (" AND player_id = ?", [player_id]) if player_id else ("", [])
    sql = (
        "SELECT kind, moves, automatic, played_at FROM actions "
        f"WHERE game_id = ? AND version > ? AND version <= ?{whose} ORDER BY version"
    )
    for start in range(0, game.version, rows.BATCH):
        found = await db.fetch(sql, game.id, start, min(start + rows.BATCH, game.version), *values)
        yield [tuple(row) for row in found]
