"""SQL made from a row type's field names, which are its table's column names."""

from collections.abc import Sized
from typing import NamedTuple

from data.database import Database, Row, Transaction, Value

BATCH = 500  # rows in one transaction of a long job, so that no turn waits long for the writer


def columns(row_type: type[NamedTuple], table: str = "") -> str:
    return ", ".join(f"{table}.{name}" if table else name for name in row_type._fields)


def marks(values: Sized) -> str:
    return ", ".join("?" * len(values))


async def insert(tx: Transaction, table: str, row: NamedTuple) -> bool:
    """Add a row, and say whether it was new. A row with the same key is left as it is."""
    sql = f"INSERT INTO {table} ({columns(type(row))}) VALUES ({marks(row)}) ON CONFLICT DO NOTHING"
    return bool(await tx.execute(sql, *row))


async def save(tx: Transaction, table: str, row: NamedTuple, *, key_length: int = 1) -> None:
    """Add or replace a row whose first fields are its key."""
    key, rest = row._fields[:key_length], row._fields[key_length:]
    await tx.execute(
        f"INSERT INTO {table} ({columns(type(row))}) VALUES ({marks(row)}) ON CONFLICT ({', '.join(key)}) "
        f"DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in rest)}",
        *row,
    )


async def delete_batch(tx: Transaction, table: str, key: str, where: str, *values: Value) -> bool:
    """Delete some of the rows, and say whether there may be more. `key` lists the columns of the primary key."""
    found = await tx.fetch(f"SELECT {key} FROM {table} WHERE {where} LIMIT {BATCH}", *values)
    await _delete(tx, table, key, found)
    return len(found) == BATCH


async def delete_in_batches(db: Database, table: str, key: str, where: str, *values: Value) -> None:
    """Each batch is a transaction of its own, and is looked for outside it, since that may take long."""
    while found := await db.reports.fetch(f"SELECT {key} FROM {table} WHERE {where} LIMIT {BATCH}", *values):
        async with db.write() as tx:
            await _delete(tx, table, key, found)


async def _delete(tx: Transaction, table: str, key: str, found: list[Row]) -> None:
    if found:
        matching = " AND ".join(f"{name} = ?" for name in key.split(", "))
        await tx.execute_many(f"DELETE FROM {table} WHERE {matching}", found)
