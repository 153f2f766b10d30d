"""Every shortest solution of a puzzle, as a graph of the choices on the way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from solitaire.engine import play
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.puzzles.packed import Piles, Shift, Tops, pack
from solitaire.puzzles.search import Search


class TooManyWaysError(Exception):
    """The solutions pass through more positions than were allowed."""


@dataclass(eq=False)
class Fork:
    """A position on the way. No line is shorter than these, so any other move from it fails the puzzle."""

    position: Position
    piles: Piles
    left: int
    ways: dict[Move, "Fork"] = field(default_factory=dict)

    @cached_property
    def count(self) -> int:
        return sum(fork.count for fork in self.ways.values()) if self.left else 1

    def lines(self) -> Iterator[tuple[Move, ...]]:
        if not self.left:
            yield ()
        for move, fork in self.ways.items():
            yield from ((move, *rest) for rest in fork.lines())


def every_shift(search: Search, piles: Piles, tops: Tops) -> Iterator[Shift]:
    """As the engine counts moves, with each empty column a target of its own."""
    spaces = [at for at in range(search.mover.columns) if not piles[at]]
    for source, target, size in search.mover.shifts(piles, tops, range(len(piles))):
        yield from ((source, place, size) for place in (spaces if target in spaces else (target,)))


def all_solutions(search: Search, start: Position, length: int, most_forks: int) -> Fork:
    """`length` must be the least. The engine plays every move. Raises `TooManyWaysError`, `OutOfPositionsError`."""
    root = Fork(start, pack(start), length)
    forks, known = [root], {root.piles: root}
    for fork in forks:  # which grows
        if not fork.left:
            continue
        for shift in every_shift(search, fork.piles, fork.position.foundations):
            piles, tops = search.mover.after(fork.piles, fork.position.foundations, shift)
            if search.reaches(piles, tops, fork.left - 1):
                move = search.mover.move(shift)
                if piles not in known:
                    known[piles] = Fork(play(fork.position, (move,)), piles, fork.left - 1)
                    forks.append(known[piles])
                fork.ways[move] = known[piles]
        if len(forks) > most_forks:
            raise TooManyWaysError
    return root
