"""How likely a win is where the search gives no verdict. benchmarks/estimates.py measures whether that comes true."""

import math
from itertools import count, product

import pytest

from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import FORTY_THIEVES, GAMES, STREETS
from solitaire.moves import DRAW
from solitaire.solver.estimate import estimate
from solitaire.solver.results import Reach, Verdict
from solitaire.solver.solving import explore, solve


def opening(rules, number):
    return numbered_deal(rules, number).start(rules)


HARD_WON = opening(FORTY_THIEVES, 20)  # after 33,000 positions
BURIED = play(HARD_WON, [DRAW] * 20)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_game_has_an_estimate_however_short_the_search(rules):
    found = solve(opening(rules, 1), 10)
    assert found.verdict is Verdict.UNKNOWN and 0 < found.chance < 1


def test_a_verdict_comes_without_an_estimate():
    won, lost = solve(HARD_WON, 200_000), solve(play(HARD_WON, [DRAW] * 64), 200_000)
    assert [(each.verdict, each.chance) for each in (won, lost)] == [
        (Verdict.WINNABLE, None),
        (Verdict.UNWINNABLE, None),
    ]


def test_a_search_that_the_clock_cuts_short_tells_a_near_win_from_a_hopeless_game():
    near, far = (solve(each, seconds=10, clock=count().__next__) for each in (HARD_WON, BURIED))
    assert near.verdict is far.verdict is Verdict.UNKNOWN
    assert near.chance > 0.25 and far.chance < 0.05


def test_a_fresh_round_forgets_nothing_of_how_far_the_search_got():
    reaches = [found.reach for found in explore(BURIED, 6100, room=6000)]
    full, fresh = reaches[-2:]
    assert fresh.positions > full.positions >= 6000
    assert fresh.cost <= full.cost and fresh.waiting == full.waiting < 1


@pytest.mark.parametrize(("rules", "learned", "costs"), [(FORTY_THIEVES, True, (20, 90)), (STREETS, False, (200, 600))])
def test_getting_further_is_never_a_worse_sign(rules, learned, costs):
    start = opening(rules, 1)
    for positions, waiting in product((0, 60_000, 10**9), (0, 0.4, 1)):
        chances = [estimate(start, Reach(learned, positions, cost, waiting)) for cost in (-math.inf, *costs, math.inf)]
        assert chances == sorted(chances, reverse=True) and 0 < chances[-1] < chances[0] < 1
