"""What `Database` promises, on both engines."""

import asyncio
import random
import time

import pytest

from data.connect import open_database
from data.database import StorageError
from data.engines.base import TURN_PATIENCE
from data.engines.postgres import TURN_CONNECTIONS
from data.location import is_postgres

ADD = "INSERT INTO notes (id) VALUES (?)"
IDS = "SELECT id FROM notes ORDER BY id"


async def add(database, *ids):
    async with database.write() as transaction:
        for number in ids:
            await transaction.execute(ADD, number)


async def test_values_come_back_as_they_went_in(notes):
    rows = [(-(2**63), "'; DROP TABLE notes; -- ? $1 ♠", 0.1), (2**63 - 1, None, 1798171234.123456)]
    async with notes.write() as transaction:
        await transaction.execute_many("INSERT INTO notes VALUES (?, ?, ?)", iter(rows))
    assert await notes.fetch("SELECT * FROM notes ORDER BY id") == rows
    assert await notes.reports.fetch_one("SELECT * FROM notes WHERE id = ?", 2**63 - 1) == rows[1]
    assert await notes.fetch_one("SELECT * FROM notes WHERE id = ?", 5) is None


async def test_question_marks_in_strings_and_comments_are_not_values(notes):
    await add(notes, 7)
    query = "SELECT 'it''s ?' AS \"why?\", id -- isn't it?\n FROM notes WHERE id = ?"
    assert await notes.fetch(query, 7) == [("it's ?", 7)]


async def test_sums_are_ints_and_averages_floats(notes):
    await add(notes, 1, 2)
    total, mean = await notes.fetch_one("SELECT SUM(id), AVG(id) FROM notes")
    assert (total, type(total), mean, type(mean)) == (3, int, 1.5, float)


@pytest.mark.parametrize(
    ("statement", "changed"),
    [
        ("UPDATE notes SET body = 'x' WHERE id > 1", 2),
        ("UPDATE notes SET body = 'x' WHERE id > 1 RETURNING id", 2),
        ("INSERT INTO notes (id) VALUES (1) ON CONFLICT DO NOTHING", 0),
        ("WITH low AS (SELECT 1 AS id) DELETE FROM notes WHERE id IN (SELECT id FROM low)", 1),
        ("SELECT * FROM notes", 0),
    ],
)
async def test_execute_counts_changed_rows(notes, statement, changed):
    await add(notes, 1, 2, 3)
    async with notes.write() as transaction:
        assert await transaction.execute(statement) == changed


async def test_readers_see_only_what_is_committed_and_do_not_wait(notes):
    async with notes.write() as transaction:
        await transaction.execute(ADD, 1)
        assert await transaction.fetch(IDS) == [(1,)]
        assert await notes.fetch(IDS) == await notes.reports.fetch(IDS) == []
    assert await notes.fetch(IDS) == [(1,)]


@pytest.mark.parametrize("error", [KeyError, ValueError, OSError])
async def test_the_callers_exception_rolls_back_and_passes_through(notes, error):
    with pytest.raises(error):
        async with notes.write() as transaction:
            await transaction.execute(ADD, 1)
            raise error
    await add(notes, 2)
    assert await notes.fetch(IDS) == [(2,)]


@pytest.mark.parametrize("values", [(1, "twice"), (2**63, "too large"), (2, "\ud800")])
async def test_a_refused_statement_spoils_its_transaction_even_if_caught(notes, values):
    with pytest.raises(StorageError, match="earlier statement"):
        async with notes.write() as transaction:
            await transaction.execute(ADD, 1)
            with pytest.raises(StorageError, match="refused a statement"):
                await transaction.execute("INSERT INTO notes (id, body) VALUES (?, ?)", *values)
    await add(notes, 3)
    assert await notes.fetch(IDS) == [(3,)]


async def test_misuse_is_an_error_rather_than_a_hang_or_a_stray_write(notes):
    async with notes.write() as transaction:
        with pytest.raises(RuntimeError, match="nested"):
            await add(notes, 1)
    with pytest.raises(StorageError, match="has ended"):
        await transaction.execute(ADD, 2)
    await notes.close()
    with pytest.raises(StorageError):
        await add(notes, 3)


async def test_deleting_cascades(notes):
    async with notes.write() as transaction:
        await transaction.execute("CREATE TABLE tags (note BIGINT REFERENCES notes (id) ON DELETE CASCADE)")
        await transaction.execute(ADD, 1)
        await transaction.execute("INSERT INTO tags VALUES (1)")
        await transaction.execute("DELETE FROM notes")
    assert await notes.fetch("SELECT * FROM tags") == []


async def test_locked_read_then_write_loses_no_update_between_connections(notes, database_url):
    async def count_up(database):
        async with database.write() as transaction:
            await transaction.lock(2**62)
            (last,) = await transaction.fetch_one("SELECT COUNT(*) FROM notes")
            await transaction.execute(ADD, last + 1)

    other = await open_database(database_url)
    await asyncio.gather(*(count_up(database) for database in [notes, other] * 10))
    await other.close()
    assert await notes.fetch(IDS) == [(number,) for number in range(1, 21)]


async def test_cancelling_at_any_moment_leaves_whole_transactions(notes):
    chooser, finished = random.Random(1), set()
    for number in range(0, 200, 2):
        writing = asyncio.create_task(add(notes, number, number + 1))
        for _ in range(chooser.randrange(12)):
            await asyncio.sleep(chooser.choice([0, 0.0002]))
        for _ in range(3):
            writing.cancel()
            await asyncio.sleep(0)
        if await asyncio.gather(writing, return_exceptions=True) == [None]:
            finished.add(number)
    await add(notes, 200, 201)
    stored = {number for (number,) in await notes.fetch(IDS)}
    assert stored == {number ^ 1 for number in stored}
    assert finished | {200} <= stored


async def test_a_long_queue_that_keeps_moving_fails_nobody(notes, database_url):
    at_once = TURN_CONNECTIONS if is_postgres(database_url) else 1

    async def slow_add(number):
        async with notes.write() as transaction:
            await transaction.execute(ADD, number)
            await asyncio.sleep(TURN_PATIENCE / 10)

    await asyncio.gather(*map(slow_add, range(12 * at_once)))
    assert len(await notes.fetch(IDS)) == 12 * at_once


async def test_all_who_queue_behind_a_stuck_writer_give_up_together(notes, database_url):
    async def locked_add(number):
        async with notes.write() as transaction:
            await transaction.lock(1)
            await transaction.execute(ADD, number)

    other = await open_database(database_url)
    async with other.write() as stuck:
        await stuck.lock(1)
        await stuck.execute(ADD, 0)
        started = time.monotonic()
        errors = await asyncio.gather(*map(locked_add, range(1, 8)), return_exceptions=True)
        # One after another, they would take 14 s.
        assert time.monotonic() - started < 8
    await other.close()
    assert all(isinstance(error, StorageError) and "locked" in str(error) for error in errors), errors
    await locked_add(9)
    assert await notes.fetch(IDS) == [(0,), (9,)]
