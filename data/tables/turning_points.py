"""What decided each game, and which closed dailies have been offered to their players."""

from enum import StrEnum, auto
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction


class Turn(StrEnum):
    """The values are stored."""

    THREW_A_WIN = auto()  # every card was known, and the next move is proved to lose
    HAD_A_WIN = auto()  # the same, with no proof against any one move
    LEFT_A_WIN = auto()  # every card was known, and the last position can be won
    HIDDEN_WIN = auto()  # one of the last positions can be won, by a solver that sees the hidden cards
    LEFT_A_CHANCE = auto()
    MISTAKE = auto()
    NO_WIN = auto()  # proved, from the deal
    COACH_LOSES = auto()
    COACH_WINS = auto()
    FLAWLESS = auto()
    COMEBACK = auto()
    CLEAN_FINISH = auto()
    ACCURACY = auto()


class TurningPoint(NamedTuple):
    turn: Turn
    move: int = 0  # how many had been played
    chance: float = 0  # of winning there; for `ACCURACY`, that
    chance_after: float = 0


class _Row(NamedTuple):
    game_id: int
    version: int
    turn: str
    move: int
    chance: float
    chance_after: float


async def find(db: Reader, game_id: int, version: int) -> TurningPoint | None:
    sql = f"SELECT {rows.columns(TurningPoint)} FROM turning_points WHERE game_id = ? AND version = ?"
    row = await db.fetch_one(sql, game_id, version)
    return TurningPoint(Turn(row[0]), *row[1:]) if row else None


async def save(tx: Transaction, game_id: int, version: int, point: TurningPoint) -> None:
    if await _hold(tx, game_id):
        await rows.save(tx, "turning_points", _Row(game_id, version, *point))


async def last_daily_to_offer(db: Reader, player_id: int, days: range, slug: str) -> int | None:
    """The game of the player's last ranked daily in those days, of that kind if there is a choice, unless offered."""
    row = await db.fetch_one(
        "SELECT r.game_id, o.game_id FROM daily_results r LEFT JOIN offered_dailies o ON o.game_id = r.game_id "
        "WHERE r.player_id = ? AND r.day >= ? AND r.day < ? AND r.moves > 0 "
        "ORDER BY r.day DESC, CASE WHEN r.slug = ? THEN 0 ELSE 1 END, r.slug LIMIT 1",
        player_id,
        days.start,
        days.stop,
        slug,
    )
    return row[0] if row and row[1] is None else None


async def note_offered(tx: Transaction, game_id: int) -> bool:
    """Says whether this is the first time."""
    sql = "INSERT INTO offered_dailies (game_id) VALUES (?) ON CONFLICT DO NOTHING"
    return await _hold(tx, game_id) and bool(await tx.execute(sql, game_id))


async def _hold(tx: Transaction, game_id: int) -> bool:
    """Keep a game from being deleted during the transaction. False if it has been."""
    return bool(await tx.execute("UPDATE games SET version = version WHERE id = ?", game_id))
