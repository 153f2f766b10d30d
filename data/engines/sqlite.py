"""SQLite in WAL mode: one writer, one reader for turns and one for reports, each on a thread of its own."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import aiosqlite

from data.database import Reader, Row, StorageError, Value
from data.engines.base import MAINTENANCE_PATIENCE, TURN_PATIENCE, Engine, Headway, Session
from data.engines.sqlite_link import Link, SqliteSession, create_private, storage_errors
from data.location import sqlite_path


@dataclass
class _Batch:
    """Transactions that share one commit. The disk's flush takes milliseconds, so one for each would set the pace."""

    committing: asyncio.Task[None] = field(init=False)
    joined: int = 0
    failure: BaseException | None = None


class Sqlite(Engine):
    tables_query = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND substr(name, 1, 7) <> 'sqlite_'"

    def __init__(self, url: str, writer: Link, reader: Link, reports: Link) -> None:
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
                links.append(await Link.open(path, writer=writer))
                on_failure.push_async_callback(links[-1].connection.close)
            on_failure.pop_all()
        return cls(url, *links)

    @property
    def reports(self) -> Reader:
        return self._reports

    async def fetch(self, sql: str, *values: Value) -> list[Row]:
        return await self._reader.fetch(sql, *values)

    def _write(self) -> AbstractAsyncContextManager[Session]:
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
        session = SqliteSession(self._writer, self._headway.deadline(arrived, patience), savepoint)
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

    async def _undo(self, session: SqliteSession) -> None:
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
        link = await Link.open(self.path)
        try:
            await link.fetch("BEGIN")
            await link.fetch(self.tables_query)
            yield SqliteSession(link, time.monotonic())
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
