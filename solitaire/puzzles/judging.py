"""The filters: whether a position and a goal make a puzzle worth playing. Cheap tests come first."""

from collections.abc import Sequence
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
# Both front ends show the whole waste, but a solution plays only cards this near its top.
WASTE_IN_SIGHT = 5
LONGEST_WASTE, TALLEST_COLUMN = 36, 11  # beyond which cards shrink on a phone
MOST_SPACES = 2
MOST_DETOURS = 4  # moves beyond the lower bound
MOST_SEARCHED = 1200  # positions, for all solutions and all failures, so it also bounds any hint
_MOST_FORKS, _MOST_SOLUTIONS = 60, 60


class Finding(NamedTuple):
    solution: tuple[Move, ...]
    rating: int
    themes: tuple[Theme, ...]


def reads_well(position: Position) -> bool:
    return (
        len(position.waste) <= LONGEST_WASTE
        and max(map(len, position.columns)) <= TALLEST_COLUMN
        and position.columns.count(()) <= MOST_SPACES
        and not any(position.face_down)
    )


class Trial:
    """One goal in one position."""

    def __init__(self, position: Position, piles: Piles, goal: Goal) -> None:
        self._position, self._piles, self._goal = position, piles, goal
        self.search = Search(position, goal, MOST_SEARCHED)

    def judge(self, lengths: range) -> Finding | None:
        """None unless it passes every filter but the proof that the game can still be won."""
        try:
            root = self._solutions(lengths)
        except (OutOfPositionsError, TooManyWaysError):
            return None
        if not root or root.count > _MOST_SOLUTIONS or players.chance(root, players.greedy):
            return None
        lines = sorted(root.lines(), key=_hops)
        if not all(map(_is_fair, lines)):
            return None
        if any(players.chance(root, luck) > LUCKIEST for luck in (players.any_move, players.any_pile, players.any_tap)):
            return None
        if not (themes := shared_themes(self._position, self._goal, lines)):
            return None
        bits = difficulty(root.left, self.search.positions, players.panel_chances(self.search, root))
        return Finding(lines[0], rating_for(bits), themes)

    def _solutions(self, lengths: range) -> Fork | None:
        tops = self._position.foundations
        fewest = self.search.bound.fewest(self._piles, tops)
        within = min(lengths[-1], fewest + MOST_DETOURS)
        if within < lengths[0] or not (line := self.search.shortest(self._piles, tops, within)):
            return None
        if len(line) not in lengths or 2 * sum(target == TO_HOME for _, target, _ in line) >= len(line):
            return None
        return all_solutions(self.search, self._position, len(line), _MOST_FORKS)


def _is_fair(line: Sequence[Move]) -> bool:
    mostly_stays = 2 * sum(move.target == HOME for move in line) < len(line)
    return mostly_stays and sum(move.source == WASTE for move in line) <= WASTE_IN_SIGHT


def _hops(line: Sequence[Move]) -> int:
    """A solution is easiest to follow when it finishes with one pile before it turns to another."""
    return sum(line[at].source != line[at - 1].source for at in range(1, len(line)))
