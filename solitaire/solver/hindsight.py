"""Finding the move at which a game slipped away.

A win after some move means that every earlier position could be won, and a proved loss that no later one can, so both
edges are found by bisection, with a budget that grows until they meet or the time is up. Where they do not
meet, the estimate tells from which move on a win was unlikely.
"""

import math
import time
from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire.engine import play
from solitaire.history import positions_along
from solitaire.moves import HOME, Move, Place
from solitaire.position import Position
from solitaire.refusals import IllegalMoveError
from solitaire.solver.coach.replaying import tidied
from solitaire.solver.estimate import estimate
from solitaire.solver.lines import shortened
from solitaire.solver.results import Hindsight, Reach, Verdict
from solitaire.solver.solving import FIRST_ROUND, quick_budget, search
from solitaire.steps import step

_FIRST_BUDGET, _GROWTH = 20_000, 4
_DETOURS = 100  # the most moves for which a line is mended: each costs a few replays of it
_UNLIKELY = 0.1


class Inquiry:
    def __init__(self, start: Position, moves: Sequence[Move], positions: int, deadline: float) -> None:
        history = positions_along(start, moves)
        self._history, self._moves, self.left, self._deadline = history, moves, positions, deadline
        self._detours = _DETOURS
        self._tried: dict[tuple[int, bool], int] = {}  # the largest budget that gave no verdict
        self._reaches: dict[int, Reach] = {}  # of the longest usual search, if that was long enough to judge by
        self._quick = quick_budget(history[0].rules)
        self._pace = self._quick / FIRST_ROUND  # of the usual search, against a plain one
        self.won, self.lost = -1, len(history)
        self.line: tuple[Move, ...] = ()
        self._tidy: tuple[Move, ...] = ()

    def can_go_on(self) -> bool:
        return self.won + 1 < self.lost and self.left > 0 and time.monotonic() < self._deadline

    def probe(self, count: int, budget: int) -> None:
        """With the game's network and without, since each finds wins that the other misses."""
        if self._pace < 1:
            self._search(count, round(budget * self._pace), plain=False)
        self._search(count, budget, plain=True)

    def _search(self, count: int, budget: int, *, plain: bool) -> None:
        budget = min(budget, self.left)
        if not (self.won < count < self.lost and self.can_go_on()) or self._tried.get((count, plain), 0) >= budget:
            return
        found = search(self._history[count], budget, lambda _: time.monotonic() < self._deadline, plain=plain)
        self.left -= found.positions
        if found.verdict is Verdict.WINNABLE:
            self.won, self.line = count, found.moves
            self.follow()
        elif found.verdict is Verdict.UNWINNABLE:
            self.lost = count
        else:
            self._tried[count, plain] = budget
            least = self._reaches[count].positions if count in self._reaches else self._quick
            if found.reach and found.reach.learned == (self._pace < 1) and found.positions >= least:
                self._reaches[count] = found.reach

    def follow(self) -> bool:
        """Carry the win past each move that does it no harm, which a search could miss. Says whether there was one."""
        began = self.won
        while 0 <= self.won < len(self._moves):
            played = self._moves[self.won]
            if self.line[:1] == (played,):
                line: tuple[Move, ...] | None = self.line[1:]
            else:
                tries = _mended(self._history[self.won], played, self.line) if self._detours else ()
                line = next((each for each in tries if _wins(self._history[self.won + 1], each)), None)
                self._detours -= line is not None
            if line is None:
                break
            self.won, self.line = self.won + 1, line
        return self.won > began

    def tighten(self) -> None:
        while self.won >= 0:
            self.line = shortened(self._history[self.won], self.line)
            if not self.follow():  # a shorter line may start with the move that was played
                break

    def tidy(self) -> bool:
        """Make the line fit to be shown. Says whether that carried the win further."""
        began = self.won
        while self.won >= 0 and self.line is not self._tidy:
            self.tighten()
            self.line = self._tidy = tidied(self._history[self.won], self.line)
            self.follow()
        return self.won > began

    def result(self) -> Hindsight:
        self.tidy()
        judged = sorted((count for count in self._reaches if self.won < count < self.lost), reverse=True)
        return Hindsight(
            self.won if self.won >= 0 else None,
            self.lost if self.lost < len(self._history) else None,
            self.line,
            min(takewhile(self._is_unlikely, judged), default=None),  # a later hope speaks for all before it
        )

    def _is_unlikely(self, count: int) -> bool:
        return count in self._reaches and estimate(self._history[count], self._reaches[count]) < _UNLIKELY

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

    def find_likely_losses(self) -> None:
        before, beyond = self.won, self.lost
        while before + 1 < beyond:
            middle = (before + beyond) // 2
            self._search(middle, self._quick, plain=self._pace == 1)
            if self.won < middle and (self.lost <= middle or self._is_unlikely(middle)):
                beyond = middle
            else:
                before = max(middle, self.won)


def _mended(position: Position, played: Move, line: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    """Lines that may win after another move than the first of a winning line."""
    for index in [index for index, move in enumerate(line) if move == played][:2]:
        yield line[:index] + line[index + 1 :]  # it was to come later
    yield line
    if line and played.source == line[0].source and played.target.place is line[0].target.place is Place.COLUMN:
        swap = {played.target: line[0].target, line[0].target: played.target}  # it went to another space
        yield tuple(Move(swap.get(m.source, m.source), swap.get(m.target, m.target), m.size) for m in line[1:])
    if played.source.place is Place.COLUMN and played.target != HOME:
        yield (Move(step(position, played).landed, played.source, played.size), *line)  # it can be taken back


def _wins(position: Position, line: Sequence[Move]) -> bool:
    try:
        return play(position, line).won
    except IllegalMoveError:
        return False


def look_back(start: Position, moves: Sequence[Move], positions: int, *, seconds: float = math.inf) -> Hindsight:
    """Raises `IllegalMoveError` if the moves cannot be played."""
    deadline = time.monotonic() + seconds * 0.95  # the rest is for shortening
    inquiry, budget = Inquiry(start, moves, positions, deadline), _FIRST_BUDGET
    inquiry.probe(len(moves), budget)
    while inquiry.can_go_on() and budget <= _GROWTH * max(positions, _FIRST_BUDGET):
        following = inquiry.won + 1
        inquiry.probe(following, budget)
        if inquiry.won >= following or budget == _FIRST_BUDGET:
            inquiry.find_wins(budget)
        # Wins come first: they are what a player can use.
        inquiry.find_losses(max(_FIRST_BUDGET, budget // _GROWTH))
        inquiry.find_likely_losses()  # in every round, since the time may be up before the last
        budget *= _GROWTH
    return inquiry.result()
