"""What admins have struck from their own server's tables, and the log of it."""

from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction


class LogEntry(NamedTuple):
    id: int
    guild_id: int
    admin_id: int | None  # None once that person has deleted their data
    player_id: int | None
    deed: str  # stored as a code
    reason: str
    logged_at: float


class Void(NamedTuple):
    player_id: int
    guild_id: int
    day: int
    slug: str


class Exclusion(NamedTuple):
    player_id: int
    guild_id: int


async def strike(tx: Transaction, what: Void | Exclusion, struck: bool) -> bool:
    """Add or lift a void or an exclusion, and say whether that changed anything."""
    table = "voids" if isinstance(what, Void) else "exclusions"
    if struck:
        return await rows.insert(tx, table, what)
    matching = " AND ".join(f"{name} = ?" for name in what._fields)
    return bool(await tx.execute(f"DELETE FROM {table} WHERE {matching}", *what))


async def voids(db: Reader, player_id: int) -> set[Void]:
    return {
        Void(*row) for row in await db.fetch(f"SELECT {rows.columns(Void)} FROM voids WHERE player_id = ?", player_id)
    }


async def is_struck(db: Reader, result: Void) -> bool:
    """Whether that result is void in the server, or its player is excluded there."""
    found = await db.fetch(
        "SELECT 1 FROM voids WHERE player_id = ? AND guild_id = ? AND day = ? AND slug = ? "
        "UNION ALL SELECT 1 FROM exclusions WHERE player_id = ? AND guild_id = ?",
        *(*result, *result[:2]),
    )
    return bool(found)


async def voids_of_played(db: Reader, player_id: int) -> list[Void]:
    """Those of results that have a move."""
    found = await db.fetch(
        f"SELECT {rows.columns(Void)} FROM voids JOIN daily_results USING (player_id, day, slug) "
        "WHERE player_id = ? AND moves > 0",
        player_id,
    )
    return [Void(*row) for row in found]


async def exclusions(db: Reader, player_id: int) -> list[Exclusion]:
    sql = f"SELECT {rows.columns(Exclusion)} FROM exclusions WHERE player_id = ?"
    return [Exclusion(*row) for row in await db.fetch(sql, player_id)]


async def add_hashed(tx: Transaction, guild_id: int, token: str) -> None:
    sql = "INSERT INTO hashed_exclusions (guild_id, token) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(sql, guild_id, token)


async def has_hashed(db: Reader, guild_id: int) -> bool:
    return await db.fetch_one("SELECT 1 FROM hashed_exclusions WHERE guild_id = ? LIMIT 1", guild_id) is not None


async def take_hashed(tx: Transaction, guild_id: int, token: str) -> bool:
    return bool(await tx.execute("DELETE FROM hashed_exclusions WHERE guild_id = ? AND token = ?", guild_id, token))


async def add_to_log(tx: Transaction, entry: LogEntry) -> None:
    await rows.insert(tx, "moderation_log", entry)


async def log(db: Reader, guild_id: int, limit: int) -> list[LogEntry]:
    sql = f"SELECT {rows.columns(LogEntry)} FROM moderation_log WHERE guild_id = ? ORDER BY id DESC LIMIT ?"
    return [LogEntry(*row) for row in await db.fetch(sql, guild_id, limit)]
