"""What the benchmarks of the real process share."""

import asyncio
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from tools.players.crowd import Tally, cpu_seconds
from tools.standin import BotProcess


class Plays(Protocol):
    async def play(self, done: Callable[[], bool]) -> None: ...


def after(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() >= end


async def settle(bot: BotProcess) -> None:
    """Wait until the worker has compiled and chosen the coming dailies, which a new installation does once."""
    children = Path(f"/proc/{bot.pid}/task/{bot.pid}/children").read_text().split()
    for _ in range(300):
        before = sum(cpu_seconds(int(pid)) for pid in children)
        await asyncio.sleep(2)
        if sum(cpu_seconds(int(pid)) for pid in children) - before < 0.05:
            return


async def rate(crowd: Sequence[Plays], tally: Tally, bot: BotProcess, seconds: float) -> tuple[float, float]:
    """Turns a second, and the bot's CPU milliseconds a turn."""
    tally.seconds.clear()
    started, cpu, done = time.monotonic(), cpu_seconds(bot.pid), after(seconds)
    await asyncio.gather(*(player.play(done) for player in crowd))
    turns = len(tally.seconds)
    return turns / (time.monotonic() - started), 1000 * (cpu_seconds(bot.pid) - cpu) / turns
