"""Adding to an answer once slow work is done, unless its message has been used for something else by then."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import TTLCache

from bot.chat.codes import DISCORD_ERRORS
from bot.chat.layout import draw
from bot.chat.reply import Reply
from bot.chat.screen import Screen
from bot.core.failures import explain
from bot.core.work import Accounts
from bot.worker.warm_up import OnWarmUp

_PATIENCE = 14 * 60  # a token lasts 15 minutes
_EDIT_SECONDS = 5  # a press on the same message waits for it
_BOARDS_KEPT = 500


@dataclass
class _Late:
    reply: Reply
    message_id: int
    task: asyncio.Task[None] | None = None
    is_landing: bool = False


@dataclass(frozen=True)
class _Board:
    reply: Reply
    game_id: int
    shown: Screen
    redraw: Callable[[], Awaitable[Screen]]


async def _at_once() -> bool:
    return True


class LateEdits:
    """Each player has one at most, which is charged to them. None outlives the process."""

    def __init__(self, accounts: Accounts, on_wait: OnWarmUp) -> None:
        """`on_wait` does the waiting, which the demo has to declare to simcord."""
        self._accounts, self._on_wait = accounts, on_wait
        self._of_player: dict[int, _Late] = {}
        self._on_message: dict[int, _Late] = {}
        self._boards: TTLCache[int, _Board] = TTLCache(_BOARDS_KEPT, _PATIENCE)  # by player
        self._presses: Counter[int] = Counter()  # that are being served, by message
        self._served = asyncio.Event()  # set for an instant after each

    @property
    def is_idle(self) -> bool:
        return not self._of_player

    def follow(
        self, reply: Reply, shown: Screen, work: Callable[[], Awaitable[bool]], redraw: Callable[[], Awaitable[Screen]]
    ) -> None:
        """If `work` says so, redraw the screen that the reply has just shown."""
        if reply.original is not shown or reply.edits_post is None:  # it went out as a follow-up
            return
        late = _Late(reply, reply.edits_post)
        for earlier in (self._of_player.get(reply.actor.id), self._on_message.get(late.message_id)):
            if earlier and earlier.task and not earlier.is_landing:
                earlier.task.cancel()
        self._of_player[reply.actor.id] = self._on_message[late.message_id] = late
        late.task = asyncio.create_task(self._run(late, work, redraw))
        late.task.add_done_callback(lambda _: self._forget(late))

    def keep_board(self, reply: Reply, game_id: int, shown: Screen, redraw: Callable[[], Awaitable[Screen]]) -> None:
        """Only this reply's token can edit a private board, should its game end at the table."""
        self._boards[reply.actor.id] = _Board(reply, game_id, shown, redraw)

    def end_board(self, player_id: int, game_id: int) -> None:
        if (board := self._boards.get(player_id)) and board.game_id == game_id:
            self._boards.pop(player_id, None)
            self.follow(board.reply, board.shown, _at_once, board.redraw)

    @asynccontextmanager
    async def serving(self, reply: Reply) -> AsyncIterator[None]:
        """A press goes before a late edit of its message, or else after it, but never across it."""
        if (message := reply.interaction.message) is None:
            yield
            return
        self._presses[message.id] += 1
        try:
            if (late := self._on_message.get(message.id)) and late.task and late.is_landing:
                await asyncio.wait([late.task])
            yield
        finally:
            self._presses[message.id] -= 1
            if not self._presses[message.id]:
                del self._presses[message.id]
            board = self._boards.get(player_id := reply.interaction.user.id)
            if board and board.reply.edits_post == reply.edits_post and reply.edited_at > board.reply.edited_at:
                self._boards.pop(player_id, None)  # its message now shows something else
            if (late := self._on_message.get(message.id)) and late.task:
                if reply.edits_post == message.id and reply.edited_at > late.reply.edited_at:
                    late.task.cancel()
                self._served.set()
                self._served.clear()

    async def close(self) -> None:
        tasks = [late.task for late in self._of_player.values() if late.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(
        self, late: _Late, work: Callable[[], Awaitable[bool]], redraw: Callable[[], Awaitable[Screen]]
    ) -> None:
        async def steps() -> None:
            with suppress(TimeoutError, *DISCORD_ERRORS):  # such as a message that has been dismissed
                async with asyncio.timeout(_PATIENCE):
                    if await work():
                        await self._land(late, redraw)

        try:
            await self._on_wait(partial(self._accounts.billed, late.reply.actor.id, steps))
        except Exception as error:
            explain("A late edit", error)

    async def _land(self, late: _Late, redraw: Callable[[], Awaitable[Screen]]) -> None:
        while True:
            while late.message_id in self._presses:
                await self._served.wait()
            drawn = await draw(await redraw())
            if late.message_id not in self._presses:
                break
        late.is_landing = True
        interaction: discord.Interaction = late.reply.interaction
        async with asyncio.timeout(_EDIT_SECONDS):
            await interaction.edit_original_response(**drawn.to_edit())
        interaction.client.dispatch("own_post")

    def _forget(self, late: _Late) -> None:
        for index, key in ((self._of_player, late.reply.actor.id), (self._on_message, late.message_id)):
            if index.get(key) is late:
                del index[key]
