"""Learning from a game: its chances and mistakes, trying a mistake again, and lines to step through."""

import asyncio
from contextvars import Context
from dataclasses import dataclass, replace
from typing import NamedTuple

from cachetools import LRUCache

from bot.clock import DAY
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.work import off_loop
from bot.errors import RefusedError
from bot.features.review.hindsight import Hindsights, HindsightView, pay_for_review
from bot.features.review.judging import spelled
from bot.features.review.keeping import KeptFindings
from bot.game.mode import LoadedGame
from bot.game.play import Play
from bot.game.refusals import GameRefused
from bot.game.store import GameStore, first_moves
from bot.game.view import GameView, view_of
from bot.worker.errors import WorkerDownError
from data.tables import games, reviews
from data.tables.games import ModeName
from solitaire.engine import play
from solitaire.game import Action, ActionKind
from solitaire.history import positions_along
from solitaire.moves import Move, spell_moves
from solitaire.position import Position, Visible, visible
from solitaire.solver.review.findings import Findings, Slip
from solitaire.steps import Step, step

MISTAKES_SHOWN = 5
COACH_PATIENCE = 1.5  # seconds for which a summary waits for the coach's game


class Mistake(NamedTuple):
    slip: Slip
    position: Visible
    played: Move
    chance: float  # before it


class BetterLine(NamedTuple):
    start: Visible
    moves: tuple[Move, ...]
    then: Step | None  # its last move, if that turns a card over: it may be one that the player never saw
    rank: int  # of its mistake, from the worst


@dataclass(frozen=True)
class Review:
    view: GameView
    findings: Findings
    mistakes: list[Mistake]  # the worst few, worst first
    coach_home: int | None = None  # the cards that the coach got home from the same deal
    coach_is_playing: bool = False  # so `Reviews.coach_home` has more to tell


