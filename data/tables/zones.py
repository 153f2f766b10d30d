"""The time zones of servers and players."""

from data.database import Reader, Transaction

UTC = "UTC"


async def of_server(db: Reader, guild_id: int) -> str | None:
    row = await db.fetch_one("SELECT zone FROM guilds WHERE id = ?", guild_id)
    return row[0] if row else None


async def choose_for_server(tx: Transaction, guild_id: int, zone: str) -> None:
    sql = "INSERT INTO guilds (id, leaving, zone) VALUES (?, 0, ?) ON CONFLICT (id) DO UPDATE SET zone = excluded.zone"
    await tx.execute(sql, guild_id, zone)


async def of_player(db: Reader, player_id: int) -> str | None:
    row = await db.fetch_one("SELECT zone FROM players WHERE id = ?", player_id)
    return row[0] if row else None


async def choose_for_player(tx: Transaction, player_id: int, zone: str) -> None:
    await tx.execute("UPDATE players SET zone = ? WHERE id = ?", zone, player_id)
