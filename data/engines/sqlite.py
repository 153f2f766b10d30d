"""SQLite in WAL mode: one writer, one reader for turns and one for reports, each on a thread of its own."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from data.database import Reader, Row, StorageError, Transaction, Value
from data.engines.base import MAINTENANCE_PATIENCE, TURN_PATIENCE, Engine, Fetcher, Headway, Session
from data.location import sqlite_path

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


class _Opening(str):
    """The first statement of a transaction that joins a batch, with the savepoint that it can go back to."""

    savepoint: str


class _WriterConnection(sqlite3.Connection):
    """Begins a transaction or sets a savepoint together with the first statement, saving a trip to the thread."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        return super().execute(self._begin(sql), parameters)

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        return super().executemany(self._begin(sql), parameters)

    def _begin(self, sql: str) -> str:
        if not self.in_transaction:
            super().execute("BEGIN IMMEDIATE")
        if isinstance(sql, _Opening):
            super().execute(f"SAVEPOINT {sql.savepoint}")
        return str(sql)


@dataclass
class _Batch:
    """Transactions that share one commit. The disk's flush takes milliseconds, so one for each would set the pace."""

    committing: asyncio.Task[None] = field(init=False)
    joined: int = 0
    failure: BaseException | None = None


class _Link(Fetcher):
    """One connection. Its thread runs calls in order, even those whose callers were cancelled."""

    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.path = path
        self.connection = connection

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
                try:
                    return await operation()
                except sqlite3.OperationalError as error:
                    if _primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                        raise
                await asyncio.sleep(LOCK_SPELL / 10)

    async def configure(self, pragmas: str) -> None:
        await self.call(lambda: self.connection.executescript(pragmas), time.monotonic() + TURN_PATIENCE)

    async def fetch(self, sql: str, *values: Value) -> list[Row]:
        deadline = time.monotonic() + TURN_PATIENCE
        return list(await self.call(lambda: self.connection.execute_fetchall(sql, values), deadline))


class _Session(Session):
    def __init__(self, link: _Link, deadline: float, savepoint: str | None = None) -> None:
        self._link = link
        self._connection = link.connection
        self._deadline = deadline
        self._savepoint = savepoint
        self._begun = False

    def _marked(self, sql: str) -> str:
        first, self._begun = not self._begun, True
        if not (first and self._savepoint):
            return sql
        opening = _Opening(sql)
        opening.savepoint = self._savepoint
        return opening

    async def _call(self, operation: Callable[[], Awaitable[T]]) -> T:
        with self.statement():
            return await self._link.call(operation, self._deadline)

    async def fetch(self, sql: str, *values: Value) -> list[Row]:
        return list(await self._call(partial(self._connection.execute_fetchall, self._marked(sql), values)))

    async def batches(self, sql: str, size: int) -> AsyncGenerator[list[Row], None]:
        async with await self._call(partial(self._connection.execute, self._marked(sql))) as cursor:
            while rows := await self._call(lambda: cursor.fetchmany(size)):
                yield list(rows)

    async def execute(self, sql: str, *values: Value) -> int:
        cursor = await self._call(partial(self._connection.execute, self._marked(sql), values))
        if cursor.description:
            await self._call(cursor.fetchall)
        elif cursor.rowcount < 0 and sql.lstrip()[:4].upper() == "WITH":
            # Python counts rows only when the statement's first word is the verb.
            return int((await self.fetch("SELECT changes()"))[0][0])
        return max(cursor.rowcount, 0)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None:
        await self._call(partial(self._connection.executemany, self._marked(sql), list(rows)))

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


