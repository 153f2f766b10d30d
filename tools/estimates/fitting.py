"""The fit that makes the searches' results likeliest. A search that was stopped counts for as long as it ran."""

import math
from collections.abc import Iterable

import numpy as np

from solitaire.position import Position
from solitaire.solver.estimate import Fit, signs
from solitaire.solver.results import Verdict
from tools.estimates.trials import Trial

_PRIOR = 1.0  # holds the weights near 0, with about four positions' weight
_ROUNDS = 1000


def fitted(trials: Iterable[tuple[Position, Trial]]) -> Fit:
    """By expectation and maximisation: each round shares out the stopped searches, and takes a step of Newton's."""
    rows = [
        (signs(position, reach), trial.verdict, math.log(trial.positions / reach.positions))
        for position, trial in trials
        for reach in trial.reaches
    ]
    terms = np.array([list(row[0].values()) for row in rows])
    won, stopped = (np.array([row[1] is verdict for row in rows]) for verdict in (Verdict.WINNABLE, Verdict.UNKNOWN))
    longer = np.array([row[2] for row in rows])
    weights, pace = np.zeros(terms.shape[1]), 0.5
    for _ in range(_ROUNDS):
        chances = 1 / (1 + np.exp(-terms @ weights))
        missed = chances * np.exp(-pace * longer)
        winnable = won + stopped * missed / (missed + 1 - chances)
        pace = won.sum() / (winnable @ longer)
        bend = terms.T * (chances * (1 - chances)) @ terms + _PRIOR * np.eye(len(weights))
        weights = weights + np.linalg.solve(bend, terms.T @ (winnable - chances) - _PRIOR * weights)
    named = {name: round(float(weight), 3) for name, weight in zip(rows[0][0], weights, strict=True)}
    return Fit(named, round(float(pace), 3))
