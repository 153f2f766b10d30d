"""A puzzle's first rating, on the Glicko scale, and the levels that are bands of it."""

from collections.abc import Sequence
from itertools import pairwise
from math import log2
from statistics import fmean

from solitaire.rules import Level

LOWEST, HIGHEST = 400, 2400
LEVELS = {
    Level.EASY: range(LOWEST, 1000),
    Level.NORMAL: range(1000, 1600),
    Level.HARD: range(1600, HIGHEST + 1),
    Level.RANDOM: range(LOWEST, HIGHEST + 1),
}
# The difficulty at each 200 points from the lowest rating, with straight lines between. It spreads the shipped puzzles.
_SCALE = (5.8, 7.2, 8.3, 9.5, 10.8, 12.2, 13.8, 15.6, 17.5, 19.8, 26.0)
_STEP = 200


def difficulty(length: int, detours: int, positions: int, chances: Sequence[float]) -> float:
    """In bits: what the panel lacks to find a solution, and more for its length, its detours and a wide search.

    A detour is a move beyond the lower bound. It is made away from the goal, where a person looks last.
    """
    return fmean(-log2(chance) for chance in chances) + 0.75 * length + detours + 0.5 * log2(positions)


def rating_for(bits: float) -> int:
    for band, (low, high) in enumerate(pairwise(_SCALE)):
        if bits < high:
            return round(LOWEST + _STEP * (band + max(0, bits - low) / (high - low)))
    return HIGHEST
