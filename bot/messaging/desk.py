"""Every command and press is served here: admitted, kept within its deadline, and answered whatever goes wrong."""

import asyncio
import logging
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
MOST_UNANSWERED = 300  # about a second's work
MOST_IN_HAND = 2000  # counting those that were deferred


class Desk:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._in_hand: set[Reply] = set()
        self._deferred: dict[Reply, asyncio.Task[None]] = {}

    async def serve(
        self, interaction: discord.Interaction, name: str, work: Callable[[Reply], Awaitable[object]]
    ) -> None:
        reply, started = Reply(interaction), time.perf_counter()
        with logging_about(interaction=interaction.id):
            if len(self._in_hand) - len(self._deferred) >= MOST_UNANSWERED or len(self._in_hand) >= MOST_IN_HAND:
                outcome = await _apologise(reply, errors.BUSY, "busy")
            else:
                self._in_hand.add(reply)
                deadline = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer, reply)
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
