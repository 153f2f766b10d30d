"""Co-op games: who sits at them, whose turn it is, and votes."""

from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction


class CoopRow(NamedTuple):
    game_id: int
    channel_id: int
    in_turns: int
    expires_at: float | None  # None once it has ended or expired
    mover_id: int | None = None
    turn_until: float | None = None
    idle_turns: int = 0


class Seat(NamedTuple):
    player_id: int
    name: str
    present: int
    vote: str | None
    vote_version: int | None


_SEAT = "game_id = ? AND player_id = ?"


async def find(db: Reader, game_id: int) -> CoopRow | None:
    row = await db.fetch_one(f"SELECT {rows.columns(CoopRow)} FROM coops WHERE game_id = ?", game_id)
    return CoopRow(*row) if row else None


async def save(tx: Transaction, coop: CoopRow) -> None:
    await rows.save(tx, "coops", coop)


async def overdue(db: Reader, now: float) -> list[int]:
    """The games that have expired, or whose turn has run out."""
    sql = "SELECT game_id FROM coops WHERE expires_at IS NOT NULL AND (expires_at <= ? OR turn_until <= ?)"
    return [game_id for (game_id,) in await db.fetch(sql, now, now)]


async def seats(db: Reader, game_id: int) -> tuple[Seat, ...]:
    """In order of joining, by their names in the server where the game is posted."""
    sql = (
        "SELECT s.player_id, COALESCE(nickname, name), present, vote, vote_version FROM seats AS s "
        "JOIN players ON id = s.player_id LEFT JOIN posts ON topic = 'game' AND subject_id = game_id "
        "LEFT JOIN members AS m ON m.player_id = s.player_id AND m.guild_id = posts.guild_id "
        "WHERE game_id = ? ORDER BY seat"
    )
    return tuple(Seat(*row) for row in await db.fetch(sql, game_id))


async def of_player(db: Reader, player_id: int) -> list[int]:
    return [game_id for (game_id,) in await db.fetch("SELECT game_id FROM seats WHERE player_id = ?", player_id)]


async def sit(tx: Transaction, game_id: int, player_id: int) -> None:
    await tx.execute(
        "INSERT INTO seats (game_id, player_id, seat, present) "
        "VALUES (?, ?, (SELECT COALESCE(MAX(seat), 0) + 1 FROM seats WHERE game_id = ?), 1) "
        "ON CONFLICT (game_id, player_id) DO UPDATE SET present = 1",
        *(game_id, player_id, game_id),
    )


async def stand(tx: Transaction, game_id: int, player_id: int) -> None:
    await tx.execute(f"UPDATE seats SET present = 0, vote = NULL WHERE {_SEAT}", game_id, player_id)


async def vote(tx: Transaction, game_id: int, player_id: int, kind: str, version: int) -> None:
    await tx.execute(f"UPDATE seats SET vote = ?, vote_version = ? WHERE {_SEAT}", kind, version, game_id, player_id)


async def anonymise(tx: Transaction, game_id: int, player_id: int) -> None:
    """The others keep the game; the moves just stop being this player's."""
    await tx.execute(f"UPDATE actions SET player_id = 0 WHERE {_SEAT}", game_id, player_id)


async def unseat(tx: Transaction, game_id: int, player_id: int) -> None:
    await tx.execute(f"DELETE FROM seats WHERE {_SEAT}", game_id, player_id)
