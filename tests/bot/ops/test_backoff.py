import pytest

from bot.ops.backoff import FailedStarts, rationing_wait
from bot.ops.login import Account
from bot.settings import Settings


@pytest.fixture
def process(sqlite_url):
    return lambda token="one", **more: FailedStarts(Settings(discord_token=token, database_url=sqlite_url, **more))


def test_the_wait_doubles_from_one_process_to_the_next_up_to_five_minutes(process):
    now, waits = 0.0, []
    for _ in range(9):
        waits.append(process().wait(now))
        now += waits[-1]
        process().record(now)
    assert waits == [0, 5, 10, 20, 40, 80, 160, 300, 300]
    assert process().wait(now + 290) == 10
    assert process().wait(now - 10**6) == 300


def test_what_ends_the_waiting(process):
    for _ in range(5):
        process().record(0)
    assert process().wait(0) == 80
    assert process(token="mended").wait(0) == 0
    process().record(3600)
    assert process().wait(3600) == 5
    process().clear()
    assert process().wait(3600) == 0


def test_processes_count_their_own_failures(process):
    process(shard_ids=[0], shard_count=2).record(0)
    assert process(shard_ids=[1], shard_count=2).wait(0) == 0
    process(shard_ids=[1], shard_count=2).record(0)
    assert process(shard_ids=[0], shard_count=2).wait(0) == 5


@pytest.mark.parametrize("content", ["", "[]", '{"count": 3}'])
def test_a_damaged_record_counts_as_none(process, tmp_path, content):
    process().record(0)
    (record,) = tmp_path.iterdir()
    record.write_text(content)
    assert process().wait(0) == 0


@pytest.mark.parametrize("shards", [1, 16, 600])
def test_a_process_that_is_killed_all_day_never_runs_out_of_logins(shards):
    left, seconds = 1000, 86400.0
    while (seconds := seconds - 1 - rationing_wait(Account("", 1, None, "", 1, 1000, left, seconds), shards)) > 0:
        left -= shards
        assert left >= 0
    assert left < 500
