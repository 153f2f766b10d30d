"""Values that an installation sets once, and that every process then shares."""

from data.database import Database


async def settled(db: Database, name: str, proposal: str) -> str:
    """The stored value, which is the proposal if there was none."""
    while not (row := await db.fetch_one("SELECT value FROM installation WHERE name = ?", name)):
        async with db.write() as tx:
            sql = "INSERT INTO installation (name, value) VALUES (?, ?) ON CONFLICT DO NOTHING"
            await tx.execute(sql, name, proposal)
    return str(row[0])
