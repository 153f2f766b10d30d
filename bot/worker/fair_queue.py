"""A bounded queue in which players take turns."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from bot.worker.errors import NoAnswer, WorkerBusyError

Item = TypeVar("Item")


class FairQueue(Generic[Item]):
    """The owner `None` is the bot itself, which only the total limits."""

    def __init__(self, limit: int, share: int) -> None:
        self._limit, self._share = limit, share
        self._waiting: dict[int | None, deque[Item]] = {}
        self._arrival = asyncio.Event()

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    def put(self, owner: int | None, item: Item) -> None:
        if owner is not None and len(self._waiting.get(owner, ())) >= self._share:
            raise WorkerBusyError(NoAnswer.BUSY_WITH_YOURS())
        if len(self) >= self._limit:
            raise WorkerBusyError(NoAnswer.BUSY_WITH_OTHERS())
        self._waiting.setdefault(owner, deque()).append(item)
        self._arrival.set()

    async def get(self, can_go: Callable[[Item], bool] = lambda item: True) -> Item:
        """Items that cannot go yet keep their places. Call `look_again` when that may have changed."""
        while True:
            for owner, items in self._waiting.items():
                for item in filter(can_go, items):
                    items.remove(item)
                    del self._waiting[owner]
                    if items:
                        self._waiting[owner] = items  # now at the back
                    return item
            self._arrival.clear()
            await self._arrival.wait()

    def look_again(self) -> None:
        self._arrival.set()

    def discard(self, owner: int | None, item: Item) -> None:
        items = self._waiting.get(owner)
        if items and item in items:
            items.remove(item)
            if not items:
                del self._waiting[owner]
