"""Numbered migrations, and telling our database from anybody else's."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from data.database import Reader, StorageError, Transaction
from data.engines.base import Engine
from data.engines.sql import split_statements
from data.location import describe

FOLDER = Path(__file__).parent.parent / "migrations"
HISTORY = "thieves_migrations"


@dataclass(frozen=True)
class Migration:
    version: int
    name: str
    script: str


def shipped_migrations() -> list[Migration]:
    return [
        Migration(int(path.name[:4]), path.stem[5:], path.read_text(encoding="utf-8"))
        for path in sorted(FOLDER.glob("[0-9][0-9][0-9][0-9]_*.sql"))
    ]


async def table_names(engine: Engine, reader: Reader) -> list[str]:
    return sorted(name for (name,) in await reader.fetch(engine.tables_query))


async def applied_migrations(engine: Engine, reader: Reader) -> list[Migration]:
    """Those that the database has had. Refuses a database that is not ours, or is from a newer version."""
    tables = await table_names(engine, reader)
    if not tables:
        return []
    if HISTORY not in tables:
        raise StorageError(
            f"the database {describe(engine.url)} belongs to another program (it has a table {tables[0]!r}); "
            "it was left as it is, and Thieves needs one of its own"
        )
    versions = {version for (version,) in await reader.fetch(f"SELECT version FROM {HISTORY}")}
    known = {migration.version: migration for migration in shipped_migrations()}
    if unknown := versions - known.keys():
        raise StorageError(
            f"the database {describe(engine.url)} is from a newer version of Thieves (schema {max(unknown)}, "
            f"and this version knows {max(known)}); it was left as it is: upgrade, or restore an older backup"
        )
    return [known[version] for version in sorted(versions)]


def pending_after(applied: Sequence[Migration]) -> list[Migration]:
    return [migration for migration in shipped_migrations() if migration not in applied]


async def apply_migrations(engine: Engine, transaction: Transaction, migrations: Sequence[Migration]) -> None:
    await transaction.execute(f"CREATE TABLE IF NOT EXISTS {HISTORY} (version INTEGER PRIMARY KEY, name TEXT NOT NULL)")
    for migration in migrations:
        try:
            for statement in split_statements(migration.script):
                await transaction.execute(engine.in_dialect(statement))
        except StorageError as error:
            raise StorageError(f"migration {migration.version} failed and changed nothing: {error}") from error
        await transaction.execute(
            f"INSERT INTO {HISTORY} (version, name) VALUES (?, ?)", migration.version, migration.name
        )
