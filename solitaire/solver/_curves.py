"""The curve for each game that turns a position's promise into the coach's share of wins.

`python -m tools.chances` fits the numbers in chances.json.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solitaire.solver.kernels.layout import Array

CURVES_FILE = Path(__file__).with_name("chances.json")

_FLOOR = 0.0001


def log_odds(promise: Array) -> Array:
    return np.log((promise + _FLOOR) / (1 + _FLOOR - promise))


class Curve(NamedTuple):
    """A line in log odds. Its early parts count by the share of the hidden cards that is still unseen."""

    base: float = 0
    slope: float = 1
    early_base: float = 0
    early_slope: float = 0

    def chance(self, promise: Array, unseen: float) -> Array:
        odds = self.base + self.early_base * unseen + (self.slope + self.early_slope * unseen) * log_odds(promise)
        return 1 / (1 + np.exp(-odds))


@cache
def curve_for(slug: str, *, learned: bool) -> Curve:
    return Curve(*json.loads(CURVES_FILE.read_text("utf-8"))["learned" if learned else "sampled"].get(slug, ()))
