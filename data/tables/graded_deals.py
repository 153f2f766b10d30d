"""Deals that the worker has proved: numbered ones that top up the bank, and secret ones for races."""

from data.bank import BankedDeal
from data.database import Reader, Transaction
from data.tables.games import Dealt

_LATEST = 200  # the table grows with the keenest player's games, and a new game must not pay for that


async def numbered(db: Reader, slug: str, level: str) -> list[BankedDeal]:
    """The latest few."""
    sql = f"SELECT number, par FROM graded_deals WHERE slug = ? AND level = ? ORDER BY added_at DESC LIMIT {_LATEST}"
    return [BankedDeal(*row) for row in await db.fetch(sql, slug, level)]


async def find_par(db: Reader, slug: str, level: str, number: int) -> int | None:
    sql = "SELECT par FROM graded_deals WHERE slug = ? AND level = ? AND number = ?"
    row = await db.fetch_one(sql, slug, level, number)
    return row[0] if row else None


async def add_numbered(tx: Transaction, slug: str, level: str, deal: BankedDeal, now: float) -> None:
    sql = "INSERT INTO graded_deals (slug, level, number, par, added_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(sql, slug, level, *deal, now)


async def count_secret(db: Reader, slug: str, level: str) -> int:
    return len(await db.fetch("SELECT id FROM secret_deals WHERE slug = ? AND level = ?", slug, level))


async def add_secret(tx: Transaction, deal_id: int, dealt: Dealt) -> None:
    sql = "INSERT INTO secret_deals (id, slug, level, deal, par) VALUES (?, ?, ?, ?, ?)"
    await tx.execute(sql, deal_id, dealt.slug, dealt.level, dealt.deal, dealt.par)


async def take_secret(tx: Transaction, slug: str, level: str) -> Dealt | None:
    """Remove and return a deal that nobody has seen."""
    rows = await tx.fetch("SELECT id, deal, par FROM secret_deals WHERE slug = ? AND level = ?", slug, level)
    for deal_id, deal, par in rows:
        if await tx.execute("DELETE FROM secret_deals WHERE id = ?", deal_id):
            return Dealt(slug, level, deal, par=par)
    return None
