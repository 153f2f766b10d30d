"""Lists of a player's own games, and their tries at one deal."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from data.database import Reader, Value
from data.rows import columns, marks
from data.tables.games import WHOLE, WON, GameRow, ModeName

_MOST_TRIES = 100
# A retry of a mistake is an exercise, unless it was played to the end.
_OWN = f"owner_id = ? AND {WHOLE} AND mode <> 'coop' AND (mode <> 'casual' OR event_id IS NULL OR status <> 'open')"
_SEATED = "mode <> 'casual' AND mode = 'coop' AND EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = ?)"


class Result(StrEnum):
    WON = auto()
    LOST = auto()
    UNFINISHED = auto()


_RESULTS = {
    Result.WON: WON,
    Result.LOST: "status = 'resigned'",
    Result.UNFINISHED: "status = 'open' AND won_in IS NULL",
}


class Filter(NamedTuple):
    slug: str | None = None
    mode: ModeName | None = None
    result: Result | None = None


class Timed(NamedTuple):
    row: GameRow
    seconds: float


def _ids(player_id: int, wanted: Filter) -> tuple[str, list[Value]]:
    """A query for the ids of their own games, and of the co-op games that they have sat at."""
    # `|| ''` keeps SQLite on the index that is in order, and that holds every column of a filter.
    narrowed = (" AND slug || '' = ?" if wanted.slug else "") + (
        f" AND {_RESULTS[wanted.result]}" if wanted.result else ""
    )
    given: list[Value] = [player_id, wanted.slug] if wanted.slug else [player_id]
    own = f"SELECT id FROM games WHERE {_OWN}{narrowed}"
    seated = "SELECT game_id AS id FROM seats WHERE player_id = ?"
    if narrowed:
        seated += f" AND EXISTS (SELECT 1 FROM games WHERE id = game_id{narrowed})"
    if wanted.mode is ModeName.COOP:
        return seated, given
    if wanted.mode:
        return f"{own} AND mode || '' = ?", [*given, wanted.mode]
    return f"{own} UNION ALL {seated}", given * 2


async def count(db: Reader, player_id: int, wanted: Filter) -> int:
    sql, values = _ids(player_id, wanted)
    return int((await db.fetch(f"SELECT COUNT(*) FROM ({sql}) AS listed", *values))[0][0])


async def page(db: Reader, player_id: int, wanted: Filter, offset: int, limit: int, total: int) -> list[int]:
    """Latest first. It walks the index from whichever end is nearer."""
    sql, values = _ids(player_id, wanted)
    limit, order = max(0, min(limit, total - offset)), "DESC"
    if 2 * offset > total:
        offset, order = max(0, total - offset - limit), "ASC"
    found = await db.fetch(f"{sql} ORDER BY id {order} LIMIT ? OFFSET ?", *values, limit, offset)
    return sorted((game_id for (game_id,) in found), reverse=True)


async def find_all(db: Reader, game_ids: Sequence[int]) -> list[Timed]:
    """Latest first."""
    return await _timed(db, f"id IN ({marks(game_ids)})", *game_ids) if game_ids else []


async def tries(db: Reader, player_id: int, deal_key: int) -> list[Timed]:
    """The player's latest games with these cards, under whatever rules."""
    return await _timed(
        db,
        f"id IN (SELECT id FROM (SELECT id FROM games WHERE deal_key = ? AND {_OWN} "
        f"ORDER BY deal_key DESC, id DESC LIMIT {_MOST_TRIES}) AS own "
        f"UNION ALL SELECT id FROM games WHERE deal_key = ? AND {_SEATED})",
        *(deal_key, player_id) * 2,
    )


async def _timed(db: Reader, where: str, *values: Value) -> list[Timed]:
    found = await db.fetch(f"SELECT {columns(GameRow)}, seconds FROM games WHERE {where} ORDER BY id DESC", *values)
    return [Timed(GameRow(*row[:-1]), row[-1]) for row in found]
