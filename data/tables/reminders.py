"""Who has asked to be reminded of the daily, and where their DMs are."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction
from data.tables.zones import UTC


class Stopped(StrEnum):
    UNDELIVERED = "undelivered"
    UNANSWERED = "unanswered"


class Reminder(NamedTuple):
    player_id: int
    hour: int
    guild_id: int | None  # whose featured game it names
    last_day: int  # on which it has been dealt with
    unanswered: int = 0  # how many have been sent since the player last played a daily
    stopped: str | None = None  # why it stopped by itself
    send_after: float = 0  # after a failure that may pass
    zone: str = UTC  # that of `hour`


_SELECT = f"SELECT {rows.columns(Reminder)} FROM reminders"


async def find(db: Reader, player_id: int) -> Reminder | None:
    row = await db.fetch_one(f"{_SELECT} WHERE player_id = ?", player_id)
    return Reminder(*row) if row else None


async def save(tx: Transaction, reminder: Reminder) -> None:
    await rows.save(tx, "reminders", reminder)


async def delete(tx: Transaction, player_id: int) -> None:
    await tx.execute("DELETE FROM reminders WHERE player_id = ?", player_id)


async def due(db: Reader, day: int, is_now: Callable[[int, str], bool], now: float, limit: int) -> list[Reminder]:
    """`is_now` says it of an hour in a zone."""
    waiting = "stopped IS NULL AND last_day < ?"
    found: list[Reminder] = []
    for hour, zone in await db.fetch(f"SELECT DISTINCT hour, zone FROM reminders WHERE {waiting} ORDER BY hour", day):
        if len(found) < limit and is_now(hour, zone):
            theirs = await db.fetch(
                f"{_SELECT} WHERE {waiting} AND hour = ? AND zone = ? AND send_after <= ? AND NOT EXISTS (SELECT 1 "
                "FROM daily_results AS r WHERE r.player_id = reminders.player_id AND day = ? "
                "AND (moves > 0 OR final = 1)) LIMIT ?",
                *(day, hour, zone, now, day, limit - len(found)),
            )
            found += [Reminder(*row) for row in theirs]
    return found


async def advance(tx: Transaction, old: Reminder, new: Reminder) -> bool:
    """False if it has changed since `old` was read."""
    changes = "last_day = ?, unanswered = ?, stopped = ?, send_after = ?"
    values = new.last_day, new.unanswered, new.stopped, new.send_after, old.player_id, old.last_day
    return bool(await tx.execute(f"UPDATE reminders SET {changes} WHERE player_id = ? AND last_day = ?", *values))


async def answered(tx: Transaction, player_id: int, day: int) -> None:
    await tx.execute("UPDATE reminders SET unanswered = 0, last_day = ? WHERE player_id = ?", day, player_id)


async def dm_channel(db: Reader, player_id: int) -> int | None:
    row = await db.fetch_one("SELECT dm_channel_id FROM players WHERE id = ?", player_id)
    return row[0] if row else None


async def set_dm_channel(tx: Transaction, player_id: int, channel_id: int | None) -> None:
    await tx.execute("UPDATE players SET dm_channel_id = ? WHERE id = ?", channel_id, player_id)
