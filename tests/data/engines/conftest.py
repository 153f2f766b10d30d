import pytest


@pytest.fixture
async def notes(database):
    """The database, with a table to play with."""
    async with database.write() as transaction:
        await transaction.execute("CREATE TABLE notes (id BIGINT PRIMARY KEY, body TEXT, weight DOUBLE PRECISION)")
    return database
