"""What a feature has to say of a game that has ended: on its own board, and on a later game's."""

from typing import NamedTuple, Protocol

from bot.chat.screen import Component
from bot.core.actor import Actor
from bot.game.view import GameView


class Afterword(NamedTuple):
    text: str | None = None
    button: Component | None = None
    is_pending: bool = False  # there is more to work out


class Afterwords(Protocol):
    async def known(self, view: GameView, *, praised: bool) -> Afterword:
        """Of a finished game, without waiting for the solver."""

    async def work_out(self, actor: Actor, game_id: int) -> bool:
        """However long it takes. Says whether more is now known."""

    async def offer(self, actor: Actor, view: GameView) -> Afterword:
        """Of an earlier game, for one that has just been opened in private."""
