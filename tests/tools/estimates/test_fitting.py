import math
import random

import pytest

from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.solver.estimate import Fit, signs
from solitaire.solver.results import Reach, Verdict
from tools.estimates.fitting import fitted
from tools.estimates.trials import Trial

START = numbered_deal(FORTY_THIEVES, 1).start(FORTY_THIEVES)


def reach_with(cost):
    return Reach(learned=True, positions=20_000, cost=cost, waiting=0.4)


def test_a_planted_fit_is_found_although_most_searches_were_stopped_early():
    planted = Fit(dict.fromkeys(signs(START, reach_with(0)), 0) | {"base": -1, "cost": -2}, 0.4)
    chooser, trials = random.Random(1), []
    for number in range(1500):
        reach, budget = reach_with(chooser.uniform(0, 80)), chooser.choice([3, 3, 10, 300])
        findable = chooser.random() < planted.chance(START, reach, math.inf)
        needs = chooser.paretovariate(planted.pace) if findable else math.inf
        verdict = Verdict.WINNABLE if needs < budget else Verdict.UNKNOWN
        trials.append((START, Trial(number, verdict, round(reach.positions * min(needs, budget)), [reach])))
    fit = fitted(trials)
    for reach in map(reach_with, (10, 40, 70)):
        assert fit.chance(START, reach) == pytest.approx(planted.chance(START, reach), abs=0.05)
