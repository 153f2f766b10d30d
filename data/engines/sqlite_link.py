"""One SQLite connection on its thread: its settings, its errors, and a transaction on it."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from data.costs import Stopwatch
from data.database import Row, StorageError, Value
from data.engines.base import TURN_PATIENCE, Fetcher, Session

T = TypeVar("T")

# SQLite waits for a lock in short spells, so that all queued writers keep their own deadlines.
LOCK_SPELL = 0.05
WRITER_SETTINGS = """
    PRAGMA foreign_keys=ON;
    PRAGMA synchronous=FULL;
    PRAGMA secure_delete=ON; -- a player's deleted data must not linger in free pages
    PRAGMA journal_size_limit=67108864; -- a log that a long report made grow shrinks again
"""
CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_CORRUPT: "is corrupt; restore a backup with `thieves restore`",
    sqlite3.SQLITE_NOTADB: "is corrupt or is not a SQLite file",
    sqlite3.SQLITE_READONLY: "is read-only; check who owns the file and its folder",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check the path, and who owns the file and its folder",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full or failing",
}


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OverflowError, ValueError) as error:
        cause = CAUSES.get(_primary_code(error), "refused a statement")
        raise StorageError(f"the database {path} {cause} ({error})") from error
    except OSError as error:
        raise StorageError(f"the database {path} cannot be used ({error.strerror}: {error.filename})") from error


def create_private(path: Path) -> None:
    """Make an empty file for its owner alone, unless it exists."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Never open an existing file: closing it would drop the locks that SQLite holds on it in this process.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


class _AfterSavepoint(str):
    """The first statement of a transaction that joins others."""

    savepoint: str


class _WriterConnection(sqlite3.Connection):
    """Begins a transaction, or sets its savepoint, together with its first statement, saving a trip to the thread."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        self._begin(sql)
        return super().execute(str(sql), parameters)

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        self._begin(sql)
        return super().executemany(str(sql), parameters)

    def _begin(self, sql: str) -> None:
        if not self.in_transaction:
            super().execute("BEGIN IMMEDIATE")
        if isinstance(sql, _AfterSavepoint):
            super().execute(f"SAVEPOINT {sql.savepoint}")


class Link(Fetcher):
    """One connection. Its thread runs calls in order, even those whose callers were cancelled."""

    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.path = path
        self.connection = connection
        self._stopwatch = Stopwatch()

    @classmethod
    async def open(cls, path: Path, *, writer: bool = False) -> Self:
        with storage_errors(path):
            connection = await aiosqlite.connect(
                f"{path.as_uri()}?mode=rw",
                uri=True,
                timeout=LOCK_SPELL,
                isolation_level=None,
                cached_statements=512,
                factory=_WriterConnection if writer else sqlite3.Connection,
            )
        link = cls(path, connection)
        try:
            await link.configure(WRITER_SETTINGS if writer else "PRAGMA query_only=ON")
        except BaseException:
            await connection.close()
            raise
        return link

    async def call(self, operation: Callable[[], Awaitable[T]], deadline: float) -> T:
        with storage_errors(self.path):
            while True:
                asked_at = time.perf_counter()
                try:
                    result = await operation()
                except sqlite3.OperationalError as error:
                    if _primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                        raise
                else:
                    self._stopwatch.charge(asked_at)
                    return result
                await asyncio.sleep(LOCK_SPELL / 10)

    async def configure(self, pragmas: str) -> None:
        await self.call(lambda: self.connection.executescript(pragmas), time.monotonic() + TURN_PATIENCE)

    async def fetch(self, sql: str, *values: Value) -> list[Row]:
        deadline = time.monotonic() + TURN_PATIENCE
        return list(await self.call(lambda: self.connection.execute_fetchall(sql, values), deadline))


class SqliteSession(Session):
    def __init__(self, link: Link, deadline: float, savepoint: str | None = None) -> None:
        self._link = link
        self._connection = link.connection
        self._deadline = deadline
        self._savepoint = savepoint
        self._begun = False

    async def _call(self, operation: Callable[[], Awaitable[T]]) -> T:
        with self.statement():
            return await self._link.call(operation, self._deadline)

    async def _run(self, method: Callable[..., Awaitable[T]], sql: str, *values: object) -> T:
        with self.statement():
            if self._savepoint and not self._begun:
                self._begun, sql = True, _AfterSavepoint(sql)
                sql.savepoint = self._savepoint
            return await self._link.call(partial(method, sql, *values), self._deadline)

    async def fetch(self, sql: str, *values: Value) -> list[Row]:
        return list(await self._run(self._connection.execute_fetchall, sql, values))

    async def batches(self, sql: str, size: int) -> AsyncGenerator[list[Row], None]:
        async with await self._run(self._connection.execute, sql) as cursor:
            while rows := await self._call(lambda: cursor.fetchmany(size)):
                yield list(rows)

    async def execute(self, sql: str, *values: Value) -> int:
        cursor = await self._run(self._connection.execute, sql, values)
        if cursor.description:
            await self._call(cursor.fetchall)
        elif cursor.rowcount < 0 and sql.lstrip()[:4].upper() == "WITH":
            # Python counts rows only when the statement's first word is the verb.
            return int((await self.fetch("SELECT changes()"))[0][0])
        return max(cursor.rowcount, 0)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None:
        await self._run(self._connection.executemany, sql, list(rows))

    async def lock(self, key: int) -> None:
        """There is only ever one writer, so every key is locked already."""

    @asynccontextmanager
    async def foreign_keys_last(self) -> AsyncIterator[None]:
        await self.execute("PRAGMA defer_foreign_keys=ON")
        yield

    async def roll_back(self) -> None:
        """Undo this transaction alone. Raises `sqlite3.Error` if SQLite has already given up the whole batch."""
        if not self._savepoint:
            await self._connection.rollback()
        elif self._begun:
            await self._connection.execute(f"ROLLBACK TO {self._savepoint}")
