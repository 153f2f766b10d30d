"""What decided a game: worked out once, after its ending has been shown, and then stored."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.clock import day_of
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.locks import Locks
from bot.core.work import give_way, off_loop
from bot.errors import RefusedError
from bot.features.endings import choosing
from bot.features.review.service import Reviews
from bot.game.mode import LoadedGame
from bot.game.refusals import GameRefused
from bot.game.store import GameStore
from bot.game.view import GameView, view_of
from bot.worker.errors import WorkerError
from bot.worker.warm_up import reporting_warm_up
from data.tables import games, turning_points
from data.tables.games import GameRow, ModeName
from data.tables.turning_points import TurningPoint
from solitaire.history import positions_along

OFFER_PATIENCE = 1.0  # seconds for which a daily waits for the turning point of the one before
_DAYS_OFFERED = 7
_A_BUSY_SOLVER = 6  # requests in its queues. From there on, the room is left to those who asked


@dataclass(frozen=True)
class Ending:
    view: GameView
    point: TurningPoint | None = None
    best: int | None = None  # for a win, the fewest moves in which the player has won another game of its kind

    @property
    def is_secret(self) -> bool:
        return _has_a_story(self.view.row) and self.view.terms.secret_until is not None

    @property
    def is_pending(self) -> bool:
        """Whether `Endings.work_out` has more to tell."""
        return self.point is None and self.view.finished and _has_a_story(self.view.row) and not self.is_secret


class Offer(NamedTuple):
    """The player's last closed daily. Its turning point may be yet to be worked out."""

    ending: Ending
    is_yesterdays: bool


class Endings:
    def __init__(self, core: Core, store: GameStore, reviews: Reviews) -> None:
        self._db, self._clock, self._worker = core.db, core.clock, core.worker
        self._store, self._reviews, self._working = store, reviews, Locks()

    async def known(self, view: GameView) -> Ending:
        """What can be said at once."""
        row = view.row
        if not _has_a_story(row):
            return Ending(view)
        point = None if view.terms.secret_until else await turning_points.find(self._db, row.id, view.version)
        has_a_best = view.position.won and not (view.shared or row.is_retry)
        return Ending(view, point, await games.shortest_other_win(self._db, row) if has_a_best else None)

    async def of(self, actor: Actor, game_id: int) -> Ending:
        return await self.known(view_of(await self._ended(actor, game_id)))

    async def work_out(self, actor: Actor, game_id: int) -> Ending:
        """For an ending that is being shown. Nobody asked, so it yields to those who did, and fails in silence."""
        if not (ending := await self.of(actor, game_id)).is_pending:
            return ending
        while self._worker.queued >= _A_BUSY_SOLVER:
            await asyncio.sleep(1)
        await give_way()
        with suppress(WorkerError), reporting_warm_up(lambda wait: wait()):
            return await self.turning_point(actor, game_id)
        return ending

    async def turning_point(self, actor: Actor, game_id: int) -> Ending:
        """For a player who asked."""
        loaded = await self._ended(actor, game_id)
        loaded.require_not_secret()
        async with self._working(game_id):
            ending = await self.known(view_of(loaded))
            if ending.point or not _has_a_story(loaded.row):
                return ending
            point = await self._choose(loaded)
            async with self._db.write() as tx:
                await turning_points.save(tx, game_id, loaded.game.version, point)
        return Ending(ending.view, point, ending.best)

    async def offer(self, actor: Actor, opened: GameView) -> Offer | None:
        """For a daily that has just been opened. Each closed one is offered once."""
        if opened.row.mode != ModeName.DAILY or opened.finished:
            return None
        today = day_of(self._clock())
        days = range(today - _DAYS_OFFERED, min(today, opened.label.day or today))
        if (game_id := await turning_points.last_daily_to_offer(self._db, actor.id, days, opened.row.slug)) is None:
            return None
        try:
            ending = await self.of(actor, game_id)
            with suppress(TimeoutError, WorkerError), reporting_warm_up(lambda wait: wait()):
                async with asyncio.timeout(OFFER_PATIENCE if self._worker.queued < _A_BUSY_SOLVER else 0):
                    ending = await self.turning_point(actor, game_id)
        except RefusedError:  # an old game that is damaged must not keep the player from today's
            return None
        async with self._db.write() as tx:
            is_new = _has_a_story(ending.view.row) and await turning_points.note_offered(tx, game_id)
        return Offer(ending, ending.view.label.day == today - 1) if is_new else None

    async def _ended(self, actor: Actor, game_id: int) -> LoadedGame:
        """In mid-game this would be help. A closed daily that was left unfinished has nothing left to lose by it."""
        loaded = await self._store.load(actor, game_id)
        if not (loaded.finished or (loaded.row.mode == ModeName.DAILY and loaded.terms.secret_until is None)):
            raise RefusedError(GameRefused.NOT_OVER_YET())
        return loaded

    async def _choose(self, loaded: LoadedGame) -> TurningPoint:
        game, line = loaded.game, loaded.game.line()
        findings = await self._reviews.findings.of(loaded)
        if game.position.won or loaded.row.won_in:
            return choosing.of_a_win(findings)
        positions = await off_loop(positions_along, game.start, line)
        if point := choosing.proved_by_the_review(findings, positions):
            return point
        first = max(len(line) - choosing.LAST_MOVES, 0)
        late = await self._worker.last_moves(loaded.actor.id, positions[first], line[first:])
        if point := choosing.of_a_loss(findings, positions, first, late):
            return point
        home = await asyncio.shield(self._reviews.coachs_game(loaded.actor, loaded))
        return choosing.by_the_coach(findings, coach_won=home == game.position.rules.cards)


def _has_a_story(row: GameRow) -> bool:
    return row.is_whole and row.moves > 0
