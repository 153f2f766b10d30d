"""Which habits are named, and when one is said to be changing."""

import pytest

from benchmarks.habits import PLANTED, game_with
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.solver.review.findings import Findings, Kind, Slip
from solitaire.solver.review.habits import Habit, Tally, Trend, costliest
from solitaire.solver.review.mistakes import review

CLEAN = Findings((0.5,), ())


def game(**losses):
    return Findings((0.5,), tuple(Slip(0, (), loss, "", Kind[name]) for name, loss in losses.items()))


def test_the_three_costliest_are_named_and_not_the_commonest():
    common = game(CELL=0.01, WRONG_TWIN=0.02, EARLY_HOME=0.03)
    habits = costliest([common] * 7 + [game(LAST_SPACE=0.25)] * 3)
    assert [each.kind for each in habits] == [Kind.LAST_SPACE, Kind.EARLY_HOME, Kind.WRONG_TWIN]
    assert habits[0] == (Kind.LAST_SPACE, pytest.approx(0.15), (0, 5), (3, 5)) and habits[0].in_all == (3, 10)


@pytest.mark.parametrize(
    "games",
    [
        [],
        [CLEAN] * 20,
        [game(CELL=0.5)] * 2,
        [game(CELL=0.5)] * 3 + [CLEAN] * 17,
        [game(CELL=0.002)] * 4 + [CLEAN] * 17,
    ],
    ids=["none", "clean", "twice", "rare", "cheap"],
)
def test_an_accident_is_no_habit(games):
    assert costliest(games) == []


@pytest.mark.parametrize(
    ("earlier", "lately", "trend"),
    [
        ((7, 7), (0, 8), Trend.TOO_EARLY),
        ((6, 10), (3, 10), Trend.UNCLEAR),
        ((7, 10), (2, 10), Trend.BETTER),  # by luck 3.5% of the time
        ((6, 10), (2, 10), Trend.UNCLEAR),  # 8.5%
        ((4, 20), (12, 20), Trend.WORSE),
        ((20, 20), (20, 20), Trend.UNCLEAR),
    ],
)
def test_a_change_is_told_only_if_luck_would_seldom_show_it(earlier, lately, trend):
    assert Habit(Kind.CELL, 0.1, Tally(*earlier), Tally(*lately)).trend is trend


@pytest.mark.long
@pytest.mark.usefixtures("compiled")
def test_a_planted_habit_is_named_first():
    urge, kind = next(iter(PLANTED.items()))
    starts = [numbered_deal(FORTY_THIEVES, number).start(FORTY_THIEVES) for number in range(8)]
    assert costliest([review(start, game_with(urge, start, 0)) for start in starts])[0].kind is kind
