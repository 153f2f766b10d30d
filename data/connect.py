"""Opening the database that a URL names, up to date and ready for play."""

import logging

from data.database import Database
from data.engines.base import Engine
from data.engines.opening import open_engine
from data.engines.schema import applied_migrations, apply_migrations, pending_after

log = logging.getLogger(__name__)


async def open_database(url: str) -> Database:
    """Create or migrate the database as needed. One that is newer, or not ours, is refused untouched."""
    engine = await open_engine(url, create=True)
    try:
        pending = pending_after(await applied_migrations(engine, engine))
        await engine.adopt()
        if pending:
            await _migrate(engine)
    except BaseException:
        await engine.close()
        raise
    return engine


async def _migrate(engine: Engine) -> None:
    async with engine.maintain() as transaction:
        # Another process may have done the work while we waited.
        applied = await applied_migrations(engine, transaction)
        if not (pending := pending_after(applied)):
            return
        await apply_migrations(engine, transaction, pending)
    log.info("Migrated the database to schema %d", pending[-1].version)
