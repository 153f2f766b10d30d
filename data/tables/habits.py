"""A player's latest reviews, and the exercises that were made from them."""

from collections.abc import Sequence
from typing import NamedTuple

from data.database import Reader, Transaction
from data.rows import columns, insert, marks


class ReviewedRow(NamedTuple):
    game_id: int
    deal_key: int
    findings: str


class ExerciseRow(NamedTuple):
    game_id: int
    move: int
    player_id: int
    kind: str
    played: str
    good: str
    undecided: str
    idle: str
    set_at: float
    due_at: float | None
    failures: int = 0


_SELECT = f"SELECT {columns(ExerciseRow)} FROM exercises"


async def latest_reviews(db: Reader, owner_id: int, most: int) -> list[ReviewedRow]:
    """Of the games that have an accuracy, oldest first."""
    rows = await db.fetch(
        "SELECT id, deal_key, findings FROM games JOIN reviews ON game_id = id WHERE owner_id = ? "
        "AND status <> 'open' AND accuracy IS NOT NULL ORDER BY updated_at DESC, id DESC LIMIT ?",
        *(owner_id, most),
    )
    return [ReviewedRow(*row) for row in reversed(rows)]


async def add(tx: Transaction, exercise: ExerciseRow) -> None:
    await insert(tx, "exercises", exercise)


async def find(db: Reader, game_id: int, move: int) -> ExerciseRow | None:
    row = await db.fetch_one(f"{_SELECT} WHERE game_id = ? AND move = ?", game_id, move)
    return ExerciseRow(*row) if row else None


async def due(db: Reader, player_id: int, now: float) -> list[ExerciseRow]:
    """Those that have waited longest come first."""
    sql = f"{_SELECT} WHERE player_id = ? AND due_at IS NOT NULL AND due_at <= ? ORDER BY due_at, game_id, move"
    return [ExerciseRow(*row) for row in await db.fetch(sql, player_id, now)]


async def already_set(db: Reader, game_ids: Sequence[int]) -> set[tuple[int, int]]:
    sql = f"SELECT game_id, move FROM exercises WHERE game_id IN ({marks(game_ids)})"
    return {(game_id, move) for game_id, move in await db.fetch(sql, *game_ids)} if game_ids else set()


async def kinds_set_since(db: Reader, player_id: int, since: float) -> list[str]:
    rows = await db.fetch("SELECT kind FROM exercises WHERE player_id = ? AND set_at >= ?", player_id, since)
    return [kind for (kind,) in rows]


async def note_answer(tx: Transaction, game_id: int, move: int, comes_back_at: float | None) -> None:
    sql = "UPDATE exercises SET due_at = ?, failures = failures + ? WHERE game_id = ? AND move = ?"
    await tx.execute(sql, comes_back_at, int(comes_back_at is not None), game_id, move)
