"""What the end of a plan promises, from 0 to 1: by a network, or by playing on with the unseen cards guessed."""

import math
from collections.abc import Callable
from functools import cache
from typing import Protocol

import numpy as np

from solitaire.position import Position, Visible
from solitaire.solver._guessing import across_the_next_card, promise_of, shares_home, unseen_codes
from solitaire.solver._planning import Plan, Planner
from solitaire.solver.encoding import encode_position
from solitaire.solver.kernels.layout import Array

Chance = Callable[[Array], Array]  # of winning, for each promise

_NEXT_CARD_FORESIGHT = 40
_FORESIGHT, _PATIENCE = 30, 200  # of each plan in a game that is played on
# The work of playing on is counted in cards not yet home. One game's analysis may spend this much on its chances,
# and as much again on its slips.
_WORK = 20_000
_STEADY = 32  # games played on. With fewer, a chance also leans on those before it
_DOUBT = 0.002  # so few games never make a result certain
_FIRST_PAIRS, _MORE_PAIRS = 12, 36
_SURE = 2  # standard errors by which a better plan must win


class Judge(Protocol):
    """It is asked about one game, in the order of play."""

    def promise(self, best: Plan) -> float:
        """After a reveal, with the best plan from there."""

    def loss(self, better: Plan, played: Plan, caught_up: Position, chance: Chance) -> float:
        """How much of the chance the played plan gives away; 0 if that is in doubt.

        `caught_up` is its end after the good moves that the player left out, and can still make.
        """


class NetworkJudge:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner

    def promise(self, best: Plan) -> float:
        return float(promise_of(best.cost))

    def loss(self, better: Plan, played: Plan, caught_up: Position, chance: Chance) -> float:
        """It looks across the next card, since the best of many costs flatters the plan that has it."""
        aimed_at, reached = chance(self._across(better.end)), chance(self._across(played.end))
        if caught_up != played.end and aimed_at.mean() > reached.mean():
            # So short a search may not find those moves again.
            reached = np.maximum(reached, chance(self._across(caught_up)))
        return max(float(aimed_at.mean() - reached.mean()), 0)

    def _across(self, end: Position) -> Array:
        workspace, weights = self._planner.workspace, self._planner.weights
        return across_the_next_card(workspace, weights, encode_position(end), unseen_codes(end), _NEXT_CARD_FORESIGHT)


class SamplingJudge:
    def __init__(self, start: Visible, planner: Planner) -> None:
        self._planner = planner
        reveals = sum(start.face_down) + len(start.stock) / start.rules.draw
        self._samples = round(min(max(_WORK / (reveals * start.rules.cards / 2), 4), 2 * _STEADY))
        self._latest: float | None = None
        # Slips get their work as the game goes on, so that no verdict depends on what comes later.
        self._spare_work, self._work_a_reveal = _WORK / 3, _WORK * 2 / 3 / reveals

    def promise(self, best: Plan) -> float:
        self._spare_work += self._work_a_reveal
        found = float(np.clip(self._scores(best.end, range(self._samples)).mean(), _DOUBT, 1 - _DOUBT))
        trust = 1 if self._latest is None else min(self._samples / _STEADY, 1)
        self._latest = trust * found + (1 - trust) * (self._latest or 0)
        return self._latest

    def loss(self, better: Plan, played: Plan, caught_up: Position, chance: Chance) -> float:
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
        before = self._latest or _DOUBT
        self._latest = max(before - float(gains.mean() - error), _DOUBT)
        return float(chance(before) - chance(self._latest))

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
