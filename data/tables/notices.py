"""Messages that the bot owes, so that a crash loses none."""

from enum import StrEnum
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction
from data.tables.servers import NOT_REMOVED


class NoticeKind(StrEnum):
    STANDINGS = "standings"  # the first post of a season's
    WINNERS = "winners"
    EVENT = "event"  # its one message
    START = "start"  # the ping of some who signed up for an event
    ATTEMPT = "attempt"  # a game that took up a challenge, for its sender


class Notice(NamedTuple):
    id: int
    kind: str
    subject_id: int
    guild_id: int | None
    channel_id: int
    player_id: int | None
    made_at: float
    send_after: float | None = 0
    sending_since: float | None = None  # set while it is not known whether it arrived


_SELECT = f"SELECT {rows.columns(Notice)} FROM notices"


async def add(tx: Transaction, notice: Notice) -> None:
    await rows.insert(tx, "notices", notice)


async def due(db: Reader, now: float, limit: int) -> list[Notice]:
    """A season's winners come before the standings of the one that follows it."""
    sql = f"{_SELECT} WHERE send_after <= ? AND (player_id IS NOT NULL OR {NOT_REMOVED}) ORDER BY made_at, kind DESC"
    return [Notice(*row) for row in await db.fetch(f"{sql} LIMIT ?", now, limit)]


async def waiting_for(db: Reader, player_id: int, limit: int) -> list[Notice]:
    found = await db.fetch(
        f"{_SELECT} WHERE player_id = ? AND send_after IS NULL ORDER BY id LIMIT ?", player_id, limit
    )
    return [Notice(*row) for row in found]


async def reschedule(tx: Transaction, old: Notice, new: Notice) -> bool:
    """False if another process got to it first."""
    sql = "UPDATE notices SET channel_id = ?, send_after = ?, sending_since = ? WHERE id = ? AND send_after = ?"
    return bool(await tx.execute(sql, new.channel_id, new.send_after, new.sending_since, old.id, old.send_after))


async def delete(tx: Transaction, notice: Notice) -> bool:
    return bool(await tx.execute("DELETE FROM notices WHERE id = ?", notice.id))
