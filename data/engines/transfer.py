"""Copying every row from one engine to another, whatever the tables are."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from data.database import Reader, Row, StorageError
from data.engines.base import Engine, Session
from data.engines.schema import HISTORY, applied_migrations, apply_migrations, table_names
from data.location import describe

BATCH_ROWS = 2000

# Called with the work done and the work in all. Each row counts twice: copied, then checked.
Progress = Callable[[int, int], None]


@dataclass
class _Checksum:
    """Of a set of rows, in any order."""

    rows: int = 0
    total: int = 0

    def add(self, rows: Sequence[Row]) -> None:
        self.rows += len(rows)
        self.total += sum(int.from_bytes(hashlib.blake2b(repr(row).encode(), digest_size=16).digest()) for row in rows)


async def row_counts(engine: Engine, reader: Reader) -> dict[str, int]:
    tables = [table for table in await table_names(engine, reader) if table != HISTORY]
    return {table: (await reader.fetch(f'SELECT COUNT(*) FROM "{table}"'))[0][0] for table in tables}


async def transfer(source: Engine, target: Engine, progress: Progress | None = None) -> int:
    """Fill an empty database from a snapshot of another, and return the number of rows.

    Every value is read back and compared before the one commit, so a failure leaves the target empty.
    """
    async with source.snapshot() as original, target.maintain() as copy:
        if not (migrations := await applied_migrations(source, original)):
            raise StorageError(f"the database {describe(source.url)} is empty, so there is nothing to copy")
        if await table_names(target, copy):
            raise StorageError(
                f"the database {describe(target.url)} already has tables, and was left as it is; "
                "make a new, empty one with createdb and use that"
            )
        await apply_migrations(target, copy, migrations)
        counts = await row_counts(source, original)
        done, total = 0, sum(counts.values())

        def advance(rows: int) -> None:
            nonlocal done
            done += rows
            if progress:
                progress(done, 2 * total)

        async with copy.foreign_keys_last():
            # Migrations may have put rows in, which the source has too.
            for table in counts:
                await copy.execute(f'DELETE FROM "{table}"')
            expected = {table: await _read(original, table, advance, into=copy) for table in counts}
        for table in counts:
            if await _read(copy, table, advance) != expected[table]:
                raise StorageError(f"the copy of the table {table} differs from the original, so nothing was kept")
    return total


async def _read(session: Session, table: str, advance: Callable[[int], None], into: Session | None = None) -> _Checksum:
    checksum = _Checksum()
    async with aclosing(session.batches(f'SELECT * FROM "{table}"', BATCH_ROWS)) as batches:
        async for rows in batches:
            if into:
                await into.execute_many(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(rows[0]))})', rows)
            checksum.add(rows)
            advance(len(rows))
    return checksum
