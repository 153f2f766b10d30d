"""Turns a screen into what discord.py sends."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import discord

from bot.views.screen import Component, Screen

# Animations take turns on one thread, so that boards never wait behind them.
_SLOW_WORK = ThreadPoolExecutor(1, "slow-pictures")


class Layout(discord.ui.LayoutView):
    """Ready-made components. It is stopped, so discord.py never stores it: the router handles every press."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Drawn:
    """A screen with its attachment made. Sending uses a file up, so each try takes fresh arguments."""

    screen: Screen
    content: bytes | None

    def to_send(self) -> dict[str, Any]:
        return {"view": Layout(self.screen.components()), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        # discord.py adds the client's own setting to a channel edit only when that has `content`.
        silent = discord.AllowedMentions.none()
        return {"view": Layout(self.screen.components()), "attachments": self._files(), "allowed_mentions": silent}

    def _files(self) -> list[discord.File]:
        if self.content is None or (file := self.screen.attachment) is None:
            return []
        return [discord.File(io.BytesIO(self.content), file.name, description=file.alt)]


async def draw(screen: Screen) -> Drawn:
    if (file := screen.attachment) is None:
        return Drawn(screen, None)
    return Drawn(screen, await asyncio.get_running_loop().run_in_executor(_SLOW_WORK if file.slow else None, file.make))
