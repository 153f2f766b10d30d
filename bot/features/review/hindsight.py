"""Where a game slipped away, by the solver, which sees the hidden cards."""

from dataclasses import dataclass

from cachetools import LRUCache

from bot.core.actor import Actor
from bot.core.work import off_loop
from bot.errors import RefusedError
from bot.game.interruptions import NotAllowed
from bot.game.mode import LoadedGame
from bot.game.play import Play
from bot.game.requests import Ref, Take
from bot.game.store import GameStore
from bot.game.view import GameView, view_of
from bot.worker.client import Worker
from solitaire.game import ActionKind
from solitaire.history import positions_along
from solitaire.moves import Move
from solitaire.position import Visible, visible
from solitaire.solver.results import Hindsight
from solitaire.words.message import MessageKind


class ReviewRefused(MessageKind):
    CHANGED_DURING_REVIEW = "The game moved on during the review. Ask again."
    NO_WIN_FOUND = "No winning line was found for that game."


@dataclass(frozen=True)
class HindsightView:
    view: GameView
    hindsight: Hindsight
    homes: list[int]  # cards home after each move, from the deal on
    turning_point: Visible | None  # the last position known to be winnable
    played: Move | None  # what the player did there, if they went on


class Hindsights:
    def __init__(self, store: GameStore, play: Play, worker: Worker) -> None:
        self._store, self._play, self._worker = store, play, worker
        self._found: LRUCache[tuple[int, int], Hindsight] = LRUCache(200)

    async def of(self, actor: Actor, game_id: int) -> HindsightView:
        loaded, found = await self._look_back(actor, game_id)
        line, last = loaded.game.line(), found.last_winnable
        positions = await off_loop(positions_along, loaded.game.start, line)
        point, played = (None, None) if last is None else (visible(positions[last]), next(iter(line[last:]), None))
        return HindsightView(view_of(loaded), found, [position.home for position in positions], point, played)

    async def _look_back(self, actor: Actor, game_id: int) -> tuple[LoadedGame, Hindsight]:
        loaded = await self._store.load(actor, game_id)
        loaded.require_no_task()
        loaded.require_not_secret()
        game, line = loaded.game, loaded.game.line()
        key = (game_id, hash(line))
        found = Hindsight(len(line), None, ()) if game.position.won else self._found.get(key)
        if found is None:
            found = self._found[key] = await self._worker.hindsight(actor.id, game.start, line)
        await pay_for_review(self._play, loaded)
        return loaded, found


async def pay_for_review(games: Play, loaded: LoadedGame) -> None:
    """In mid-game a review is help, like the solver's verdict."""
    if loaded.finished or ActionKind.SOLVER in loaded.game.used:
        return
    outcome = await games.act(loaded.actor, Ref(loaded.row.id, loaded.game.version), Take(ActionKind.SOLVER))
    if not outcome.played:
        stop = outcome.interruption
        raise RefusedError(stop.message if isinstance(stop, NotAllowed) else ReviewRefused.CHANGED_DURING_REVIEW())
