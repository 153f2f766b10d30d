"""How likely a much longer search is to win where one has stopped without a verdict.

`python -m tools.estimates` fits the numbers in estimates.json.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire.position import Position
from solitaire.solver.results import Reach

FITS_FILE = Path(__file__).with_name("estimates.json")
LONGER = 30  # times the positions


class Fit(NamedTuple):
    """Of the wins that searching can find at all, a search r times as long still misses `r ** -pace`."""

    weights: dict[str, float]  # of the signs, in the log odds that there is such a win
    pace: float

    def chance(self, position: Position, reach: Reach, longer: float = LONGER) -> float:
        odds = sum(self.weights[name] * value for name, value in signs(position, reach).items())
        return (1 - math.pow(longer, -self.pace)) / (1 + math.exp(-odds))


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def signs(position: Position, reach: Reach) -> dict[str, float]:
    """What tells of a win, each near 0 for a usual position, and held to the range that was fitted."""
    cards = position.rules.cards
    cost = _within(reach.cost, 0, 120) / 20 - 2.5 if reach.learned else _within(reach.cost / cards, 0, 8) - 3.5
    return {
        "base": 1,
        "positions": math.log10(_within(reach.positions, 20_000, 2_000_000) / 200_000),
        "cost": cost,
        "waiting": math.log2(_within(reach.waiting, 0.02, 0.8) / 0.4),
        "stock": 5 * (len(position.stock) / cards - 0.3),
    }


def family(*, learned: bool) -> str:
    return "learned" if learned else "plain"


@cache
def fit_for(*, learned: bool) -> Fit:
    return Fit(**json.loads(FITS_FILE.read_text("utf-8"))[family(learned=learned)])


def estimate(position: Position, reach: Reach) -> float:
    """The share of positions like this one that a search `LONGER` times as long wins."""
    return fit_for(learned=reach.learned).chance(position, reach)
