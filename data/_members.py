"""What is known of a player in one server."""

from typing import NamedTuple

from data.database import Reader, Transaction
from data.players import Player
from data.rows import columns

_MEMBER = "player_id = ? AND guild_id = ?"


class Membership(NamedTuple):
    since: int  # the first day on whose board they can be
    nickname: str | None


async def find(db: Reader, player_id: int, guild_id: int | None) -> tuple[Player | None, Membership | None]:
    row = await db.fetch_one(
        f"SELECT {columns(Player)}, since, nickname FROM players "
        "LEFT JOIN members ON player_id = id AND guild_id = ? WHERE id = ? AND erasing = 0",
        guild_id or 0,
        player_id,
    )
    return (Player(*row[:-2]), None if row[-2] is None else Membership(*row[-2:])) if row else (None, None)


async def set_since(tx: Transaction, player_id: int, guild_id: int, day: int) -> None:
    await tx.execute(f"UPDATE members SET since = ? WHERE {_MEMBER}", day, player_id, guild_id)


async def set_nickname(tx: Transaction, player_id: int, guild_id: int, nickname: str | None) -> None:
    await tx.execute(f"UPDATE members SET nickname = ? WHERE {_MEMBER}", nickname, player_id, guild_id)


async def more_than(db: Reader, guild_id: int, count: int) -> bool:
    return bool(await db.fetch_one("SELECT 1 FROM members WHERE guild_id = ? LIMIT 1 OFFSET ?", guild_id, count))
