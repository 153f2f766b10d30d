"""Finding the move at which a game slipped away.

A win after some move means that every earlier position could be won, and a proved loss that no later one can, so both
edges are found by bisection, with a budget that grows until they meet or the time is up.
"""

import math
import time
from collections.abc import Sequence
from itertools import accumulate

from solitaire.engine import play
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.solver.lines import shortened
from solitaire.solver.results import Review, Verdict
from solitaire.solver.solving import FIRST_ROUND, quick_budget, search

_FIRST_BUDGET, _GROWTH = 20_000, 4


class _Inquiry:
    def __init__(self, history: Sequence[Position], positions: int, deadline: float) -> None:
        self._history, self._left, self._deadline = history, positions, deadline
        self._tried: dict[tuple[int, bool], int] = {}  # the largest budget that gave no verdict
        self._pace = quick_budget(history[0].rules) / FIRST_ROUND  # of the usual search, against a plain one
        self.won, self.lost = -1, len(history)
        self.line: tuple[Move, ...] = ()

    def can_go_on(self) -> bool:
        return self.won + 1 < self.lost and self._left > 0 and time.monotonic() < self._deadline

    def probe(self, count: int, budget: int) -> None:
        """With the game's network and without, since each finds wins that the other misses."""
        if self._pace < 1:
            self._search(count, round(budget * self._pace), plain=False)
        self._search(count, budget, plain=True)

    def _search(self, count: int, budget: int, *, plain: bool) -> None:
        budget = min(budget, self._left)
        if not (self.won < count < self.lost and self.can_go_on()) or self._tried.get((count, plain), 0) >= budget:
            return
        found = search(self._history[count], budget, lambda _: time.monotonic() < self._deadline, plain=plain)
        self._left -= found.positions
        if found.verdict is Verdict.WINNABLE:
            self.won, self.line = count, found.moves
        elif found.verdict is Verdict.UNWINNABLE:
            self.lost = count
        else:
            self._tried[count, plain] = budget

    def find_wins(self, budget: int) -> None:
        beyond = self.lost
        while self.won + 1 < beyond:
            middle = (self.won + beyond) // 2
            self.probe(middle, budget)
            beyond = beyond if self.won == middle else middle

    def find_losses(self, budget: int) -> None:
        before = self.won
        while before + 1 < self.lost:
            middle = (before + self.lost) // 2
            self._search(middle, budget, plain=True)
            before = before if self.lost == middle else middle


def review(start: Position, moves: Sequence[Move], positions: int, *, seconds: float = math.inf) -> Review:
    """Raises `IllegalMoveError` if the moves cannot be played."""
    deadline = time.monotonic() + seconds * 0.95  # the rest is for shortening
    history = list(accumulate(moves, lambda position, move: play(position, (move,)), initial=start))
    inquiry, budget = _Inquiry(history, positions, deadline), _FIRST_BUDGET
    inquiry.probe(len(moves), budget)
    while inquiry.can_go_on() and budget <= _GROWTH * max(positions, _FIRST_BUDGET):
        following = inquiry.won + 1
        inquiry.probe(following, budget)
        if inquiry.won >= following or budget == _FIRST_BUDGET:
            inquiry.find_wins(budget)
        # Wins come first: they are what a player can use.
        inquiry.find_losses(max(_FIRST_BUDGET, budget // _GROWTH))
        budget *= _GROWTH
    won, lost = inquiry.won, inquiry.lost
    return Review(
        last_winnable=won if won >= 0 else None,
        lost_at=lost if lost < len(history) else None,
        line=shortened(history[won], inquiry.line) if won >= 0 else (),
    )