class Reviews:
    def __init__(self, core: Core, store: GameStore, play: Play) -> None:
        self._db, self._clock, self._worker = core.db, core.clock, core.worker
        self._store, self._play = store, play
        self.hindsights = Hindsights(store, play, core.worker)
        self.findings = KeptFindings(core.db, core.worker)
        self._coachs_games: LRUCache[Position, asyncio.Task[int]] = LRUCache(200)

    async def latest_game(self, actor: Actor) -> int:
        """The current game, unless the player has only just dealt it or it is no whole game. Then the one before."""
        current = await self._store.load(actor, (await self._play.current(actor)).game_id)
        begun = current.row.is_whole and (ActionKind.MOVE in current.game.used or current.finished)
        earlier = [] if begun else await games.recently_finished(self._db, actor.id, 1)
        return earlier[0].id if earlier else current.row.id

    async def open(self, actor: Actor, game_id: int) -> Review | HindsightView:
        """While the solver is down, a won game still has its hindsight."""
        try:
            return await self.summed_up(actor, game_id)
        except WorkerDownError:
            return await self.hindsights.of(actor, game_id)

    async def summed_up(self, actor: Actor, game_id: int) -> Review:
        """A review with the coach's result. That can take several seconds, and is not waited for that long."""
        deadline = asyncio.get_running_loop().time() + COACH_PATIENCE
        loaded = await self._store.load(actor, game_id)
        coachs = self.coachs_game(actor, loaded) if _may_compare(loaded) else None
        review = await self.of(actor, game_id)
        if coachs is None:
            return review
        await asyncio.wait([coachs], timeout=max(deadline - asyncio.get_running_loop().time(), 0))
        if not coachs.done():
            return replace(review, coach_is_playing=True)
        return review if coachs.exception() else replace(review, coach_home=coachs.result())

    async def coach_home(self, actor: Actor, game_id: int) -> tuple[GameView, int]:
        """The cards that the coach gets home from the same deal, however long that takes."""
        loaded, _ = await self._reviewed(actor, game_id)
        if not _may_compare(loaded):
            raise RefusedError(GameRefused.CHANGED_SINCE_REVIEW())
        return view_of(loaded), await asyncio.shield(self.coachs_game(actor, loaded))

    async def of(self, actor: Actor, game_id: int) -> Review:
        loaded, findings = await self._reviewed(actor, game_id)
        line, worst = loaded.game.line(), findings.mistakes[:MISTAKES_SHOWN]
        positions = await off_loop(positions_along, loaded.game.start, line)
        mistakes = [
            Mistake(slip, visible(positions[slip.move]), line[slip.move], findings.chances[slip.move]) for slip in worst
        ]
        return Review(view_of(loaded), findings, mistakes)

    async def retry(self, actor: Actor, game_id: int, move: int) -> GameView:
        """A game that starts at a mistake. It is listed for a day, and counts in no statistics."""
        loaded, findings = await self._reviewed(actor, game_id)
        slip, start, line = _slip_at(findings, move), loaded.game.start, loaded.game.line()
        log = [Action(ActionKind.SOLVER, player=actor.id), *first_moves(loaded.game, move, actor.id)]
        for row in await games.of_event(self._db, ModeName.CASUAL, game_id, actor.id):
            if (row.moves, row.version) == (move, len(log)):  # an earlier try that was never played
                return await self._store.open(actor, row.id)
        choices = await self._worker.weigh(actor.id, start, await off_loop(play, start, line[:move]), line[move], slip)
        dealt, until = loaded.row.copy, self._clock() + DAY
        ahead = await self._store.replay(actor.id, dealt, log)
        async with self._db.write() as tx:
            row = await self._store.start(tx, loaded.player, dealt, event_id=game_id, listed_until=until, ahead=ahead)
            retry = reviews.RetryRow(row.id, move, *spelled(line[move], choices), spell_moves(slip.better))
            await reviews.add_retry(tx, retry)
        return view_of(await self._store.load(actor, row.id))

    async def better_line(self, actor: Actor, game_id: int, move: int) -> BetterLine:
        """Of the mistake that followed `move` moves."""
        loaded, findings = await self._reviewed(actor, game_id)
        slip = _slip_at(findings, move)
        rank = findings.mistakes.index(slip) if slip in findings.mistakes else 0
        position = visible(await off_loop(play, loaded.game.start, loaded.game.line()[:move]))
        before_last = play(position, slip.better[:-1])
        if play(before_last, slip.better[-1:]).unseen == before_last.unseen:
            return BetterLine(position, slip.better, None, rank)
        return BetterLine(position, slip.better[:-1], step(before_last, slip.better[-1]), rank)

    async def _reviewed(self, actor: Actor, game_id: int) -> tuple[LoadedGame, Findings]:
        loaded = await self._store.load(actor, game_id)
        findings = await self.findings.of(loaded)
        await pay_for_review(self._play, loaded)
        return loaded, findings

    def coachs_game(self, actor: Actor, loaded: LoadedGame) -> asyncio.Task[int]:
        """It goes on when a request stops waiting, and serves everybody who played that deal."""
        start = loaded.game.start

        def forget_a_failure(task: asyncio.Task[int]) -> None:
            if task.cancelled() or task.exception():
                self._coachs_games.pop(start, None)

        if (task := self._coachs_games.get(start)) is None:
            # In a context of its own, or the player would be told twice that the solver is warming up.
            task = asyncio.create_task(self._worker.play_through(actor.id, start), context=Context())
            task.add_done_callback(forget_a_failure)
            self._coachs_games[start] = task
        return task


def _may_compare(loaded: LoadedGame) -> bool:
    """The coach's result tells of the cards that are still hidden."""
    return loaded.terms.secret_until is None and (loaded.finished or not loaded.game.position.unseen)


def _slip_at(findings: Findings, move: int) -> Slip:
    if (slip := next((each for each in findings.slips if each.move == move), None)) is None:
        raise RefusedError(GameRefused.CHANGED_SINCE_REVIEW())
    return slip