class Sqlite(Engine):
    tables_query = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND substr(name, 1, 7) <> 'sqlite_'"

    def __init__(self, url: str, writer: _Link, reader: _Link, reports: _Link) -> None:
        super().__init__(url)
        self.path = writer.path
        self._writer = writer
        self._reader = reader
        self._reports = reports
        self._writer_free = asyncio.Lock()
        self._headway = Headway()
        self._batch: _Batch | None = None

    @classmethod
    async def open(cls, url: str, *, create: bool) -> Self:
        path = sqlite_path(url)
        with storage_errors(path):
            if path.is_dir():
                raise StorageError(f"{path} is a folder; name a file in it, such as {path / 'thieves.db'}")
            if create:
                create_private(path)
            elif not path.exists():
                raise StorageError(f"there is no database at {path}")
        async with AsyncExitStack() as on_failure:
            links = []
            for writer in (True, False, False):
                links.append(await _Link.open(path, writer=writer))
                on_failure.push_async_callback(links[-1].connection.close)
            on_failure.pop_all()
        return cls(url, *links)

    @property
    def reports(self) -> Reader:
        return self._reports

    async def fetch(self, sql: str, *values: Value) -> list[Row]:
        return await self._reader.fetch(sql, *values)

    def _write(self) -> AbstractAsyncContextManager[Transaction]:
        return self._transaction(TURN_PATIENCE)

    def maintain(self) -> AbstractAsyncContextManager[Session]:
        return self._transaction(MAINTENANCE_PATIENCE)

    @asynccontextmanager
    async def _transaction(self, patience: float) -> AsyncIterator[Session]:
        arrived = time.monotonic()
        try:
            async with self._headway.unless_stuck(patience):
                await self._writer_free.acquire()
        except TimeoutError:
            raise StorageError(f"the database {self.path} is locked: no write has ended for {patience:g} s") from None
        batch = self._batch
        if batch:
            batch.joined += 1
        savepoint = f"s{batch.joined}" if batch else None
        session = _Session(self._writer, self._headway.deadline(arrived, patience), savepoint)
        try:
            yield session
            with session.statement():  # refuses if the caller caught a failed one
                batch = self._batch = batch or self._new_batch()
            self._headway.note()
        except BaseException:
            await self._undo(session)
            raise
        finally:
            session.end()
            self._writer_free.release()
        await asyncio.shield(batch.committing)
        if batch.failure:
            raise StorageError(str(batch.failure)) from batch.failure

    def _new_batch(self) -> _Batch:
        """Its commit queues for the writer, so exactly those who are waiting now join it."""
        batch = _Batch()
        batch.committing = asyncio.create_task(self._commit(batch))
        return batch

    async def _commit(self, batch: _Batch) -> None:
        async with self._writer_free:
            if self._batch is not batch:
                return
            try:
                await self._writer.call(self._writer.connection.commit, time.monotonic() + TURN_PATIENCE)
                self._batch = None
                self._headway.note()
            except StorageError as error:
                await self._abandon(error)

    async def _undo(self, session: _Session) -> None:
        # The rollback is queued at once, so it comes before the next writer even if we are cancelled again.
        try:
            await session.roll_back()
        except (sqlite3.Error, ValueError):
            await self._abandon(
                StorageError(f"the database {self.path} gave up a write along with another that failed")
            )
        except asyncio.CancelledError:
            await self._abandon(StorageError(f"a write to {self.path} was given up along with one that was cancelled"))
            raise

    async def _abandon(self, failure: StorageError) -> None:
        if self._batch:
            self._batch.failure, self._batch = failure, None
        with suppress(sqlite3.Error, ValueError):
            await self._writer.connection.rollback()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Session]:
        link = await _Link.open(self.path)
        try:
            await link.fetch("BEGIN")
            await link.fetch(self.tables_query)
            yield _Session(link, time.monotonic())
        finally:
            await link.connection.close()

    async def copy_pages(self, target: Path) -> None:
        """Write the database, as it is now, into the empty file `target`."""
        with storage_errors(target):
            async with aiosqlite.connect(target) as copy:
                await self._reports.connection.backup(copy)

    def in_dialect(self, statement: str) -> str:
        return statement

    async def adopt(self) -> None:
        with storage_errors(self.path):
            if self.path.stat().st_size == 0:
                self.path.chmod(0o600)
        await self._writer.configure("PRAGMA journal_mode=WAL")

    async def close(self) -> None:
        if self._batch:
            await asyncio.wait([self._batch.committing])
        await self._reports.connection.close()
        await self._reader.connection.close()
        async with self._writer_free:
            await self._writer.connection.close()
