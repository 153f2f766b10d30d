"""The puzzles that this installation has made: each day's three, and more for those who run short."""

import json

from data import puzzle_bank
from data.database import Reader, Transaction
from data.puzzle_bank import Entry
from solitaire.puzzles.puzzle import Puzzle
from solitaire.puzzles.themes import Theme


async def add(tx: Transaction, puzzle: Puzzle, day: int | None = None, slot: int | None = None) -> None:
    await tx.execute(
        "INSERT INTO made_puzzles (id, slug, rating, themes, length, record, day, slot) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(puzzle.id, puzzle.rules.slug, puzzle.rating, " ".join(puzzle.themes), len(puzzle.solution)),
        *(json.dumps(puzzle.to_json(), separators=(",", ":")), day, slot),
    )


async def of_day(db: Reader, day: int, slot: int) -> Puzzle | None:
    row = await db.fetch_one("SELECT record FROM made_puzzles WHERE day = ? AND slot = ?", day, slot)
    return Puzzle.from_json(json.loads(row[0])) if row else None


async def has_day(db: Reader, day: int) -> bool:
    return await db.fetch_one("SELECT 1 FROM made_puzzles WHERE day = ?", day) is not None


async def find(db: Reader, puzzle_id: str, *, before: int | None = None) -> Puzzle | None:
    """A shipped puzzle or a made one. With `before`, none of the three of that day or a later one."""
    if shipped := puzzle_bank.find(puzzle_id):
        return shipped
    row = await db.fetch_one("SELECT record, day FROM made_puzzles WHERE id = ?", puzzle_id)
    if row is None or (before is not None and row[1] is not None and row[1] >= before):
        return None
    return Puzzle.from_json(json.loads(row[0]))


async def entries(db: Reader, before: int) -> list[Entry]:
    """Those that are no secret."""
    sql = "SELECT id, slug, rating, themes, length FROM made_puzzles WHERE day IS NULL OR day < ?"
    return [
        Entry(puzzle_id, slug, rating, tuple(map(Theme, themes.split())), length)
        for puzzle_id, slug, rating, themes, length in await db.fetch(sql, before)
    ]
