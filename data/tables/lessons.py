"""What a player has learnt, in lessons and by playing."""

from enum import Enum

from data.database import Reader, Transaction
from data.tables.games import WHOLE, GameRow


class Experience(Enum):
    """Kinds of games, in SQL."""

    ANY = "mode <> 'lesson'"
    WHOLE_GAME = WHOLE
    RANKED = "(mode IN ('daily', 'race') OR (mode = 'puzzle' AND event_id IS NOT NULL))"
    RANKED_DEAL = "mode IN ('daily', 'race')"


_PLAYED = "(moves > 0 OR (version > 0 AND helped = 0))"


def is_played(row: GameRow) -> bool:
    """Asking for a hint is not yet playing, and whoever starts with one needs the rules most."""
    return bool(row.moves or (row.version and not row.helped))


async def learnt(db: Reader, player_id: int) -> set[str]:
    return {step for (step,) in await db.fetch("SELECT step FROM lessons_learnt WHERE player_id = ?", player_id)}


async def note_learnt(tx: Transaction, player_id: int, step: str) -> None:
    sql = "INSERT INTO lessons_learnt (player_id, step) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(sql, player_id, str(step))


async def has_played(db: Reader, player_id: int, kind: Experience, slug: str | None = None) -> bool:
    """From the latest back, so that a long history is not read for what its player does every day."""
    which, values = (" AND slug || '' = ?", [slug]) if slug else ("", [])  # `|| ''` keeps SQLite on the index in order
    sql = f"SELECT 1 FROM games WHERE owner_id = ? AND {kind.value}{which} AND {_PLAYED} ORDER BY id DESC LIMIT 1"
    return await db.fetch_one(sql, player_id, *values) is not None
