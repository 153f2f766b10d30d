"""Challenges: a finished game that others try to beat."""

from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction
from data.tables.games import GameRow


class ChallengeRow(NamedTuple):
    id: int
    game_id: int
    channel_id: int
    invited_id: int | None  # None when anyone in the channel may try
    guild_id: int | None = None  # of the channel


class Attempt(NamedTuple):
    name: str
    game: GameRow


_SELECT = f"SELECT {rows.columns(ChallengeRow)} FROM challenges"


async def add(tx: Transaction, challenge: ChallengeRow) -> None:
    await rows.insert(tx, "challenges", challenge)


async def find(db: Reader, challenge_id: int) -> ChallengeRow | None:
    row = await db.fetch_one(f"{_SELECT} WHERE id = ?", challenge_id)
    return ChallengeRow(*row) if row else None


async def of_game(db: Reader, game_id: int) -> list[ChallengeRow]:
    return [ChallengeRow(*row) for row in await db.fetch(f"{_SELECT} WHERE game_id = ? ORDER BY id", game_id)]


async def attempts(db: Reader, challenge: ChallengeRow) -> list[Attempt]:
    """The challenger's own game first, then the others in order of starting."""
    found = await db.fetch(
        f"SELECT COALESCE(nickname, name), {rows.columns(GameRow, 'games')} FROM games "
        "JOIN players ON players.id = owner_id LEFT JOIN members AS m ON m.player_id = owner_id AND m.guild_id = ? "
        "WHERE games.id = ? OR (event_id = ? AND mode = 'challenge') ORDER BY games.id",
        challenge.guild_id or 0,
        challenge.game_id,
        challenge.id,
    )
    return [Attempt(row[0], GameRow(*row[1:])) for row in found]


async def involving(db: Reader, player_id: int) -> set[int]:
    found = await db.fetch(
        "SELECT challenges.id FROM games JOIN challenges ON game_id = games.id WHERE owner_id = ? "
        "UNION SELECT event_id FROM games WHERE owner_id = ? AND mode = 'challenge' "
        "UNION SELECT id FROM challenges WHERE invited_id = ?",
        *(player_id,) * 3,
    )
    return {challenge_id for (challenge_id,) in found}
