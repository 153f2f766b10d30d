"""What reviews leave behind: a game's findings and accuracy, and the games that try a mistake again."""

from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction
from data.rows import columns, insert
from data.tables.games import GameRow, ModeName

_WAITING = "status <> 'open' AND review_at IS NOT NULL"  # as in the index games_to_review


class _ReviewRow(NamedTuple):
    game_id: int
    findings: str


class RetryRow(NamedTuple):
    game_id: int
    move: int
    played: str
    better: str
    undecided: str
    idle: str
    plan: str


async def add_retry(tx: Transaction, retry: RetryRow) -> None:
    await insert(tx, "retries", retry)


async def find_retry(db: Reader, game_id: int) -> RetryRow | None:
    row = await db.fetch_one(f"SELECT {columns(RetryRow)} FROM retries WHERE game_id = ?", game_id)
    return RetryRow(*row) if row else None


def is_judged(row: GameRow) -> bool:
    """Whether a finished game is one player's own play from the deal, and so counts in their accuracy and habits."""
    return row.is_whole and row.moves > 0 and row.mode != ModeName.COOP and not row.is_retry


async def find(db: Reader, game_id: int) -> str | None:
    row = await db.fetch_one("SELECT findings FROM reviews WHERE game_id = ?", game_id)
    return row[0] if row else None


async def save(tx: Transaction, game_id: int, findings: str, accuracy: float | None) -> None:
    """Unless the game has been deleted meanwhile."""
    if await tx.execute("UPDATE games SET accuracy = ?, review_at = NULL WHERE id = ?", accuracy, game_id):
        await rows.save(tx, "reviews", _ReviewRow(game_id, findings))


async def newest_waiting(db: Reader, now: float, most: int) -> list[int]:
    """Each player's newest game that is due for a review, newest first."""
    sql = f"SELECT MAX(id) FROM games WHERE {_WAITING} AND review_at <= ? GROUP BY owner_id ORDER BY 1 DESC LIMIT ?"
    return [game_id for (game_id,) in await db.fetch(sql, now, most)]


async def find_waiting(db: Reader, game_id: int) -> GameRow | None:
    row = await db.fetch_one(f"SELECT {columns(GameRow)} FROM games WHERE id = ? AND {_WAITING}", game_id)
    return GameRow(*row) if row else None


async def put_off(tx: Transaction, game_id: int, until: float | None) -> None:
    """For good, with no time."""
    await tx.execute(f"UPDATE games SET review_at = ? WHERE id = ? AND {_WAITING}", until, game_id)


async def accuracies(db: Reader, owner_id: int, most: int) -> list[float]:
    """Those of the latest reviewed games, oldest first."""
    sql = "SELECT accuracy FROM games WHERE owner_id = ? AND status <> 'open' AND accuracy IS NOT NULL"
    found = await db.fetch(f"{sql} ORDER BY updated_at DESC, id DESC LIMIT ?", owner_id, most)
    return [accuracy for (accuracy,) in reversed(found)]
