"""What the rest of the project knows of a database. The SQL is portable, with `?` for each value."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Value = int | float | str | None
Row = Sequence[Any]
# It hears the notices of one commit, or None when some may have been missed. It must not block.
Listener = Callable[[frozenset[str] | None], None]


class StorageError(Exception):
    """The database could not be opened, read or written. The message names the cause for an operator."""


class Reader(Protocol):
    async def fetch(self, sql: str, *values: Value) -> list[Row]: ...

    async def fetch_one(self, sql: str, *values: Value) -> Row | None: ...


class Transaction(Reader, Protocol):
    async def execute(self, sql: str, *values: Value) -> int:
        """Run a statement and return how many rows it changed."""

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None: ...

    async def lock(self, key: int) -> None:
        """Make other transactions that lock this key wait for this one's end, in every process."""

    def notify(self, notice: str) -> None:
        """Have the listeners of every process told this word once the transaction has committed."""


class Database(Reader, Protocol):
    """Reads see what is committed and never wait for the writer."""

    @property
    def reports(self) -> Reader:
        """A reader for long queries, so that they never hold up a turn."""

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        """Commit durably on leaving, or roll back on an exception. Never nest it, draw or call Discord in it."""

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Returns the way to stop. On SQLite, only this process's commits are heard."""

    async def close(self) -> None: ...
