"""Turns stored games into playable ones, keeping recent ones so that a turn does not replay its log."""

import asyncio
import logging

from cachetools import LRUCache

from bot.services.errors import DamagedGameError
from data import games
from data.database import Reader
from data.games import GameRow
from solitaire.game import Game
from solitaire.rules import RULES_VERSION

log = logging.getLogger(__name__)

_TURNS_KEPT = 35_000  # about 20 MB; a game that has dropped out costs a few milliseconds to read again
_TURNS_A_GAME_WEIGHS = 15
_LONG_LOG = 300  # longer ones are replayed off the event loop


class Shelf:
    def __init__(self, db: Reader) -> None:
        self._db = db
        self._recent: LRUCache[int, Game] = LRUCache(_TURNS_KEPT, getsizeof=_weight)

    async def game(self, row: GameRow) -> Game:
        """The version is checked against the row, so another process's moves are never missed."""
        game = self._recent.get(row.id)
        if game is None or game.version != row.version:
            self.keep(row.id, game := await self.as_of(row, row.version))
        return game

    async def as_of(self, row: GameRow, version: int) -> Game:
        try:
            actions = await games.log(self._db, row.id, version) if version else []
            if len(actions) != version or row.rules_version > RULES_VERSION:
                raise ValueError("the log is incomplete, or the rules are from a newer version")
            start = games.opening(row.dealt)
            if version > _LONG_LOG:
                return await asyncio.to_thread(Game.resume, start, actions)
            return Game.resume(start, actions)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            log.error("Game %d cannot be read: %r", row.id, error)
            raise DamagedGameError(row.id) from error

    def keep(self, game_id: int, game: Game) -> None:
        if game.over:
            self.discard(game_id)
        else:
            self._recent[game_id] = game

    def discard(self, game_id: int) -> None:
        self._recent.pop(game_id, None)


def _weight(game: Game) -> int:
    return _TURNS_A_GAME_WEIGHS + (game.turn.number if game.turn else 0)
