"""The filters: whether a position and a goal make a puzzle worth playing. Cheap tests come first."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from solitaire.moves import HOME, WASTE, Move
from solitaire.position import Position
from solitaire.puzzles import players
from solitaire.puzzles.goals import Goal
from solitaire.puzzles.packed import TO_HOME, Piles
from solitaire.puzzles.rating import difficulty, rating_for
from solitaire.puzzles.search import OutOfPositionsError, Search
from solitaire.puzzles.solutions import Fork, TooManyWaysError, all_solutions
from solitaire.puzzles.themes import Theme, shared_themes

LENGTHS = range(3, 13)
LUCKIEST = 0.01  # the most often that any kind of random play may succeed
_PLAINEST = 0.4  # and that plain digging may
# Both front ends show the whole waste, but a solution plays only cards this near its top.
WASTE_IN_SIGHT = 5
TALLEST_COLUMN = 11
MOST_SPACES = 2
_BOUNDS = range(2, 9)
MOST_SEARCHED = 800  # positions, for all solutions and all failures, so it also bounds any hint
_MOST_FORKS, _MOST_SOLUTIONS = 100, 120


class Finding(NamedTuple):
    solution: tuple[Move, ...]
    rating: int
    themes: tuple[Theme, ...]


def _tray_rows(position: Position) -> float:
    """How many rows the covered waste and the known stock would fill, at a size whose suits can be told on a phone."""
    return (len(position.waste[:-1]) + len(position.known_stock)) / (2 * position.rules.columns - 3)


def reads_well(position: Position) -> bool:
    return (
        _tray_rows(position) <= 2
        and max(map(len, position.columns)) <= TALLEST_COLUMN
        and position.columns.count(()) <= MOST_SPACES
        and not any(position.face_down)
    )


class Trial:
    """One goal in one position."""

    def __init__(self, position: Position, piles: Piles, goal: Goal) -> None:
        self._position, self._piles, self._goal = position, piles, goal
        self.search = Search(position, goal, MOST_SEARCHED)

    def judge(self, lengths: Collection[int], most_detours: int) -> Finding | None:
        """None unless it passes every filter but the proof that the game can still be won.

        A detour is a move beyond the lower bound.
        """
        try:
            root = self._solutions(lengths, most_detours)
        except (OutOfPositionsError, TooManyWaysError):
            return None
        if not root or root.count > _MOST_SOLUTIONS or players.chance(root, players.greedy):
            return None
        if players.chance(root, players.digger(self.search)) > _PLAINEST:
            return None
        lines = sorted(root.lines(), key=_hops)
        if not all(_is_fair(self._position, line) for line in lines):
            return None
        if any(players.chance(root, luck) > LUCKIEST for luck in (players.any_move, players.any_pile, players.any_tap)):
            return None
        if not (themes := shared_themes(self._position, self._goal, lines)):
            return None
        detours = root.left - self.search.bound.fewest(self._piles, self._position.foundations)
        bits = difficulty(root.left, detours, self.search.positions, players.panel_chances(self.search, root))
        return Finding(lines[0], rating_for(bits), themes)

    def _solutions(self, lengths: Collection[int], most_detours: int) -> Fork | None:
        tops = self._position.foundations
        fewest = self.search.bound.fewest(self._piles, tops)
        # Most puzzles have a detour, and few have a bound outside this range, so the rest are not worth a search.
        possible = [length for length in lengths if fewest < length <= fewest + most_detours]
        if not possible or fewest not in _BOUNDS:
            return None
        if not (line := self.search.shortest(self._piles, tops, max(possible))):
            return None
        if len(line) not in lengths or 2 * sum(target == TO_HOME for _, target, _ in line) >= len(line):
            return None
        return all_solutions(self.search, self._position, len(line), _MOST_FORKS)


def _is_fair(position: Position, line: Sequence[Move]) -> bool:
    in_sight = WASTE_IN_SIGHT if _tray_rows(position) <= 1 else 0
    mostly_stays = 2 * sum(move.target == HOME for move in line) < len(line)
    return mostly_stays and sum(move.source == WASTE for move in line) <= in_sight


def _hops(line: Sequence[Move]) -> int:
    """A solution is easiest to follow when it finishes with one pile before it turns to another."""
    return sum(line[at].source != line[at - 1].source for at in range(1, len(line)))
