"""Every command and press is served here: admitted, kept within its deadline, and answered whatever goes wrong."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable

import discord

from bot.messaging.reply import Reply, UndeliveredError
from bot.ops.logs import logging_about
from bot.ops.metrics import Metrics
from bot.services.errors import RefusedError
from bot.views import errors
from bot.views.screen import Screen
from bot.worker.client import WorkerError
from data.database import StorageError

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5  # seconds; the rest of Discord's three is for the network
TURN_AWAY_AFTER = 0.7  # seconds in the queue; saying so costs a third of a turn, which lets the queue drain
_A_CROWD, _CLOCK_DRIFT = 40, 0.001
MOST_UNANSWERED = 300  # about a second's work
MOST_IN_HAND = 500  # counting those that were deferred


class Desk:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._in_hand: set[Reply] = set()
        self._deferred: dict[Reply, asyncio.Task[None]] = {}
        self._turning_away = 0
        self._quickest = (math.inf, 0.0)  # a delay, and when it was noted

    async def serve(
        self, interaction: discord.Interaction, name: str, work: Callable[[Reply], Awaitable[object]]
    ) -> None:
        reply, started = Reply(interaction), time.perf_counter()
        with logging_about(interaction=interaction.id):
            waited = self._time_in_queue(interaction)
            unanswered = len(self._in_hand) - len(self._deferred)
            if waited > TURN_AWAY_AFTER or unanswered >= MOST_UNANSWERED or len(self._in_hand) >= MOST_IN_HAND:
                self._turning_away += 1
                try:
                    outcome = await _apologise(reply, errors.BUSY, "busy")
                finally:
                    self._turning_away -= 1
            else:
                self._in_hand.add(reply)
                deadline = asyncio.get_running_loop().call_later(DEFER_AFTER - waited, self._defer, reply)
                try:
                    outcome = await _attempt(reply, name, work)
                finally:
                    deadline.cancel()
                    self._in_hand.discard(reply)
                    self._deferred.pop(reply, None)
        self._metrics.observe(name, outcome, time.perf_counter() - started)

    async def drain(self, patience: float = 5) -> None:
        """Wait for the interactions in hand."""
        deadline = time.monotonic() + patience
        while self._in_hand and time.monotonic() < deadline:
            await asyncio.sleep(0.02)

    def _time_in_queue(self, interaction: discord.Interaction) -> float:
        """Under load, an interaction waits in the gateway's socket, where no timer of ours can see it.

        Its id holds the time by Discord's clock, so the quickest recent arrival stands in for the difference between
        the clocks. When little else is going on, a late arrival is the network's doing, and is simply served.
        """
        now = time.monotonic()
        delay = now - interaction.created_at.timestamp()
        quickest, noted = self._quickest
        self._quickest = (min(delay, quickest + _CLOCK_DRIFT * (now - noted)), now)
        return delay - self._quickest[0] if len(self._in_hand) + self._turning_away >= _A_CROWD else 0

    def _defer(self, reply: Reply) -> None:
        self._deferred[reply] = asyncio.create_task(_quietly(reply.defer()))


async def _attempt(reply: Reply, name: str, work: Callable[[Reply], Awaitable[object]]) -> str:
    try:
        await work(reply)
        await reply.defer()  # for work that had nothing to say
    except Exception as error:
        with logging_about(game=reply.game_id):
            return await _explain(reply, name, error)
    return "ok"


async def _explain(reply: Reply, name: str, error: Exception) -> str:
    if isinstance(error, RefusedError):
        return await _apologise(reply, errors.refusal_screen(error), "refused")
    if isinstance(error, WorkerError):
        return await _apologise(reply, Screen(str(error)), "no-solver")
    if isinstance(error, StorageError):
        log.error("%s failed: %s", name, error)
        return await _apologise(reply, errors.STORAGE_DOWN, "no-storage")
    if isinstance(error, UndeliveredError):
        # Whatever was played is stored, and the next press on the old board redraws it.
        log.warning("The answer to %s did not reach Discord: %s", name, error)
        return "undelivered"
    log.error("%s failed", name, exc_info=error)
    return await _apologise(reply, errors.unexpected(reply.interaction.id), "error")


async def _apologise(reply: Reply, screen: Screen, outcome: str) -> str:
    await _quietly(reply.send(screen))
    return outcome


async def _quietly(sending: Awaitable[object]) -> None:
    try:
        await sending
    except (UndeliveredError, discord.HTTPException) as error:
        log.warning("An answer did not reach Discord: %r", error)
