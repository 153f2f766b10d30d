"""A server's settings, and the state of its daily post."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction
from data.tables.zones import UTC


class Server(NamedTuple):
    guild_id: int
    channel_id: int
    slug: str | None  # None rotates through the first tier
    hour: int = 0
    role_id: int | None = None
    enabled: int = 1
    problem: str | None = None  # a code for why posts have stopped
    posted_day: int = 0
    sending_since: float | None = None  # set while it is not known whether the post of `posted_day` arrived
    role_open: int = 0  # whether members may take the role themselves
    zone: str = UTC  # that of `hour`, which need not be the server's
    one_channel: int = 0  # whether every public message is kept to `channel_id`
    share_thread: int = 0  # whether shared results go to the post's thread


_SELECT = f"SELECT {rows.columns(Server)} FROM servers"
# A condition for rows with a `guild_id`: nothing is sent to a server that has removed the bot.
NOT_REMOVED = "NOT EXISTS (SELECT 1 FROM guilds WHERE guilds.id = guild_id AND removed_at IS NOT NULL)"


async def find(db: Reader, guild_id: int) -> Server | None:
    row = await db.fetch_one(f"{_SELECT} WHERE guild_id = ?", guild_id)
    return Server(*row) if row else None


async def configure(tx: Transaction, server: Server) -> None:
    """Store an admin's choices, leaving the record of what was posted alone."""
    if not await rows.insert(tx, "servers", server):
        await tx.execute(
            "UPDATE servers SET channel_id = ?, slug = ?, hour = ?, role_id = ?, enabled = ?, problem = ?, "
            "role_open = ?, zone = ?, one_channel = ?, share_thread = ?, post_after = 0 WHERE guild_id = ?",
            *(server.channel_id, server.slug, server.hour, server.role_id, server.enabled, server.problem),
            *(server.role_open, server.zone, server.one_channel, server.share_thread, server.guild_id),
        )


async def due(db: Reader, day: int, has_come: Callable[[int, str], bool], now: float, limit: int) -> list[Server]:
    """`has_come` says it of an hour in a zone. Posts that were interrupted are due whatever their hour."""
    ready = f"WHERE enabled = 1 AND problem IS NULL AND post_after <= ? AND {NOT_REMOVED}"
    waiting = await db.fetch(f"SELECT DISTINCT hour, zone FROM servers {ready} AND posted_day < ?", now, day)
    times = [value for hour, zone in [each for each in waiting if has_come(*each)][:limit] for value in (hour, zone)]
    at_their_hour = " OR (posted_day < ? AND (" + " OR ".join(["(hour = ? AND zone = ?)"] * (len(times) // 2)) + "))"
    found = await db.fetch(
        f"{_SELECT} {ready} AND ((posted_day = ? AND sending_since IS NOT NULL){at_their_hour if times else ''}) "
        "ORDER BY posted_day, guild_id LIMIT ?",
        *(now, day, *([day, *times] if times else []), limit),
    )
    return [Server(*row) for row in found]


async def claim_post(tx: Transaction, guild_id: int, day: int, now: float) -> bool:
    sql = "UPDATE servers SET posted_day = ?, sending_since = ? WHERE guild_id = ? AND posted_day < ?"
    return bool(await tx.execute(sql, day, now, guild_id, day))


async def confirm_post(tx: Transaction, guild_id: int) -> None:
    await tx.execute("UPDATE servers SET sending_since = NULL WHERE guild_id = ?", guild_id)


async def put_off_post(tx: Transaction, guild_id: int, until: float) -> None:
    await tx.execute("UPDATE servers SET post_after = ? WHERE guild_id = ?", until, guild_id)


async def stop_posts(tx: Transaction, guild_id: int, problem: str, posted_day: int) -> None:
    sql = "UPDATE servers SET problem = ?, posted_day = ?, sending_since = NULL WHERE guild_id = ?"
    await tx.execute(sql, problem, posted_day, guild_id)


async def guild_ids(db: Reader) -> list[int]:
    return [guild_id for (guild_id,) in await db.fetch("SELECT guild_id FROM servers")]


async def note_present(tx: Transaction, guild_ids: Iterable[int]) -> None:
    sql = "INSERT INTO guilds (id, leaving) VALUES (?, 0) ON CONFLICT DO NOTHING"
    await tx.execute_many(sql, [(each,) for each in guild_ids])


async def once_present(db: Reader) -> list[int]:
    """The servers that are known to have had the bot's user. Its commands can be in a server without it."""
    found = await db.fetch("SELECT id FROM guilds UNION SELECT guild_id FROM servers WHERE problem IS NULL")
    return [guild_id for (guild_id,) in found]


async def note_removed(tx: Transaction, guild_id: int, now: float) -> None:
    await tx.execute(
        "INSERT INTO guilds (id, leaving, removed_at) VALUES (?, 0, ?) "
        "ON CONFLICT (id) DO UPDATE SET removed_at = COALESCE(guilds.removed_at, excluded.removed_at)",
        *(guild_id, now),
    )


async def removed(db: Reader, by: float = math.inf) -> list[int]:
    return [guild_id for (guild_id,) in await db.fetch("SELECT id FROM guilds WHERE removed_at <= ?", by)]


async def note_returned(tx: Transaction, guild_id: int) -> None:
    """What Discord refused before the removal, or because of it, gets a fresh try."""
    for sql in (
        "UPDATE guilds SET removed_at = NULL WHERE id = ?",
        "UPDATE servers SET problem = NULL WHERE guild_id = ?",
        "UPDATE posts SET editable = 1 WHERE topic IN ('season', 'winners') AND guild_id = ?",
        "UPDATE seasons SET role_due = role_due + 1 WHERE guild_id = ? AND role_problem IS NOT NULL",
        "UPDATE notices SET send_after = 0 WHERE guild_id = ? AND player_id IS NULL",
    ):
        await tx.execute(sql, guild_id)


async def start_leaving(tx: Transaction, guild_id: int) -> None:
    await tx.execute(
        "INSERT INTO guilds (id, leaving) VALUES (?, 1) ON CONFLICT (id) DO UPDATE SET leaving = 1", guild_id
    )
    await tx.execute("DELETE FROM servers WHERE guild_id = ?", guild_id)


async def leaving(db: Reader) -> list[int]:
    return [guild_id for (guild_id,) in await db.fetch("SELECT id FROM guilds WHERE leaving = 1")]


async def finish_leaving(tx: Transaction, guild_id: int) -> None:
    await tx.execute("DELETE FROM guilds WHERE id = ?", guild_id)


async def note_days_played(tx: Transaction, guild_days: Iterable[tuple[int, int]]) -> None:
    await tx.execute_many("INSERT INTO server_days (guild_id, day) VALUES (?, ?) ON CONFLICT DO NOTHING", guild_days)


async def recheck_days_played(tx: Transaction, guild_id: int, days: Iterable[int]) -> None:
    """A day counts for as long as somebody is on its leaderboard."""
    await tx.execute_many(
        "DELETE FROM server_days WHERE guild_id = ? AND day = ? AND NOT EXISTS (SELECT 1 FROM standings "
        "WHERE scope = guild_id AND period = 'day' AND slug = '' AND slot = day)",
        [(guild_id, day) for day in days],
    )


async def days_played(db: Reader, guild_id: int) -> set[int]:
    return {day for (day,) in await db.fetch("SELECT day FROM server_days WHERE guild_id = ?", guild_id)}
