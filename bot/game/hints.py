"""Hints, and "Can I still win?". Help is logged before the player sees it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

from bot.core.actor import Actor
from bot.core.work import off_loop
from bot.game.play import Play
from bot.game.requests import Nudge, Ref, Take
from bot.game.store import GameStore
from bot.game.task import Task
from bot.game.task_draft import draft_of
from bot.game.view import GameView, Outcome, view_of
from bot.worker.client import Worker
from solitaire.engine import play
from solitaire.game import ActionKind, Game
from solitaire.moves import Move
from solitaire.position import Visible, visible
from solitaire.puzzles.search import shortest

_POSITIONS_REMEMBERED = 500  # far longer than any plan, which the coach must see whole


class Hints:
    """Help is checked, then asked of the worker, and charged for only if the worker answers."""

    def __init__(self, store: GameStore, play: Play, worker: Worker) -> None:
        self._store, self._play, self._worker = store, play, worker

    async def help(
        self,
        actor: Actor,
        ref: Ref,
        kind: Literal[ActionKind.HINT, ActionKind.SOLVER],
        *,
        confirmed: bool = False,
        on_asking: Callable[[GameView], Awaitable[object]] | None = None,
        on_charging: Callable[[], Awaitable[object]] | None = None,
    ) -> Outcome:
        """The outcome has the advice or the verdict only once that is paid for.

        The hooks let a front end show that it is waiting, and take its turn to answer once the wait is over.
        """
        loaded = await self._store.load(actor, ref.game_id)
        game, advice, verdict, chance = loaded.game, None, None, None
        if not ref.is_current(game):
            return Outcome(view_of(loaded), stale=True)
        if stop := draft_of(loaded, confirmed=confirmed).carry_out(Take(kind)):
            return Outcome(view_of(loaded), interruption=stop)
        if task := loaded.terms.task:
            nudge = await off_loop(_nudge, task, loaded.row.setup.solution, game)
            if on_charging:
                await on_charging()
            return await self._play.act(actor, Ref(ref.game_id, game.version), nudge)
        if on_asking:
            await on_asking(view_of(loaded))
        if kind is ActionKind.HINT:
            advice = await self._worker.hint(actor.id, visible(game.position), _since_progress(game))
        else:
            found = await self._worker.solve(actor.id, game.position)
            verdict, chance = found.verdict, found.chance
        if on_charging:
            await on_charging()
        outcome = await self._play.act(actor, Ref(ref.game_id, game.version), Take(kind), confirmed=confirmed)
        return replace(outcome, advice=advice, verdict=verdict, chance=chance) if outcome.played else outcome


def _nudge(task: Task, solution: tuple[Move, ...], game: Game) -> Nudge:
    """It needs no worker, so it comes at once on a new installation."""
    if game.hints:
        return Nudge(game.hints[-1], afresh=False)
    if game.moves < len(solution) and play(game.start, solution[: game.moves]) == game.position:
        return Nudge(solution[game.moves], afresh=False)
    rest = None if task.stock_open else shortest(game.start, game.position, task.goal, task.budget - game.moves)
    return Nudge(rest[0], afresh=False) if rest else Nudge(solution[0], afresh=True)


def _since_progress(game: Game) -> list[Visible]:
    """The positions since a card last went home or was revealed, which are all that play could circle back to."""
    moves: list[Move] = []
    oldest = None
    for turn in game.turns():
        oldest, moves[:0] = turn, turn.action.moves
        if turn.revealed or len(moves) >= _POSITIONS_REMEMBERED:
            break
    if oldest is None:
        return []
    position, now, earlier = oldest.before(), game.position, []
    for move in moves:
        if (position.home, position.unseen) == (now.home, now.unseen):
            earlier.append(visible(position))
        position = play(position, (move,))
    return earlier
