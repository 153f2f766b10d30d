import pytest

from bot.worker.errors import WorkerBusyError
from bot.worker.fair_queue import FairQueue


async def test_players_take_turns():
    queue = FairQueue(limit=10, share=3)
    for owner, item in [(1, "a1"), (1, "a2"), (1, "a3"), (2, "b1"), (3, "c1"), (2, "b2")]:
        queue.put(owner, item)
    assert [await queue.get() for _ in range(6)] == ["a1", "b1", "c1", "a2", "b2", "a3"]


def test_one_player_cannot_fill_the_queue_and_many_cannot_overfill_it():
    queue = FairQueue(limit=3, share=1)
    queue.put(1, "a")
    with pytest.raises(WorkerBusyError, match="your earlier requests"):
        queue.put(1, "b")
    queue.put(None, "c")
    queue.put(None, "d")
    with pytest.raises(WorkerBusyError, match="other players"):
        queue.put(2, "e")
    queue.discard(1, "a")
    queue.put(1, "f")
    assert len(queue) == 3
