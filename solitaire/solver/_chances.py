"""The chance of winning from the end of a plan, by a network or by playing on with the unseen cards guessed.

Either gives a promise from 0 to 1, which a curve for each game turns into the coach's share of wins.
`python -m tools.chances` fits the curves in chances.json.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from solitaire.position import Position, Visible
from solitaire.solver._guessing import across_the_next_card, promise_of, shares_home, unseen_codes
from solitaire.solver._planning import Plan, Planner
from solitaire.solver.encoding import encode_position
from solitaire.solver.kernels.layout import Array

CURVES_FILE = Path(__file__).with_name("chances.json")

_NEXT_CARD_FORESIGHT = 60
_FORESIGHT, _PATIENCE = 30, 200  # of each plan in a game that is played on
# The work of playing on is counted in cards not yet home. One game's analysis may spend this much on its chances,
# and as much again on its slips.
_WORK = 20_000
_STEADY = 32  # games played on. With fewer, a chance also leans on those before it
_FIRST_PAIRS, _MORE_PAIRS = 12, 36
_SURE = 2  # standard errors by which a better plan must win


class Curve(NamedTuple):
    """Log odds of winning, from the log odds of a promise and the share of the hidden cards that is still unseen."""

    base: float = 0
    slope: float = 1
    early_base: float = 0
    early_slope: float = 0

    @staticmethod
    def terms(promise: float, unseen: float) -> tuple[float, ...]:
        odds = math.log((promise + 0.002) / (1.002 - promise))
        return 1, odds, unseen, odds * unseen

    def chance(self, promise: float, unseen: float) -> float:
        return 1 / (1 + math.exp(-np.dot(self, self.terms(promise, unseen))))


@cache
def curve_for(slug: str, *, learned: bool) -> Curve:
    return Curve(*json.loads(CURVES_FILE.read_text("utf-8"))["learned" if learned else "sampled"].get(slug, ()))


class Judge(Protocol):
    """It is asked about one game, in the order of play."""

    def promise(self, best: Plan) -> float:
        """After a reveal, with the best plan from there."""

    def shortfall(self, better: Plan, played: Plan) -> float:
        """How much less the played plan promises; 0 if that is in doubt."""


def judge_for(start: Visible, planner: Planner) -> Judge:
    return _Sampler(start, planner) if planner.network is None else _Network(planner)


class _Network:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner

    def promise(self, best: Plan) -> float:
        return float(promise_of(best.cost))

    def shortfall(self, better: Plan, played: Plan) -> float:
        """It looks across the next card, since the best of many costs flatters the plan that has it."""
        workspace, weights = self._planner.workspace, self._planner.weights
        first, second = (
            across_the_next_card(workspace, weights, encode_position(end), unseen_codes(end), _NEXT_CARD_FORESIGHT)
            for end in (better.end, played.end)
        )
        return max(first - second, 0)


class _Sampler:
    def __init__(self, start: Visible, planner: Planner) -> None:
        self._planner = planner
        reveals = sum(start.face_down) + len(start.stock) / start.rules.draw
        self._samples = round(min(max(_WORK / (reveals * start.rules.cards / 2), 4), 2 * _STEADY))
        self._latest: float | None = None
        # Slips get their work as the game goes on, so that no verdict depends on what comes later.
        self._spare_work, self._work_a_reveal = _WORK / 3, _WORK * 2 / 3 / reveals

    def promise(self, best: Plan) -> float:
        self._spare_work += self._work_a_reveal
        found = float(self._scores(best.end, range(self._samples)).mean())
        trust = 1 if self._latest is None else min(self._samples / _STEADY, 1)
        self._latest = trust * found + (1 - trust) * (self._latest or 0)
        return self._latest

    def shortfall(self, better: Plan, played: Plan) -> float:
        gains = np.empty(0)
        for pairs in (_FIRST_PAIRS, _MORE_PAIRS):
            if self._spare_work <= 0:
                return 0
            self._spare_work -= 2 * pairs * (played.end.rules.cards - played.end.home)
            seeds = range(len(gains), len(gains) + pairs)
            gains = np.append(gains, self._scores(better.end, seeds) - self._scores(played.end, seeds))
            if gains.mean() <= 0.04:
                return 0
        error = gains.std(ddof=1) / math.sqrt(len(gains))
        if gains.mean() < _SURE * error:
            return 0
        # Only the larger of the noisy gains get this far, so one error is taken off.
        gain = float(gains.mean() - error)
        self._latest = max((self._latest or 0) - gain, 0)
        return gain

    def _scores(self, end: Position, seeds: range) -> Array:
        """A near miss says something of the chance too, and far fewer games are needed with it than by wins alone."""
        unseen = unseen_codes(end)
        guesses = np.array([unseen[_shuffles(seed, len(unseen))] for seed in seeds])
        workspace, weights = self._planner.workspace, self._planner.weights
        return shares_home(workspace, weights, encode_position(end), guesses, _FORESIGHT, _PATIENCE) ** 3


def _shuffles(seed: int, size: int) -> Array:
    return np.argsort(_keys(seed)[:size])


@cache
def _keys(seed: int) -> Array:
    return np.random.RandomState(seed).random_sample(256)
