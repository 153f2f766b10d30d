"""Where two lines of one deal part."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.history import positions_along
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.steps import Step, step

_DETOUR = 10  # moves. Lines that meet again this soon have only played them in another order


class Choice(NamedTuple):
    moves: int  # that its line took to get there
    step: Step | None  # None if the line ends there
    chance: float | None = None  # of winning, after it


class Parting(NamedTuple):
    """What each player did in one position."""

    mine: Choice
    theirs: Choice


def find_parting(start: Position, mine: Sequence[Move], theirs: Sequence[Move]) -> Parting | None:
    """The first that lasts, or else the first of all. None if the lines are alike."""
    if tuple(mine) == tuple(theirs):
        return None
    my_way, their_way = positions_along(start, mine), positions_along(start, theirs)
    reached = {position: moves for moves, position in enumerate(my_way)}
    met = [(reached[each], moves) for moves, each in enumerate(their_way) if each in reached]

    def lasts(index: int) -> bool:
        own, other = met[index]
        soon = met[index + 1 : index + 1 + _DETOUR]
        meets_again = any(own <= later <= own + _DETOUR and moves <= other + _DETOUR for later, moves in soon)
        return not meets_again and (own, other) != (len(mine), len(theirs))

    differing = (moves for moves, (one, other) in enumerate(zip(mine, theirs, strict=False)) if one != other)
    first = next(differing, min(len(mine), len(theirs)))
    own, other = next((each for index, each in enumerate(met) if lasts(index)), (first, first))
    return Parting(_choice(my_way, mine, own), _choice(their_way, theirs, other))


def _choice(positions: Sequence[Position], line: Sequence[Move], moves: int) -> Choice:
    return Choice(moves, step(positions[moves], line[moves]) if moves < len(line) else None)
