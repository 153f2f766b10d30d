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
# Difficulties and their ratings, with straight lines between them.
_SCALE = ((3.0, LOWEST), (24.0, HIGHEST))


def difficulty(length: int, positions: int, chances: Sequence[float]) -> float:
    """In bits: what the panel lacks to find a solution, and more for a long one and for a wide search."""
    return fmean(-log2(chance) for chance in chances) + 0.75 * length + 0.5 * log2(positions)


def rating_for(bits: float) -> int:
    for (low, low_rating), (high, high_rating) in pairwise(_SCALE):
        if bits < high:
            return round(low_rating + (high_rating - low_rating) * max(0, bits - low) / (high - low))
    return HIGHEST
