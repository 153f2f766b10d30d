"""Another member's line, with the place where it parts from the player's own."""

import asyncio
from contextlib import suppress

from cachetools import LRUCache

from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.work import off_loop
from bot.errors import RefusedError
from bot.features.history.deals import Visit
from bot.features.history.parting import Choice, Parting, find_parting
from bot.features.history.service import History
from bot.features.history.words import tell_parting
from bot.game.lines import Exit, Line, Mark, offers
from bot.game.store import GameStore
from bot.game.words import title
from bot.worker.client import WorkerState
from bot.worker.errors import WorkerBusyError, WorkerDownError
from data.tables import contests
from solitaire.game import Game
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.words.translate import trc


class MembersLines:
    def __init__(self, core: Core, store: GameStore, history: History) -> None:
        self._db, self._worker, self._store, self._history = core.db.reports, core.worker, store, history
        self._chances: LRUCache[tuple[Position, tuple[Move, ...]], tuple[float, ...]] = LRUCache(100)

    @offers("member")
    async def member(self, actor: Actor, game_id: int, own_id: int, insists: bool) -> Line:
        """Only one who `insists` on the chances waits for a solver that is still warming up."""
        visit = await self._history.deals.visit(actor, game_id, own_id)
        theirs, mine = await self._games(visit)
        marks = []
        if mine and (parting := await off_loop(find_parting, theirs.start, mine.line(), theirs.line())):
            if insists or self._worker.state is WorkerState.READY:
                with suppress(WorkerBusyError, WorkerDownError):
                    choices = self._priced(actor, mine, parting.mine), self._priced(actor, theirs, parting.theirs)
                    parting = Parting(*await asyncio.gather(*choices))
            marks = [Mark(parting.theirs.moves, trc("button", "Where we parted"), tell_parting(parting))]
        caption = f"**{title(visit.game.label)}**"
        back = Exit(trc("button", "Their game"), ("visit", game_id, own_id))
        return Line(caption, theirs.start, theirs.line(), marks=marks, exits=[back], whose=visit.member.name)

    async def compare(self, actor: Actor, game_id: int, own_id: int) -> tuple[Visit, Parting | None]:
        """Without the chances, so that it never waits for the solver."""
        visit = await self._history.deals.visit(actor, game_id, own_id)
        if visit.mine is None:
            return visit, None
        theirs, mine = await self._games(visit)
        return visit, await off_loop(find_parting, theirs.start, mine.line(), theirs.line()) if mine else None

    async def _games(self, visit: Visit) -> tuple[Game, Game | None]:
        """Theirs as far as it counted, and the player's own."""
        if visit.obstacle:
            raise RefusedError(visit.obstacle.message)
        row, cache = await self._store.row(visit.game.label.row.id), self._store.cache
        version = await contests.last_counted_version(self._db, row)
        theirs = await (cache.game(row) if version == row.version else cache.as_of(row, version))
        return theirs, visit.mine and await cache.game(await self._store.row(visit.mine.label.row.id))

    async def _priced(self, actor: Actor, game: Game, choice: Choice) -> Choice:
        """By the review of its whole line, so that the figure is the one that its player sees there."""
        if choice.step is None:
            return choice
        if (chances := self._chances.get(key := (game.start, game.line()))) is None:
            chances = self._chances[key] = (await self._worker.review(actor.id, *key)).chances
        return choice._replace(chance=chances[choice.moves + 1])
