"""What can be joined in some channels: race lobbies and co-op games, with who is in each."""

from collections.abc import Sequence
from typing import NamedTuple

from data.database import Reader
from data.rows import marks


class Place(NamedTuple):
    """One player's, in one lobby or game."""

    channel_id: int
    id: int
    slug: str
    level: str
    player_id: int
    name: str


async def in_lobbies(db: Reader, channel_ids: Sequence[int], now: float, *, kind: str) -> list[Place]:
    """The latest lobby first, and in each the host first. A race that is for the chat alone is left out."""
    found = await db.fetch(
        "SELECT channel_id, races.id, slug, level, racers.player_id, COALESCE(nickname, players.name) FROM races "
        "JOIN racers ON race_id = races.id JOIN players ON players.id = racers.player_id "
        "LEFT JOIN members AS m ON m.player_id = players.id AND m.guild_id = races.guild_id "
        "WHERE state IN ('lobby', 'running') AND state = 'lobby' AND deadline > ? AND chat_only = 0 "  # as its index is
        f"AND kind = ? AND channel_id IN ({marks(channel_ids)}) ORDER BY races.id DESC, seat",
        now,
        kind,
        *channel_ids,
    )
    return [Place(*row) for row in found]


async def in_coops(db: Reader, channel_ids: Sequence[int], now: float) -> list[Place]:
    found = await db.fetch(
        "SELECT channel_id, games.id, slug, level, player_id, name FROM coops JOIN games ON games.id = coops.game_id "
        "JOIN seats ON seats.game_id = games.id JOIN players ON players.id = player_id "
        f"WHERE expires_at > ? AND present = 1 AND channel_id IN ({marks(channel_ids)}) ORDER BY games.id DESC, seat",
        now,
        *channel_ids,
    )
    return [Place(*row) for row in found]
