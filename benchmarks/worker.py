"""The worker with every lane busy: how long hints take, and its peak memory (Linux only)."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path
from statistics import median

from benchmarks.samples import FIRST_DEAL
from bot.worker.client import Worker, WorkerState
from solitaire.dealing import numbered_deal
from solitaire.games import GAMES
from solitaire.moves import DRAW
from solitaire.position import visible

RULES = max(GAMES.values(), key=lambda rules: rules.cards)  # its positions are the largest, and seldom decided
SECONDS = 20


async def measure(worker: Worker) -> None:
    began = time.monotonic()
    deals = (numbered_deal(RULES, number) for number in count(FIRST_DEAL))
    jobs: dict[str, Callable[[], Awaitable[object]]] = {
        "hint": lambda: worker.hint(1, visible(next(deals).start(RULES)), ()),
        "solve": lambda: worker.solve(2, next(deals).start(RULES)),
        "review": lambda: worker.review(3, next(deals).start(RULES), [DRAW] * 20),
        "grade": lambda: worker.grade(RULES.slug, next(deals)),
    }

    async def repeat(name: str) -> None:
        seconds = []
        while (asked := time.monotonic()) - began < SECONDS:
            await jobs[name]()
            seconds.append(time.monotonic() - asked)
            await asyncio.sleep(0.05)
        print(f"{name}: {len(seconds)} requests, median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")

    await asyncio.gather(*map(repeat, jobs))


async def main() -> None:
    worker, began = Worker(), time.monotonic()
    await worker.start()
    try:
        while worker.state is WorkerState.STARTING:
            await asyncio.sleep(0.05)
        print(f"{worker.state} after {time.monotonic() - began:.1f} s")
        await measure(worker)
        status = Path(f"/proc/{worker.pid}/status").read_text()
        print(f"peak memory: {int(status.partition('VmHWM:')[2].split()[0]) / 1024:.0f} MB")
    finally:
        await worker.close()


if __name__ == "__main__":
    asyncio.run(main())
