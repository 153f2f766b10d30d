"""How much slower a hint is when it arrives in the midst of a background review.

Each position is asked about twice, with and without a review under way, and the two kinds of request take turns.
"""

import argparse
import asyncio
import random
import time
from statistics import median, quantiles

from benchmarks.samples import FIRST_DEAL
from bot.worker.client import Worker, WorkerState
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.position import Position, visible
from tools.chances.players import plain_moves

POSITIONS = 130  # more than the coach keeps plans for
_LATEST = 0.06  # seconds into the review at which the hint may come


async def time_a_hint(worker: Worker, start: Position, delay: float, *, reviewing: bool) -> float | None:
    """None if the review was over before the hint came."""
    moves = plain_moves(start, fills_spaces=True)
    review = asyncio.create_task(worker.review_in_spare_time(start, moves)) if reviewing else None
    await asyncio.sleep(delay)
    is_fair, began = not (review and review.done()), time.perf_counter()
    await worker.hint(1, visible(start), ())
    seconds = time.perf_counter() - began
    if review:
        await review
    return seconds if is_fair else None


async def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    worker, chooser = Worker(), random.Random(0)
    starts = [numbered_deal(FORTY_THIEVES, FIRST_DEAL + each).start(FORTY_THIEVES) for each in range(POSITIONS)]
    times: dict[tuple[int, bool], float | None] = {}
    await worker.start()
    try:
        while worker.state is WorkerState.STARTING:
            await asyncio.sleep(0.05)
        for turn in range(2):
            for at, start in enumerate(starts):
                reviewing = (at + turn) % 2 == 0
                times[at, reviewing] = await time_a_hint(
                    worker, start, chooser.uniform(0, _LATEST), reviewing=reviewing
                )
    finally:
        await worker.close()
    pairs = [(alone, both) for at in range(POSITIONS) if (alone := times[at, False]) and (both := times[at, True])]
    for name, seconds in zip(("alone", "during a review"), zip(*pairs, strict=True), strict=True):
        print(f"{name}: median {median(seconds) * 1000:.0f} ms, p90 {quantiles(seconds, n=10)[-1] * 1000:.0f} ms")
    print(f"median ratio over {len(pairs)} positions: {median(both / alone for alone, both in pairs):.2f}")


if __name__ == "__main__":
    asyncio.run(main())
