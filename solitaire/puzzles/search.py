"""Exhaustive search for a goal, with the stock shut. It is plain Python, so it never waits for the solver."""

from collections.abc import Iterator

from solitaire.moves import Move
from solitaire.position import Position
from solitaire.puzzles.goals import Goal, bound_for
from solitaire.puzzles.packed import Piles, Shift, Tops, mover_for, pack

# Many times what any puzzle is allowed to need, from any position that a try can reach.
MOST_POSITIONS = 20_000


class OutOfPositionsError(Exception):
    """A search has expanded as many positions as it may."""


class Search:
    """Depth first, pruned only by a lower bound and by what it has already decided."""

    def __init__(self, start: Position, goal: Goal, most_positions: int = MOST_POSITIONS) -> None:
        self.mover, self.bound = mover_for(start.rules), bound_for(goal, start)
        self.positions, self.most_positions = 0, most_positions
        self._too_few: dict[Piles, int] = {}
        self._enough: dict[Piles, int] = {}

    def hopeful(self, piles: Piles, tops: Tops, left: int) -> Iterator[tuple[Shift, Piles, Tops]]:
        """The moves after which the bound still leaves hope, with where they lead."""
        for shift in self.mover.shifts(piles, tops, range(len(piles))):
            after = self.mover.after(piles, tops, shift)
            if self.bound.fewest(*after) < left:
                yield shift, *after

    def reaches(self, piles: Piles, tops: Tops, left: int) -> bool:
        """Whether the goal can be reached within so many moves. Raises `OutOfPositionsError`."""
        fewest = self.bound.fewest(piles, tops)
        return not fewest or (fewest <= left and self._reaches(piles, tops, left, fewest))

    def _reaches(self, piles: Piles, tops: Tops, left: int, fewest: int) -> bool:
        mover, bound = self.mover, self.bound
        key = mover.likeness(piles)
        if left <= self._too_few.get(key, 0):
            return False
        if left >= self._enough.get(key, left + 1):
            return True
        self.positions += 1
        if self.positions > self.most_positions:
            raise OutOfPositionsError
        for shift in mover.shifts(piles, tops, range(len(piles)) if fewest < left else bound.sources(piles, tops)):
            source, target, size = shift
            if 0 <= target < mover.columns > source and not piles[target] and size == len(piles[source]):
                continue  # it only renumbers a column
            later, later_tops = mover.after(piles, tops, shift)
            still = bound.fewest(later, later_tops)
            if not still or (still < left and self._reaches(later, later_tops, left - 1, still)):
                self._enough[key] = left
                return True
        self._too_few[key] = left
        return False

    def shortest(self, piles: Piles, tops: Tops, within: int) -> list[Shift] | None:
        lengths = range(self.bound.fewest(piles, tops), within + 1)
        if (length := next((length for length in lengths if self.reaches(piles, tops, length)), None)) is None:
            return None
        line = []
        for left in range(length, 0, -1):
            shift, piles, tops = next(
                way for way in self.hopeful(piles, tops, left) if self.reaches(*way[1:], left - 1)
            )
            line.append(shift)
        return line


def shortest(start: Position, position: Position, goal: Goal, within: int) -> tuple[Move, ...] | None:
    """A shortest line without a draw from `position` to the goal, which is empty if the goal is reached.

    None if it takes more than `within` moves. The search also gives up after `MOST_POSITIONS`, which no puzzle nears
    while `within` is the moves left in a try.
    """
    search = Search(start, goal)
    try:
        line = search.shortest(pack(position), position.foundations, within)
    except OutOfPositionsError:
        return None
    return None if line is None else tuple(map(search.mover.move, line))
