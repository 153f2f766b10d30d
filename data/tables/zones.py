"""Each server's time zone."""

from data.database import Reader, Transaction


async def of_server(db: Reader, guild_id: int) -> str | None:
    row = await db.fetch_one("SELECT zone FROM guilds WHERE id = ?", guild_id)
    return row[0] if row else None


async def choose_for_server(tx: Transaction, guild_id: int, zone: str) -> None:
    sql = "INSERT INTO guilds (id, leaving, zone) VALUES (?, 0, ?) ON CONFLICT (id) DO UPDATE SET zone = excluded.zone"
    await tx.execute(sql, guild_id, zone)
