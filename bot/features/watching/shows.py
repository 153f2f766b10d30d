"""What there is to see of each kind of game. Looking changes nothing, and counts as nobody's having seen a board."""

from dataclasses import dataclass

from bot.core.actor import Actor
from bot.core.core import Core
from bot.features.coop.mode import Coop
from bot.game.store import GameStore
from bot.game.view import GameView, view_of
from data.tables.posts import Subject


@dataclass(frozen=True, slots=True)
class CoopShow:
    subjects: frozenset[Subject]
    coop: Coop
    view: GameView


Show = CoopShow


class Shows:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._db, self._clock, self._store = core.db, core.clock, store

    async def of(self, subject: Subject) -> Show:
        view = await self._view(subject.id)
        assert isinstance(view.terms.context, Coop)
        return CoopShow(frozenset([subject]), view.terms.context, view)

    async def _view(self, game_id: int) -> GameView:
        row = await self._store.row(game_id)
        return view_of(await self._store.load(Actor(row.owner_id, ""), game_id))
