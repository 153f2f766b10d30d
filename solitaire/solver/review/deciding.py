"""The edge between won and lost in a game with every card known, within the time that a review has.

Only a proof blames a move, so the work goes into the move after the last win: to find a win after it too, or a proof.
"""

import math
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from solitaire.engine import play
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.solver.coach.replaying import partings
from solitaire.solver.hindsight import Inquiry
from solitaire.solver.networks import network_for
from solitaire.solver.results import Hindsight, Verdict
from solitaire.solver.solving import attempt
from solitaire.solver.weights import Role

NETWORK_WORK = 3  # plain positions that take as long as one with a network
_GLANCE = 3000
_PARTINGS = 3  # places at which the search takes over from the win before the move


class _Try(NamedTuple):
    work: int  # in plain positions
    width: int
    plain: bool = False
    guided: bool = False


TRIES = (
    _Try(12_000, 8, guided=True),
    _Try(45_000, 40),
    _Try(50_000, 41, plain=True),
    _Try(60_000, 4),
    _Try(30_000, 20, guided=True),
    _Try(90_000, 16),
    _Try(330_000, 200, plain=True),
)
_FROM_THE_START = 4  # of those, where no win has been found at all


class Decision(NamedTuple):
    hindsight: Hindsight
    work: int


class _Decider(Inquiry):
    def __init__(self, start: Position, moves: Sequence[Move], work: int, pause: Callable[[], None]) -> None:
        super().__init__(start, moves, work, math.inf)
        self._pause = pause

    def can_go_on(self) -> bool:
        """It is asked before each search."""
        self._pause()
        return super().can_go_on()

    def insist(self, count: int, tries: Sequence[_Try]) -> None:
        learned = network_for(self._history[0].rules, Role.SOLVER) is not None
        for variant, (work, width, plain, guided) in enumerate(tries):
            for begun in self._beginnings(count) if guided else [()]:
                if not (self.won < count < self.lost and self.can_go_on()):
                    return
                weight = NETWORK_WORK if learned and not plain else 1
                position = play(self._history[count], begun)
                found = attempt(position, min(work, self.left) // weight + 1, variant, width, plain=weight == 1)
                self.left -= found.positions * weight
                if found.verdict is Verdict.WINNABLE:
                    self.won, self.line = count, (*begun, *found.moves)
                    self.tighten()
                elif found.verdict is Verdict.UNWINNABLE and not begun:
                    self.lost = count

    def _beginnings(self, count: int) -> list[tuple[Move, ...]]:
        if not count:
            return [()]
        return list(islice(partings(self._history[self.won], self._moves[self.won], self.line), _PARTINGS))


def decide(start: Position, moves: Sequence[Move], work: int, pause: Callable[[], None] = lambda: None) -> Decision:
    """`work` is counted in plain positions."""
    decider = _Decider(start, moves, work, pause)
    decider.probe(len(moves), _GLANCE)
    decider.find_losses(_GLANCE)
    decider.find_wins(_GLANCE)
    decider.tighten()
    while decider.can_go_on():
        following = decider.won + 1
        decider.insist(following, TRIES if following else TRIES[:_FROM_THE_START])
        if decider.won < following and not decider.tidy():
            break
        decider.find_wins(_GLANCE)
    return Decision(decider.result(), work - decider.left)
