"""Choosing the engine for a URL."""

from importlib.util import find_spec

from data.database import StorageError
from data.engines.base import Engine
from data.engines.sqlite import Sqlite
from data.location import check_url, is_postgres


async def open_engine(url: str, *, create: bool = False) -> Engine:
    """Connect without writing anything. With `create`, a missing SQLite file is made."""
    check_url(url)
    if not is_postgres(url):
        return await Sqlite.open(url, create=create)
    if find_spec("asyncpg") is None:
        raise StorageError('PostgreSQL needs the postgres extra: in the project\'s folder, pip install ".[postgres]"')
    from data.engines.postgres import Postgres

    return await Postgres.open(url)
